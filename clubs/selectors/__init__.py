"""Selectors read clubs from the database, and change nothing."""
