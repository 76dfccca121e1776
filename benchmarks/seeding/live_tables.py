"""Matches in progress, with a logged-in player in every seat."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from benchmarks.options import SEATS
from benchmarks.seeding.rows import create_deals, create_matches, create_users, play_deal
from games.engine.deal import Deal
from games.models import Seat, Status

# More than any run can play, so that no table drops out of it.
_DEALS_IN_A_MATCH = 10_000


def seat_players(tables: int, deals_played: int, clock: int) -> dict[str, list[str]]:
    """Returns the players' session keys by table code."""
    finished = [play_deal(number) for number in range(1, deals_played + 1)]
    # Tables start at every stage of a deal, so that any short burst has its share of deal ends.
    live = [_partly(play_deal(deals_played + 1), index / tables) for index in range(tables)]
    sessions = {}
    with transaction.atomic():
        users = create_users(tables * SEATS)
        matches = create_matches(
            users[::SEATS], status=Status.PLAYING, deal_count=_DEALS_IN_A_MATCH, clock=clock
        )
        for index, (match, deal) in enumerate(zip(matches, live, strict=True)):
            players = users[index * SEATS : (index + 1) * SEATS]
            Seat.objects.bulk_create(
                Seat(
                    match=match, position=n, side=n, user=user, online=True, seen_at=timezone.now()
                )
                for n, user in enumerate(players)
            )
            create_deals(match, [*finished, deal])
            sessions[match.code] = [session_for(user) for user in players]
    return sessions


def _partly(played: Deal, share: float) -> Deal:
    return played.positions()[int(len(played.moves) * share)]


def session_for(user: User) -> str:
    contents = {
        SESSION_KEY: str(user.pk),
        BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
        HASH_SESSION_KEY: user.get_session_auth_hash(),
    }
    return Session.objects.create(
        session_key=secrets.token_hex(16),
        session_data=SessionStore().encode(contents),
        expire_date=timezone.now() + timedelta(days=1),
    ).session_key
