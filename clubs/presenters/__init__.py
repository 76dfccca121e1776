"""Presenters turn what a club's selectors read into its templates' contexts."""
