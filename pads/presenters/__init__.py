"""What a page or a file shows of a score pad."""
