"""Measures the real server over loopback sockets. Run it with `python -m benchmarks`."""
