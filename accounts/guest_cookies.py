"""Signed cookies that remember each guest who has used a browser. They outlive its sessions."""

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponseBase

from accounts import guests, sessions
from accounts.models import FormerGuest, User

_SALT = "accounts.guest_cookies"


def remember(response: HttpResponseBase, guest: User) -> None:
    sessions.set_cookie(response, _name(guest), signing.dumps(guest.username, salt=_SALT))


def forget(response: HttpResponseBase, guest: User) -> None:
    response.delete_cookie(_name(guest), samesite="Lax")


def note_visitor(request: HttpRequest, response: HttpResponseBase) -> None:
    user = guests.current_user(request)
    if user and user.is_guest and _name(user) not in request.COOKIES:
        remember(response, user)


def renew(request: HttpRequest, response: HttpResponseBase) -> None:
    for guest in remembered_guests(request):
        remember(response, guest)


def forget_former_guests(request: HttpRequest, response: HttpResponseBase) -> None:
    """Deletes the cookies of those who are not guests any more."""
    users = User.objects.filter(username__in=_usernames(request).values())
    for name in _usernames(request).keys() - set(map(_name, users)):
        response.delete_cookie(name, samesite="Lax")


def remembered_guests(request: HttpRequest) -> list[User]:
    """Returns the guests whom this browser can log in as."""
    return list(guests.active().filter(username__in=_usernames(request).values()).order_by("pk"))


def former_guests(request: HttpRequest) -> list[FormerGuest]:
    """Returns this browser's guests who signed up, or were merged, on another device."""
    former = FormerGuest.objects.filter(username__in=_usernames(request).values())
    return list(former.select_related("user").order_by("pk"))


def _prefix() -> str:
    return f"{settings.SESSION_COOKIE_NAME}-guest-"


def _name(guest: User) -> str:
    return f"{_prefix()}{guest.pk}"


def _usernames(request: HttpRequest) -> dict[str, str]:
    """Returns each cookie's guest. A forged cookie gives a username that nobody has."""
    usernames = {}
    for name, value in request.COOKIES.items():
        if name.startswith(_prefix()):
            try:
                usernames[name] = signing.loads(value, salt=_SALT)
            except signing.BadSignature:
                usernames[name] = ""
    return usernames
