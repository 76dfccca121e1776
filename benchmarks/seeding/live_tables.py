"""Matches in progress, with a logged-in player in every seat."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.sessions import note_log_in
from benchmarks.known_secret import SECRET
from benchmarks.options import seats_at
from benchmarks.seeding.rows import create_deals, create_matches, create_users, play_deal
from games import models
from games.engine.deal import DealHistory
from games.engine.options import Length
from games.engine.record import DEFAULT_GAME
from games.family import GAMES
from games.models import Match, Seat, Status
from games.models.table import Venue
from games.models.terms import Terms
from games.services.bulk_seating import Entrant, seat_tables

# More than any run can play, so that no table drops out of it.
_DEALS_IN_A_MATCH = 10_000
_TIME_TO_CONNECT, _STAGGER = timedelta(seconds=3), timedelta(milliseconds=50)


def seat_players(tables: int, deals_played: int, clock: int) -> dict[str, list[str]]:
    """Returns the players' session cookies by table code."""
    finished = [play_deal(number) for number in range(1, deals_played + 1)]
    # Tables start at every stage of a deal, so that any short burst has its share of deal ends.
    live = [_partly(play_deal(deals_played + 1), index / tables) for index in range(tables)]
    with transaction.atomic():
        seated = _seated(tables, DEFAULT_GAME, clock)
        for match, deal in zip(seated, live, strict=True):
            create_deals(match, [*finished, deal])
    return {match.code: sessions for match, sessions in seated.items()}


def seat_undealt(game: str, tables: int) -> dict[str, list[str]]:
    """The same, for matches whose first deal is sealed with the known secret."""
    with transaction.atomic():
        seated = _seated(tables, game, 0)
        for match in seated:
            models.Deal.objects.create(match=match, number=1, secret=SECRET)
    return {match.code: sessions for match, sessions in seated.items()}


def seat_bots(tables: int) -> dict[str, str]:
    """Hard bots alone, at each game in turn, as at a club night. Returns a spectator's session."""
    games, now = list(GAMES.values()), timezone.now()
    sessions = {}
    with transaction.atomic():
        for index, watcher in enumerate(create_users(tables)):
            game = games[index % len(games)]
            bots = [Entrant(bot="hard")] * seats_at(game)
            terms = Terms.usual(game, length=Length(deals=_DEALS_IN_A_MATCH), clock=30)
            [match] = seat_tables(
                tables={1: bots}, round_number=1, terms=terms, venue=Venue("/", "Bots"), now=now
            )
            first_deal = now + _TIME_TO_CONNECT + index * _STAGGER
            Match.objects.filter(pk=match.pk).update(due_at=first_deal)
            sessions[match.code] = session_for(watcher)
    return sessions


def _seated(tables: int, game: str, clock: int) -> dict[Match, list[str]]:
    seats = seats_at(GAMES[game])
    users, sides = create_users(tables * seats), GAMES[game].rulebook.sides(seats)
    terms = {"game": game, "size": seats, "deal_count": _DEALS_IN_A_MATCH, "clock": clock}
    matches = create_matches(users[::seats], status=Status.PLAYING, **terms)
    sessions = {}
    for index, match in enumerate(matches):
        players = users[index * seats : (index + 1) * seats]
        here = {"match": match, "online": True, "seen_at": timezone.now()}
        Seat.objects.bulk_create(
            Seat(position=n, side=sides[n], user=user, **here) for n, user in enumerate(players)
        )
        sessions[match] = [session_for(user) for user in players]
    return sessions


def _partly(played: DealHistory, share: float) -> DealHistory:
    return played.positions()[int(len(played.moves) * share)]


def session_for(user: User) -> str:
    """The cookie, as name=value, of a session such as logging in leaves."""
    request = HttpRequest()
    request.session = SessionStore()
    note_log_in(request)
    contents = dict(request.session.items()) | {
        SESSION_KEY: str(user.pk),
        BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
        HASH_SESSION_KEY: user.get_session_auth_hash(),
    }
    session = Session.objects.create(
        session_key=secrets.token_hex(16),
        session_data=SessionStore().encode(contents),
        expire_date=timezone.now() + timedelta(days=1),
    )
    return f"{settings.SESSION_COOKIE_NAME}={session.session_key}"
