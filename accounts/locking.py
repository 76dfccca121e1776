"""Locks a user for a write, since they may have been deleted or banned during the request."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext_lazy

from accounts.models import User

BANNED = gettext_lazy("This account is banned. Whoever runs the site can lift the ban.")
DELETED = gettext_lazy("This account has just been deleted.")


@contextmanager
def lock_user(user: User, *, also: User | None = None) -> Iterator[None]:
    """Opens a transaction. On SQLite that holds up every move, so hash any password first."""
    with transaction.atomic():
        users = User.objects.filter(pk__in=[user.pk, (also or user).pk]).order_by("pk")
        stored = {each.pk: each for each in users.select_for_update(no_key=True)}.get(user.pk)
        if stored is None or not stored.is_active:
            raise PermissionDenied(BANNED if stored else DELETED)
        yield


def save_user(user: User, *fields: str) -> None:
    """Saves only these fields: saving all would undo other changes, and even a deletion."""
    if user.pk is None:
        with transaction.atomic():
            user.save()
        return
    with lock_user(user):
        user.save(update_fields=fields)
