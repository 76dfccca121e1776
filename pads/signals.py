"""Signals by which a club night runs the pads at its tables. The sender is always Pad."""

from django.dispatch import Signal

# Sent with `pads` that have no keeper, `user_id` and `now`. Each receiver returns their sheets.
reading_pads = Signal()

# Sent with `user_id`. Each receiver returns a queryset of the ids of pads they played at.
listing_pads = Signal()

# Sent with `code`, in a change's transaction, for any lock that must come before the pad's.
locking_pad = Signal()

# Sent with the pad `before` and `after`, `user_id` and `now`, in the transaction that changes it.
pad_changed = Signal()
