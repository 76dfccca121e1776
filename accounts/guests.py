"""Guests: people who play without signing up."""

import secrets

from django.conf import settings
from django.contrib.auth import login
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import sessions, throttle
from accounts.models import User
from accounts.text import UNNAMED, name_key

CLOSED = gettext_lazy(
    "This site is for its members. Log in, or ask whoever runs it for an account."
)


def current_user(request: HttpRequest) -> User | None:
    """Returns the account or guest that made the request, if there is one."""
    return request.user if isinstance(request.user, User) else None


def get_or_create_user(
    request: HttpRequest, guest_name: str = "", *, limit: str = "guests"
) -> User:
    """Returns the current user. Anyone else is logged in as a new guest of that name."""
    user = current_user(request)
    if user is None:
        user = new_guest(request, guest_name, limit=limit)
        secret = request.META.get("CSRF_COOKIE")
        login(request, user)
        if secret:
            # A log-in changes it, which would spoil the forms open in their other tabs.
            request.META["CSRF_COOKIE"] = secret
    return user


def new_guest(request: HttpRequest, guest_name: str, *, limit: str) -> User:
    """Makes a guest for this browser, if it may have one, but does not log in."""
    if not settings.RUMMY_SIGNUP:
        raise PermissionDenied(CLOSED)
    if sessions.is_outdated(request):
        raise PermissionDenied(_("You have just logged in, in another tab. Try that again."))
    throttle.spend(limit, throttle.address_of(request))
    return create_guest(guest_name)


def create_guest(guest_name: str) -> User:
    # The slash keeps this apart from every name that a person can choose.
    username = f"guest/{secrets.token_hex(10)}"
    return User.objects.create_user(username, guest_name=guest_name or UNNAMED)


def remember_name(user: User, name: str) -> None:
    """Stores the name to offer at a guest's next table. Their seats keep their own names."""
    if user.is_guest and name not in ("", user.guest_name):
        User.objects.filter(pk=user.pk).update(guest_name=name, name_key=name_key(name))


def usual_name(user: User | None) -> str:
    return user.guest_name if user and user.guest_name != UNNAMED else ""


def display_name(guest: User) -> str:
    return usual_name(guest) or _(UNNAMED)


def active() -> QuerySet[User]:
    return User.objects.filter(is_active=True).exclude(guest_name="")
