"""Searches for better weights for a game's bots. A game joins with one module and one entry."""
