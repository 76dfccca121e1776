"""The reads that views and services need."""
