"""Learns the hard bot's network for Rummy's default rules at three seats or more.

It needs millions of turns, so NumPy plays thousands of tables at once. That takes a second
version of the rules and the features, which a test compares with the bot's own.
"""
