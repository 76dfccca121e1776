"""How large clubs and their nights can grow. docs/hosting/limits.md states each."""

from datetime import timedelta

MOST_MEMBERS = 250
MOST_APPLICANTS = 250
MOST_CLUBS = 20  # For one person, counting those that they have asked to join.
MOST_INVITATIONS = 30  # From one person, that still await an answer.
MOST_OPEN_NIGHTS = 20  # Not counting those of a series.
MOST_SERIES = 10
DATES_AHEAD = 12  # That a series keeps planned.
MOST_ROUNDS = 8
MOST_AMENDMENTS = 500  # To one night's results, counting those that were undone.
MAX_REASON = 200
MOST_TOTAL = 999_999  # That a correction gives a side, above or below 0.
LONGEST_CLOCK = 120
FURTHEST_AHEAD = timedelta(days=366)
RECORD_LINK_LASTS = timedelta(days=7)
MAX_DESCRIPTION = 2000
MAX_NOTICE = 500
MAX_TITLE = 40  # Of a club, a night or a season.
