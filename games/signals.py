"""Signals by which sockets and other apps follow the tables. The sender is always Match."""

from enum import Enum, auto

from django.dispatch import Signal


class Change(Enum):
    """How much of a table may have changed."""

    ANY = auto()
    MOVE = auto()  # A move that neither ended the deal nor changed a seat.
    READY = auto()  # Someone is ready for the next deal, and others are not yet.


# Sent with the table `before` and `after`, and the kind of `change`, once that is committed.
table_changed = Signal()

# Sent with `table` and `now`, under the table's lock, in the transaction that ends its match.
match_ended = Signal()

# Sent with `table` and the new `match`, in the transaction that makes its rematch.
rematch_made = Signal()

# Sent with `now` twice a minute, by every server.
upkeep_due = Signal()

# Sent before clearing up. Each receiver returns a queryset of the user ids that it needs.
guests_to_keep = Signal()

# Sent with `request` for the lobby. Each receiver returns more for its lists' template.
lobby_listing = Signal()
