"""Reads who is about, for someone who seeks an opponent."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from games.models import Block, Match, Seat
from games.models.player import AWAY_AFTER
from games.models.terms import DAY
from games.selectors.lobby import open_matches


class WhoIsAbout(NamedTuple):
    people: int  # At any table, but for the viewer.
    games: frozenset[str]  # Those at which Find an opponent would seat the viewer at once.


def attended_matches(user_id: int | None, has_account: bool, now: datetime) -> QuerySet[Match]:
    """Returns the open tables that would have the user, and where everyone seated is present."""
    people = Seat.objects.filter(match=OuterRef("pk"), bot="")
    absent = people.exclude(online=True, reserved=False, seen_at__gte=now - AWAY_AFTER)
    matches = open_matches(user_id, now).filter(~Exists(absent), clock__lt=DAY)
    if user_id:
        matches = matches.filter(
            ~Exists(people.filter(user__in=Block.objects.filter(user=user_id).values("blocked"))),
            ~Exists(people.filter(user__in=Block.objects.filter(blocked=user_id).values("user"))),
        )
    return matches if has_account else matches.filter(rated=False)


def who_is_about(user_id: int | None, has_account: bool, now: datetime) -> WhoIsAbout:
    present = Seat.objects.filter(online=True, seen_at__gte=now - AWAY_AFTER, user__isnull=False)
    others = present.exclude(user=user_id).order_by().values("user").distinct()
    games = attended_matches(user_id, has_account, now).values_list("game", flat=True)
    return WhoIsAbout(others.count(), frozenset(games))
