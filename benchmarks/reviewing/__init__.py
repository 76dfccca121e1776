"""What the review's benchmark plays: matches of each level, and blunders planted in them."""
