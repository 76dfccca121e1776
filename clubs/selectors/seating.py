"""Works out the seating of a night's next round. The same facts always give the same seating."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from django.db.models import Q

from clubs.models import Arrangement, Night
from clubs.seating_draw import draw
from clubs.seating_layout import BOT, Layout, Round, has_partners, table_plans
from clubs.selectors.nights import expected_at, rounds_played


class NextRound(NamedTuple):
    night: Night
    layout: Layout
    tables: Round
    later: list[Round]  # The rounds that were drawn with it. None are kept once it is changed.
    chosen: Arrangement

    @property
    def number(self) -> int:
        return self.night.round + 1

    @property
    def digest(self) -> str:
        """Identifies who sits where, and at which tables the cards are real."""
        facts = (self.number, self.night.game, self.tables, sorted(self.layout.real))
        return sha256(repr(facts).encode()).hexdigest()[:16]

    @property
    def short_tables(self) -> list[int]:
        """Returns the tables with real cards that only a bot would fill, counted from 0."""
        return [table for table in sorted(self.layout.real) if BOT in self.tables[table]]


def next_round(night: Night) -> NextRound:
    """Returns the round as drawn, or as organisers left it, refitted to whoever is playing now."""
    chosen = Arrangement.objects.filter(night=night).first() or Arrangement()
    layout = _layout_of(night)
    every = range(len(layout.plans))
    if chosen.tables:
        marked = [table for table, is_real in enumerate(chosen.real) if is_real]
        layout = layout.with_real_cards(every if chosen.all_real else marked)
        return NextRound(night, layout, layout.refit(chosen.tables, _seed(night)), [], chosen)
    layout = layout.with_real_cards(every if chosen.all_real else every[: chosen.real_count])
    tables, *later = _rounds_for(night, layout)
    return NextRound(night, layout, tables, later, chosen)


def _layout_of(night: Night) -> Layout:
    players, terms = expected_at(night), night.terms
    playing, rulebook = set(players), terms.game.rulebook
    allowed = [seats for seats in rulebook.seats if not rulebook.objection(terms.rules, seats)]
    pairs = tuple(pair for pair in pairs_at(night) if playing.issuperset(pair))
    plans = table_plans(len(players), night.size, allowed, rulebook.sides, len(pairs))
    without = night.attendances.filter(Q(no_device=True) | Q(member__no_device=True))
    no_device = frozenset(without.values_list("member", flat=True)) & playing
    return Layout(tuple(players), plans, rulebook.sides, pairs, no_device)


def _rounds_for(night: Night, layout: Layout) -> list[Round]:
    if not layout.players:
        return [[]]
    drawn: list[Round] = night.drawn
    if drawn and layout.refit(drawn[0]) == drawn[0]:
        return drawn
    played = tuple(tuple(map(tuple, tables)) for tables in rounds_played(night))
    sat_out = night.attendances.filter(sits_out__lte=night.round).order_by("member_id")
    rested = tuple(
        (member, latest)
        for member, latest in sat_out.values_list("member", "sits_out")
        if latest and member in layout.players
    )
    return _drawn(layout, night.rounds - night.round, played, rested, _seed(night))


def _seed(night: Night) -> str:
    return f"{night.number} {night.round}"


@lru_cache(maxsize=16)
def _drawn(
    layout: Layout,
    rounds: int,
    played: Iterable[Iterable[Iterable[int]]],
    sat_out: Iterable[tuple[int, int]],
    seed: str,
) -> list[Round]:
    """Remembers a draw, since the seating's page asks for it with every poll."""
    earlier = [[list(table) for table in tables] for tables in played]
    return draw(layout, rounds=rounds, played=earlier, sat_out=sat_out, seed=seed)


def plays_in_pairs(night: Night) -> bool:
    return has_partners(night.size, night.terms.game.rulebook.sides)


def pairs_at(night: Night) -> list[tuple[int, int]]:
    """Returns the fixed partners, whether or not they have come."""
    pairs = night.pairs.order_by("pk").values_list("one", "other")
    return list(pairs) if plays_in_pairs(night) else []


def sitting_out(night: Night) -> set[int]:
    resting = night.attendances.filter(sits_out=night.round + 1)
    return set(resting.values_list("member", flat=True))
