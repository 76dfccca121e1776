"""What runs between requests: sockets, pushes, the ticker, and their threads and processes."""
