"""What the benchmark of the bots' strength plays against."""
