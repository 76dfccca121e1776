"""The bots of Hand and Foot, with its hints and its review."""
