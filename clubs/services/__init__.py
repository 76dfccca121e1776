"""Services make every change to a club."""
