"""Every write to a score pad."""
