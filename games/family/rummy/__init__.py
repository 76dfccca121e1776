"""Classic Rummy."""
