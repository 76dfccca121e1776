"""What the rest of the site may need to hear about an account."""

from django.dispatch import Signal

# Sent with `guest` and `user` when a guest logs in to an account that they already had.
guest_logged_in = Signal()
