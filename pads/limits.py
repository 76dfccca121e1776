"""How large a score pad can grow. docs/hosting/limits.md states each."""

MOST_POINTS = 99_999  # For one side in one deal, above or below 0.
MOST_DEALS = 500
MOST_PADS = 2000  # That one person keeps.
