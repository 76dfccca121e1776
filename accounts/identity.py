"""Logs in, logs out, signs up and merges guests. Every change of a browser's user is here.

A guest is merged into another user when whoever logs in says that they are one person, or when a
script does not say and the two share no club. Two who have played together are never merged. A
guest who is not merged is kept, whole, for this browser.
"""

from typing import cast

from django.contrib import messages
from django.contrib.auth import login, logout, update_session_auth_hash
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.middleware.csrf import rotate_token
from django.utils.translation import gettext as _

from accounts import guest_cookies, guests, locking, sessions, signals
from accounts.models import FormerGuest, User
from accounts.signals import Overlap


def log_in_as(
    request: HttpRequest, response: HttpResponseBase, user: User, *, was_me: bool | None
) -> None:
    """Logs in as `user`. `was_me` says whether they are the browser's guest, if that is known."""
    before = guests.current_user(request)
    guest = before if before and before.is_guest and before != user else None
    with locking.lock_user(user, also=guest):
        sessions.note_replacement(request)
        is_merged = guest is not None and _merge_if_allowed(guest, user, was_me)
        if before and before != user:
            logout(request)
        login(request, user)
        # Stored with the merge, or a failure would leave the browser with neither of them.
        request.session.save()
    guest_cookies.forget_former_guests(request, response)
    if guest and not is_merged:
        guest_cookies.remember(response, guest)
        messages.info(request, _why_kept_apart(guest, was_me))


def _merge_if_allowed(guest: User, user: User, was_me: bool | None) -> bool:
    # Another device may just have signed them up, or merged them.
    stored = guests.active().filter(pk=guest.pk).first()
    if was_me is False or stored is None:
        return False
    overlaps = _overlaps(stored, user)
    if Overlap.PLAY in overlaps or (Overlap.CLUB in overlaps and not was_me):
        return False
    signals.merging_guest.send(User, guest=stored, user=user)
    stored.former_guests.update(user=user)
    FormerGuest.objects.create(username=stored.username, name=stored.name, user=user)
    stored.delete()
    return True


def have_played_together(guest: User, user: User) -> bool:
    """Says whether they are surely two people. The caller holds both of their locks."""
    return Overlap.PLAY in _overlaps(guest, user)


def _overlaps(guest: User, user: User) -> set[Overlap]:
    answers = signals.comparing_users.send(User, guest=guest, user=user)
    return {cast(Overlap, answer) for _receiver, answer in answers}


def _why_kept_apart(guest: User, was_me: bool | None) -> str:
    if was_me:
        told = _(
            "You and %(name)s have sat at one table or played in one round, so your games stay "
            "apart. Theirs are kept on this device."
        )
    else:
        told = _("The games that %(name)s played are kept on this device, to come back to.")
    return told % {"name": guests.display_name(guest)}


def sign_up_guest(request: HttpRequest, response: HttpResponseBase, account: User) -> None:
    """Stores the browser's guest as an account: the same user, with a name and a password."""
    with locking.lock_user(account):
        guest = guests.active().filter(pk=account.pk).first()
        if guest is None:
            raise PermissionDenied(_("You have just signed up on another device. Log in here."))
        sessions.note_replacement(request)
        account.save(update_fields=["username", "name_key", "email", "guest_name", "password"])
        FormerGuest.objects.create(username=guest.username, name=guest.name, user=account)
        request.user = account
        update_session_auth_hash(request, account)
    guest_cookies.forget_former_guests(request, response)


def log_out(request: HttpRequest, response: HttpResponseBase) -> None:
    """Logs out, and returns to the browser's guest if it remembers exactly one."""
    leaver = guests.current_user(request)
    kept = [guest for guest in guest_cookies.remembered_guests(request) if guest != leaver]
    if leaver and leaver.pk and leaver.is_guest:
        guest_cookies.forget(response, leaver)
    guest_cookies.forget_former_guests(request, response)
    if len(kept) == 1:
        sessions.note_replacement(request)
    logout(request)
    # A form that was opened for them must not act for whoever comes next.
    rotate_token(request)
    if len(kept) == 1:
        log_in_as(request, response, kept[0], was_me=False)
        told = _("You are logged out, and %(name)s can carry on here.")
        messages.info(request, told % {"name": guests.display_name(kept[0])})
