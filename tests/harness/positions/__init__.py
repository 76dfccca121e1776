"""Deals of each game, with chosen cards or from seeded play."""
