"""Checks that the sessions of open sockets are still valid."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from django.contrib.sessions.models import Session

from accounts.models import User


class Credentials(NamedTuple):
    """The user, session and password with which a socket was opened."""

    user_id: int
    session_key: str
    password_hash: str


def still_valid(credentials: Collection[Credentials], now: datetime) -> set[Credentials]:
    """Returns those whose user has not since logged out, been banned or changed password."""
    sessions = Session.objects.filter(pk__in=[each.session_key for each in credentials])
    users = User.objects.filter(pk__in={each.user_id for each in credentials}, is_active=True)
    keys = set(sessions.filter(expire_date__gt=now).values_list("pk", flat=True))
    hashes = dict(users.values_list("pk", "password"))
    return {
        each
        for each in credentials
        if each.session_key in keys and hashes.get(each.user_id) == each.password_hash
    }
