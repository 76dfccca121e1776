"""Computer players, hints and the review. Each is given one seat's view, and nothing else."""
