"""Learns the networks of Gin's hard bot, from deals that it plays against itself."""
