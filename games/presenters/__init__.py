"""Presenters turn what a viewer may see into HTML, or into a template's context."""
