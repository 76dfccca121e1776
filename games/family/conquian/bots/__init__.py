"""Conquian's three bots, its hints and its review."""
