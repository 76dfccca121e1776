"""Writes players and matches straight into a site's database, far faster than playing them."""
