"""Learns the networks of the hard bots of Canasta and Samba."""
