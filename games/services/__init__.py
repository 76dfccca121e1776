"""Every write. Each takes keyword arguments, and tells the table once it has committed."""
