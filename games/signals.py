"""What an app built on the tables may need to hear, or to say. The sender is always Match."""

from django.dispatch import Signal

# Sent with `table` and `now`, under the table's lock, in the transaction that ends its match.
match_ended = Signal()

# Sent with `table` and the new `match`, in the transaction that makes its rematch.
rematch_made = Signal()

# Sent with `now` twice a minute, by every server.
upkeep_due = Signal()

# Sent before clearing up. Each receiver returns a queryset of the user ids that it needs.
guests_to_keep = Signal()

# Sent with `request` for the lobby. Each receiver returns more for its lists' template.
listing = Signal()
