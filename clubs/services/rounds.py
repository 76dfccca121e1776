"""Seats a night's round in one transaction, so that it is seated whole and once, or not at all."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import chain

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.text import MAX_NAME
from clubs import seating_draw
from clubs.models import ClubTable, Member, Night, Sitting
from clubs.selectors.nights import expected_at, night_of, no_shows, rounds_played, tables_in_play
from clubs.services.changes import as_organiser, require_organiser
from clubs.services.nights import require_open
from games.exceptions import Conflict
from games.models import Seat
from games.models.default_names import numbered
from games.models.table import Venue
from games.services import bulk_seating

logger = logging.getLogger(__name__)

_FILLER = bulk_seating.Entrant(bot="medium")


def start(*, by: Member, number: int, round_number: int | None = None, now: datetime) -> None:
    """Seats the next round. Given the round that is meant, a second tap does nothing."""
    require_organiser(by)
    while True:
        night = night_of(by.club, number)
        if round_number is not None and round_number <= night.round:
            return
        require_open(night)
        players = expected_at(night)
        # Before the lock, which on SQLite would hold up every move on the site.
        rounds = _rounds_for(night, players)
        with _lock_users(players), as_organiser(by) as club:
            locked = night_of(club, number)
            if locked.round != night.round:
                return  # Another tap, or another server, has just seated it.
            _require_no_table_in_play(locked)
            if not locked.closed and expected_at(locked) == players:
                _seat(locked, rounds, now)
                return


@contextmanager
def _lock_users(players: list[int]) -> Iterator[None]:
    """Locks the players' users, since a user's lock must be taken before a club's."""
    users = User.objects.filter(pk__in=Member.objects.filter(pk__in=players).values("user"))
    with transaction.atomic():
        list(users.select_for_update(no_key=True).order_by("pk").values("pk"))
        yield


def _require_no_table_in_play(night: Night) -> None:
    busy = tables_in_play(night.club).first()
    if busy is None:
        return
    if busy.night_id != night.pk:
        raise Conflict(_("Another of the club’s nights still has tables in play."))
    refusal = _("Round %(round)s is still being played. Wait for its tables, or call last deal.")
    raise Conflict(refusal % {"round": night.round})


def _rounds_for(night: Night, players: list[int]) -> list[seating_draw.Round]:
    if not players:
        raise Conflict(_("Nobody has said that they are coming, so there is nobody to seat."))
    drawn: list[seating_draw.Round] = night.drawn
    if drawn and set(chain(*drawn[0])) - {seating_draw.BOT} == set(players):
        return drawn
    game, rules = night.terms.game, night.terms.rules
    allowed = [seats for seats in game.rulebook.seats if not game.rulebook.objection(rules, seats)]
    return seating_draw.draw(
        players,
        sizes=seating_draw.table_sizes(len(players), night.size, allowed),
        sides=game.rulebook.sides,
        rounds=night.rounds - night.round,
        played=rounds_played(night),
        seed=f"{night.number} {night.round}",
    )


def _seat(night: Night, rounds: list[seating_draw.Round], now: datetime) -> None:
    club, (tables, *later), absent = night.club, rounds, no_shows(night, now)
    night.round, night.seated_at, night.drawn = night.round + 1, now, later
    night.closed = night.round == night.rounds
    night.season = night.season or club.seasons.latest()
    night.save()

    entrants = {seating_draw.BOT: _FILLER} | {
        pk: bulk_seating.Entrant(
            user_id, name and numbered(name, number)[:MAX_NAME], absent=pk in absent
        )
        for pk, user_id, name, number in club.members.values_list(
            "pk", "user", "guest_name", "name_number"
        )
    }
    seated_together = [[entrants[each] for each in table] for table in tables]
    # Spectators are shown this address, so it must not hold the club's invitation.
    venue = Venue(reverse("night_by_id", args=[night.pk]), night.name or club.name)
    matches = bulk_seating.seat_tables(
        tables=seated_together, round_number=night.round, terms=night.terms, venue=venue, now=now
    )

    listed = ClubTable.objects.bulk_create(
        ClubTable(club=club, match=match, night=night, round=night.round, number=n)
        for n, match in enumerate(matches, 1)
    )
    seats = Seat.objects.filter(match__in=matches).values_list("match", "position", "pk")
    seat_ids = {(match_id, position): pk for match_id, position, pk in seats}
    Sitting.objects.bulk_create(
        Sitting(table=table, member_id=member_id, seat_id=seat_ids[match.pk, position])
        for table, match, seated in zip(listed, matches, tables, strict=True)
        for position, member_id in enumerate(seated)
        if member_id != seating_draw.BOT
    )
    logger.info("Night %s seated round %s at %s tables.", night.pk, night.round, len(tables))
