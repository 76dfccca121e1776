"""Turns a seat's view into the position that the hard bot weighs."""

from functools import cache
from statistics import fmean

from games.engine.cards import Card
from games.family.canasta.bots.positions import (
    RANKS,
    Array,
    Positions,
    Stage,
    counted,
    place_of,
    suits_in,
)
from games.family.canasta.melds import Meld, canastas_in
from games.family.canasta.seat_view import SeatView
from games.family.canasta.variants import BONUSES, Variant
from games.family.common.canastas.cards import RANK, RED_THREE, THREE, value_of
from games.family.common.canastas.melds import SideView
from games.family.common.canastas.memory import Memory

# A rank that was thrown or left is likely not held. Each card drawn since leaves this much of that.
FADING = 0.85


def position_of(view: SeatView, stage: Stage) -> Positions:
    terms, me, sizes = view.terms, view.seat, view.hand_sizes
    assert me is not None
    p, memory, suits = Positions.blank(terms.variant, 1), Memory(view), suits_in(terms.variant)
    after, before, partner = (me + 1) % len(sizes), (me - 1) % len(sizes), terms.partner(me)
    known = [counted(cards, suits) for cards in memory.known]
    laid = counted((c for side in view.sides for meld in side.melds for c in meld.cards), suits)
    p.hand[..., 0], p.pile[..., 0] = counted(view.hand, suits), counted(memory.pile, suits)
    p.unseen[..., 0] = _pack(terms.variant) - laid - sum(known) + known[me]
    p.unseen -= p.hand + p.pile
    if partner is not None:
        p.partners[..., 0], p.partner_size[0] = known[partner], sizes[partner]
    p.nexts[:, 0], p.lasts[:, 0] = known[after].sum(axis=0), known[before].sum(axis=0)
    _mark_melds(view.melds_of(me), p.size, p.wilds, p.runs)
    _mark_melds(view.melds_of(after), p.their_size, p.their_wilds, p.their_runs)
    _mark_signs(view, p, after, before)
    points = [_on_table(side) for side in view.sides]
    p.lead[0] = points.pop(terms.sides[me]) - fmean(points)
    p.short[0], p.their_short[0] = (
        terms.canastas - canastas_in(view.melds_of(seat)) for seat in (me, after)
    )
    p.needs[0], p.their_needs[0] = view.minimum_of(me), view.minimum_of(after)
    p.threes[0], p.their_threes[0] = (
        len(view.sides[terms.sides[seat]].red_threes) for seat in (me, after)
    )
    rivals = (seat for seat, side in enumerate(terms.sides) if side != terms.sides[me])
    p.threat[0] = min((sizes[s] for s in rivals if not view.canastas_short(s)), default=0)
    p.stage[0], p.frozen[0], p.stock[0] = stage, bool(view.freezer), view.stock_size
    p.players[0], p.next_size[0], p.last_size[0] = len(sizes), sizes[after], sizes[before]
    p.draws[0], p.canastas[0], p.always_frozen[0] = terms.draws, terms.canastas, terms.always_frozen
    return p


def runs_followed(melds: tuple[Meld, ...]) -> dict[str, Meld]:
    """Returns the longest unfinished sequence of each suit."""
    runs = (meld for meld in melds if not meld.rank and not meld.is_canasta)
    return {meld.cards[0][1]: meld for meld in sorted(runs, key=lambda meld: len(meld.cards))}


@cache
def _pack(variant: Variant) -> Array:
    return counted(variant.pack, suits_in(variant))


def _on_table(side: SideView[Meld]) -> int:
    melded = sum(value_of(meld.cards) + BONUSES.get(meld.finish, 0) for meld in side.melds)
    return melded + RED_THREE * len(side.red_threes)


def _mark_melds(melds: tuple[Meld, ...], size: Array, wilds: Array, runs: Array) -> None:
    for meld in melds:
        if meld.rank and meld.rank != THREE:
            size[RANKS.index(meld.rank)], wilds[RANKS.index(meld.rank)] = (
                len(meld.cards),
                meld.wilds,
            )
    for meld in runs_followed(melds).values():
        for card in meld.cards:
            runs[place_of(card, len(runs))] = 1


def _mark_signs(view: SeatView, p: Positions, after: int, before: int) -> None:
    """Marks the ranks that the next and the last player threw, and those that the next left."""
    drawn = [0] * len(view.hand_sizes)
    threw: dict[tuple[int, str], int] = {}
    left: dict[str, int] = {}
    top: Card = ""
    for seat, kind, cards, _, size, *_ in view.log:
        if kind == "draw":
            if seat == after:
                left[RANK[top]] = drawn[seat]
            drawn[seat] += size
        elif kind in ("discard", "turnup"):
            top = cards[-1]
            if kind == "discard":
                threw[seat, RANK[top]] = drawn[seat]
    for rank, then in left.items():
        p.next_left[RANKS.index(rank)] = FADING ** (drawn[after] - then)
    for (seat, rank), then in threw.items():
        for whose, signs in ((after, p.next_threw), (before, p.last_threw)):
            if seat == whose:
                signs[RANKS.index(rank)] = FADING ** (drawn[seat] - then)
