"""Reads and searches a player's finished matches."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import override

from accounts.text import DELETED_PLAYER, name_key
from games.engine.game import AnyGame
from games.family import GAMES
from games.models import Departure, Seat
from games.models.default_names import numbered, round_title, title_of
from games.selectors.names import default_name_translations, display_name, seat_names

PAGE_SIZE = 20

_RIVAL_CAME_FIRST = Exists(
    Seat.objects.filter(match=OuterRef("match"), place=1).exclude(side=OuterRef("side"))
)
RESULTS = {
    "won": Q(place=1) & ~_RIVAL_CAME_FIRST,
    "tied": Q(place=1) & _RIVAL_CAME_FIRST,
    "lost": Q(place__gt=1),
    "abandoned": Q(place=None),
}


class Filters(NamedTuple):
    game: str = ""
    opponent: str = ""
    result: str = ""
    since: datetime | None = None
    before: datetime | None = None


class PastMatch(NamedTuple):
    mine: Seat
    title: str
    seats: list[tuple[Seat, str]]  # With their names, best place first.
    game: AnyGame
    removed: set[int]  # The users whom the host removed.

    @property
    def is_tie(self) -> bool:
        first = {seat.side for seat, _name in self.seats if seat.place == 1}
        return self.mine.place == 1 and len(first) > 1

    @property
    def result(self) -> str:
        """Returns one of the keys of `RESULTS`."""
        if self.mine.place == 1:
            return "tied" if self.is_tie else "won"
        return "lost" if self.mine.place else "abandoned"

    def total_of(self, seat: Seat) -> int | None:
        """Someone who left a partner to play on has no share in their side's total."""
        played_on = any(each.side == seat.side and not each.left for each, _name in self.seats)
        return None if seat.left and seat.place and played_on else seat.total


def finished_seats(user_id: int, filters: Filters) -> QuerySet[Seat]:
    """Returns the user's seats in the matches that pass the filters, newest first."""
    seats = Seat.objects.filter(user_id=user_id, finished_at__isnull=False, match__lesson=False)
    if filters.game:
        seats = seats.filter(game=filters.game)
    if filters.opponent:
        seats = seats.filter(_lists_name(name_key(filters.opponent)))
    if filters.result:
        seats = seats.filter(RESULTS[filters.result])
    if filters.since:
        seats = seats.filter(finished_at__gte=filters.since)
    if filters.before:
        seats = seats.filter(finished_at__lt=filters.before)
    return seats.order_by("-finished_at", "-id")


def _lists_name(key: str) -> Q:
    """Matches seats whose match has this text in its title, or in another player's name."""
    # The site adds a title's wording and a namesake's number, so no stored name holds them.
    bare = _without_title(key)
    unnumbered = re.sub(r" [2-6]$", "", bare)
    named = Q(user__guest_name="") & (
        Q(user__name_key__contains=bare) | Q(user__name_key=unnumbered)
    )
    named |= Q(name_key__contains=bare) & (Q(user=None) | Q(user__guest_name__gt=""))
    given = [
        name_key(stored)
        for stored, read in default_name_translations().items()
        if bare in name_key(read)
    ]
    named |= Q(name_key__in=given) & (Q(user=None) | Q(user__guest_name__gt=""))
    if unnumbered in name_key(_(DELETED_PLAYER)):
        named |= Q(user=None, bot="")
    seats = Seat.objects.filter(named, match=OuterRef("match"))
    shown = seats.exclude(pk=OuterRef("pk")) if bare == key else seats.filter(user=F("match__host"))
    return Q(Exists(shown)) | Q(match__name_key__contains=key)


def _without_title(key: str) -> str:
    """Returns the host's name if the key is a table's default title, or else the key."""
    before, after = map(re.escape, name_key(title_of("", "/")).split("/"))
    titled = re.fullmatch(f"{before}(.*){after}".replace("’", "['’]"), key)
    return titled[1] if titled else key


def history_page(
    user_id: int, filters: Filters, after: int | None = None
) -> tuple[list[PastMatch], int | None]:
    """Returns a page, and the `after` of the next. An offset would slow with every match."""
    seats = finished_seats(user_id, filters)
    if after is not None:
        moment = Seat.objects.filter(pk=after, user_id=user_id).values("finished_at")[:1]
        seats = seats.filter(finished_at__lte=moment).exclude(finished_at=moment, pk__gte=after)
    found = list(seats.select_related("match", "rating_change")[: PAGE_SIZE + 1])
    page = found[:PAGE_SIZE]
    tables = defaultdict(list)
    everyone = Seat.objects.filter(match__in=[seat.match_id for seat in page])
    for seat in everyone.select_related("user"):
        tables[seat.match_id].append(seat)
    removed = _removed_from([seat.match_id for seat in page if not seat.match.counted])
    matches = [_past_match(seat, tables[seat.match_id], removed[seat.match_id]) for seat in page]
    return matches, page[-1].pk if len(found) > PAGE_SIZE else None


def _removed_from(match_ids: list[int]) -> dict[int, set[int]]:
    removals = Departure.objects.filter(match__in=match_ids, reason=Departure.Reason.REMOVED)
    removed = defaultdict(set)
    for match_id, user_id in removals.values_list("match", "user"):
        removed[match_id].add(user_id)
    return removed


def whole_history(user_id: int, language: str) -> Iterator[PastMatch]:
    """Yields every match, in a given language: a download is read after its view returns."""
    after = None
    while True:
        with override(language):
            matches, after = history_page(user_id, Filters(), after)
        yield from matches
        if after is None:
            return


def _past_match(mine: Seat, seats: list[Seat], removed: set[int]) -> PastMatch:
    named = [
        (seat, numbered(_(name) if seat.bot else display_name(seat.user, seat.name), number))
        for seat, (name, number) in zip(seats, seat_names(seats), strict=True)
    ]
    host_id = mine.match.host_id
    host = next((name for seat, name in named if host_id and seat.user_id == host_id), "")
    named.sort(key=lambda pair: pair[0].place or 0)
    match = mine.match
    if match.round_number and match.table_number:
        title = round_title(match.round_number, match.table_number)
    else:
        title = title_of(match.name, host)
    return PastMatch(mine, title, named, GAMES[mine.game], removed)
