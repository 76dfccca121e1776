"""Signals that ask the other apps about a guest, and merge one. The sender is User."""

from enum import Enum, auto

from django.dispatch import Signal


class Overlap(Enum):
    """What two users have in common that suggests two people."""

    NONE = auto()
    CLUB = auto()  # Both have a membership of one club.
    PLAY = auto()  # They sat at one table, or played in one round.


# Sent with `guest`. Each receiver returns a number of matches that they have played.
counting_matches = Signal()

# Sent with `guest` and `user`, both locked, before a merge. Each receiver returns an Overlap.
comparing_users = Signal()

# Sent with `guest` and `user`. Receivers move all that the guest has, who is then deleted.
merging_guest = Signal()
