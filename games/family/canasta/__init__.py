"""Canasta and Samba: one set of rules, with two sets of values."""
