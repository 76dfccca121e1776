"""Selectors read tables, histories and statistics from the database."""
