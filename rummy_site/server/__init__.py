"""What stands between Daphne and Django: size limits, proxies, queues and static files."""
