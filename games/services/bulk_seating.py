"""Seats many tables at once, as for a club night. They have no host, and wait for nobody."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils.translation import override

from accounts.models import User
from accounts.text import name_key
from games.engine.shuffle import new_secret
from games.models import MAX_VENUE_NAME, Deal, Match, Seat, Status, Takebacks
from games.models.codes import new_code
from games.models.default_names import round_title
from games.models.table import Venue
from games.models.terms import Terms
from games.selectors.table_rows import read_table
from games.services.changes import changing_table, update_match
from games.services.finish import finish_match
from games.services.seating import choose_first_dealer, unsaved_match

logger = logging.getLogger(__name__)

_MOST_SECONDS_TO_ARRIVE = 60
# Between one table's first deal and the next's, so that other tables' clocks get a look in.
_STAGGER = timedelta(milliseconds=50)


class Entrant(NamedTuple):
    """A person, or a bot of some level."""

    user_id: int | None = None
    name: str = ""  # A guest's, if not their usual one.
    bot: str = ""
    absent: bool = False  # Not worth waiting for: a bot plays until they come.


def seat_tables(
    *,
    tables: Mapping[int, Sequence[Entrant]],
    round_number: int,
    terms: Terms,
    venue: Venue,
    now: datetime,
) -> list[Match]:
    """Starts a match at each numbered table, whose entrants sit in order. The ticker deals."""
    if terms.rated or terms.is_slow or not terms.clock:
        raise ValueError("an arranged table is unrated, and has a short clock")
    if any(len(entrants) not in terms.game.rulebook.seats for entrants in tables.values()):
        raise ValueError("the game is not played by that many")
    first_deal = now + timedelta(seconds=min(terms.clock, _MOST_SECONDS_TO_ARRIVE))
    with transaction.atomic():
        users, codes = _lock_users(tables.values()), _free_codes(len(tables))
        matches = []
        for count, (number, code) in enumerate(zip(tables, codes, strict=True)):
            size = len(tables[number])
            match = unsaved_match(code, terms._replace(size=size, takebacks=Takebacks.OFF), "", now)
            match.round_number, match.table_number = round_number, number
            # A history is searched by this.
            with override(settings.LANGUAGE_CODE):
                match.name_key = name_key(round_title(round_number, number))
            match.status, match.started_at = Status.PLAYING, now
            match.first_dealer = choose_first_dealer(size)
            match.venue_path, match.venue_name = venue.path, venue.name[:MAX_VENUE_NAME]
            match.deadline = match.due_at = first_deal + count * _STAGGER
            matches.append(match)
        Match.objects.bulk_create(matches)
        Seat.objects.bulk_create(
            _seat(match, position, side, entrants[position], users)
            for match, entrants in zip(matches, tables.values(), strict=True)
            for position, side in enumerate(terms.game.rulebook.sides(match.size))
        )
        Deal.objects.bulk_create(Deal(match=m, number=1, secret=new_secret()) for m in matches)
    logger.info("%s arranged matches started.", len(matches))
    return matches


def _lock_users(tables: Iterable[Sequence[Entrant]]) -> dict[int | None, User]:
    """Locks and returns the entrants' users who are neither deleted nor banned."""
    ids = [entrant.user_id for entrants in tables for entrant in entrants if entrant.user_id]
    users = User.objects.select_for_update(no_key=True).filter(pk__in=ids, is_active=True)
    return {user.pk: user for user in users.order_by("pk")}


def _free_codes(count: int) -> set[str]:
    codes: set[str] = set()
    while len(codes) < count:
        drawn = {new_code() for _ in range(count - len(codes))}
        codes |= drawn - set(Match.objects.filter(code__in=drawn).values_list("code", flat=True))
    return codes


def _seat(
    match: Match, position: int, side: int, entrant: Entrant, users: dict[int | None, User]
) -> Seat:
    seat = Seat(match=match, position=position, side=side, bot=entrant.bot)
    if user := users.get(entrant.user_id):
        seat.user, seat.name = user, user.guest_name and (entrant.name or user.guest_name)
        seat.covered = entrant.absent
    else:
        seat.left = not entrant.bot
    return seat


def call_last_deal(*, code: str, now: datetime) -> None:
    """Makes it a match of as many deals as have been dealt, and of at least one."""
    with changing_table(code, now) as table:
        if not table.is_playing:
            return
        ends_now = table.is_between_deals and bool(table.outcomes)
        deals = len(table.outcomes) if ends_now else table.deal_number
        update_match(table, target=None, deal_count=deals, last_deal_called=True)
        if ends_now:
            finish_match(read_table(code), Status.FINISHED, now)
