"""What two or more games share, and the site has no need to know."""
