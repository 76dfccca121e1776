"""What the pages of a club say."""
