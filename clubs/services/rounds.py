"""Seats a night's round in one transaction, so that it is seated whole and once, or not at all."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.text import MAX_NAME
from clubs.models import ClubTable, Member, Night, Sitting
from clubs.presenters.seating import why_not_seated
from clubs.seating_layout import BOT, Seats
from clubs.selectors.nights import expected_at, night_of, no_shows, tables_in_play
from clubs.selectors.seating import NextRound, next_round
from clubs.services import pad_tables, void_tables
from clubs.services.changes import as_organiser, require_organiser
from clubs.services.nights import require_open
from clubs.services.seating import forget_swaps
from games.exceptions import Conflict
from games.models import Seat
from games.models.default_names import numbered
from games.models.table import Venue
from games.services import bulk_seating

logger = logging.getLogger(__name__)

_FILLER = bulk_seating.Entrant(bot="medium")


def start(
    *, by: Member, number: int, round_number: int | None = None, seen: str = "", now: datetime
) -> None:
    """Seats the next round. Given the round that is meant, a second tap does nothing.

    Given the digest of a seating that was `seen`, it seats that or nothing.
    """
    require_organiser(by)
    while True:
        night = night_of(by.club, number)
        if round_number is not None and round_number <= night.round:
            return
        require_open(night)
        # Draws it before the lock, which on SQLite would hold up every move on the site.
        players = list(next_round(night).layout.players)
        with _lock_users(players), as_organiser(by) as club:
            locked = night_of(club, number)
            if locked.round != night.round:
                return  # Another tap, or another server, has just seated it.
            _require_no_table_in_play(locked)
            if not locked.closed and expected_at(locked) == players:
                shown = next_round(locked)
                check_can_seat(shown, seen)
                void_tables.end_those_in_play(club, now)
                _seat(shown, now)
                return


def check_can_seat(shown: NextRound, seen: str) -> None:
    if seen and seen != shown.digest:
        raise Conflict(_("The seating has just changed. Look at it again, and then start."))
    if problem := why_not_seated(shown):
        raise Conflict(problem)


@contextmanager
def _lock_users(players: list[int]) -> Iterator[None]:
    """Locks the players' users, since a user's lock must be taken before a club's."""
    users = User.objects.filter(pk__in=Member.objects.filter(pk__in=players).values("user"))
    with transaction.atomic():
        list(users.select_for_update(no_key=True).order_by("pk").values("pk"))
        yield


def _require_no_table_in_play(night: Night) -> None:
    busy = tables_in_play(night.club).filter(void=False).first()
    if busy is None:
        return
    if busy.night_id != night.pk:
        raise Conflict(_("Another of the club’s nights still has tables in play."))
    refusal = _("Round %(round)s is still being played. Wait for its tables, or call last deal.")
    raise Conflict(refusal % {"round": night.round})


def _seat(shown: NextRound, now: datetime) -> None:
    night, absent = shown.night, no_shows(shown.night, now)
    night.round, night.seated_at, night.drawn = shown.number, now, shown.later
    night.closed = night.round == night.rounds
    night.season = night.season or night.club.seasons.latest()
    night.save()
    forget_swaps(night)

    on_screens = dict(enumerate(shown.tables, 1))
    for table in sorted(shown.layout.real):
        pad_tables.open_table(night, table + 1, on_screens.pop(table + 1), now)
    _start_matches(night, on_screens, absent, now)
    logger.info("Night %s seated round %s at %s tables.", night.pk, night.round, len(shown.tables))


def _start_matches(night: Night, tables: dict[int, Seats], absent: set[int], now: datetime) -> None:
    club = night.club
    entrants = {BOT: _FILLER} | {
        pk: bulk_seating.Entrant(
            user_id, name and numbered(name, number)[:MAX_NAME], absent=pk in absent
        )
        for pk, user_id, name, number in club.members.values_list(
            "pk", "user", "guest_name", "name_number"
        )
    }
    seated_together = {n: [entrants[each] for each in table] for n, table in tables.items()}
    # Spectators are shown this address, so it must not hold the club's invitation.
    venue = Venue(reverse("night_by_id", args=[night.pk]), night.name or club.name)
    matches = bulk_seating.seat_tables(
        tables=seated_together, round_number=night.round, terms=night.terms, venue=venue, now=now
    )

    listed = ClubTable.objects.bulk_create(
        ClubTable(club=club, match=match, night=night, round=night.round, number=n)
        for n, match in zip(tables, matches, strict=True)
    )
    seats = Seat.objects.filter(match__in=matches).values_list("match", "position", "pk")
    seat_ids = {(match_id, position): pk for match_id, position, pk in seats}
    Sitting.objects.bulk_create(
        Sitting(table=table, member_id=member_id, seat_id=seat_ids[match.pk, position])
        for table, match, seated in zip(listed, matches, tables.values(), strict=True)
        for position, member_id in enumerate(seated)
        if member_id != BOT
    )
