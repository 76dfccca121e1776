"""Finds the club that a request names, and lets only its members into a view."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any, NamedTuple, TypeAlias

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone

from accounts import throttle
from clubs.exceptions import NoSuchClub, NotAMember
from clubs.models import Club, Member, MemberState
from clubs.selectors.members import club_with, find_member
from clubs.services.changes import require_organiser
from clubs.services.membership import note_visit

View: TypeAlias = Callable[..., HttpResponseBase]


class ClubRequest(NamedTuple):
    request: HttpRequest
    code: str  # As asked for. It may be a former one.
    club: Club
    me: Member
    now: datetime


def find_club(request: HttpRequest, code: str) -> tuple[Club, Member | None]:
    """Returns the club and the visitor's membership. A wrong code counts against their address."""
    address = throttle.address_of(request)
    try:
        club = club_with(code.upper())
    except NoSuchClub:
        throttle.spend("wrong club codes", address)
        raise
    known = find_member(club, request.user.pk)
    if known is None:
        # Otherwise a guesser who is over the limit would still learn of a right guess.
        throttle.check("wrong club codes", address)
    return club, known


def visit_of(
    request: HttpRequest, code: str, club: Club, known: Member | None
) -> ClubRequest | None:
    if known is None or known.state != MemberState.JOINED:
        return None
    now = timezone.now()
    note_visit(member=known, now=now)
    return ClubRequest(request, code.upper(), club, known, now)


def for_members(view: View) -> View:
    """Gives the view a `ClubRequest`. Anyone but a member is sent to the club's invitation."""

    @wraps(view)
    def checked(request: HttpRequest, code: str, **rest: Any) -> HttpResponseBase:
        if visit := visit_of(request, code, *find_club(request, code)):
            return view(visit, **rest)
        if request.method == "GET" and "text/html" in request.headers.get("Accept", ""):
            return redirect("club", code)
        raise NotAMember

    return checked


def for_organisers(view: View) -> View:
    @wraps(view)
    def checked(visit: ClubRequest, **rest: Any) -> HttpResponseBase:
        require_organiser(visit.me)
        return view(visit, **rest)

    return for_members(checked)
