"""Melds, takes and ways out for deals that are played side by side.

A real table's searches are exact. These miss a few rare ways, which costs the learning little.
"""

import numpy as np

from games.engine.melds import SMALLEST_MELD
from games.family.canasta.bots.choices import (
    KEPT,
    STRETCHES,
    Pick,
    lay_on_runs,
    lay_on_sets,
    meld_steps,
    opened,
    run_steps,
)
from games.family.canasta.bots.positions import (
    BLACK_THREE,
    NATURALS,
    POINTS,
    RANKS,
    TWO,
    Array,
    Positions,
    Stage,
)
from games.family.common.canastas.melds import CANASTA_SIZE


def improved(start: Positions, pick: Pick) -> Positions:
    """Lays step by step, until stopping is picked. A side that has not opened lays nothing."""
    now = start.at_stage(Stage.MELDED)
    active = np.flatnonzero(now.needs == 0)
    while active.size:
        part = now.take(active)
        picked = pick(*meld_steps(part, part.hand_size - KEPT, may_stop=True))
        now.data[:, active] = picked.data
        active = active[picked.hand_size < part.hand_size]
    return now


def may_open(p: Positions) -> Array:
    """Says where a side has not melded, and the hand might reach its minimum."""
    held = p.hand.sum(axis=0)
    naturals, wilds = held[:NATURALS], held[TWO:]
    is_usable = (naturals + wilds.any(axis=0) > 2) | p.variant.sequences
    most = POINTS[:NATURALS] @ (naturals * is_usable) + POINTS[TWO:] @ wilds
    may: Array = (p.needs > 0) & (most >= p.needs)
    return may


def takes(p: Positions, tops: Array, pick: Pick) -> tuple[Array, Positions]:
    """Returns the places where the pile can be taken, and the positions once it has been."""
    suits, ranks = np.divmod(tops, len(RANKS))
    every, held, variant = np.arange(p.count), p.hand.sum(axis=0), p.variant
    same, size, pile = held[ranks, every], p.size[ranks, every], p.pile.sum(axis=(0, 1))
    is_open = (p.frozen + p.always_frozen + p.needs) == 0
    alone = is_open & (size > 0) & ~(variant.takes_need_a_pair & (size >= CANASTA_SIZE))
    has_wild = is_open & held[TWO:].any(axis=0) & (not variant.takes_need_a_pair)
    naturals = np.where(alone, 0, np.minimum(same, 2))
    wilds = ~alone & (same == 1)
    can = (ranks < NATURALS) & (alone | (same > 1) | (wilds & has_wild))
    can &= p.hand_size + pile - 1 - naturals - wilds >= KEPT
    at = np.flatnonzero(can)
    whole = p.take(at)
    if at.size:
        each = np.arange(len(at))
        whole.pile[suits[at], ranks[at], each] -= 1
        lay_on_sets(whole, each, ranks[at], naturals[at], wilds[at].astype(int), from_pile=1)
        # The first meld is chosen as if the pile were gone, but none of its cards may count.
        gained = whole.pile.copy()
        whole.pile[:] = whole.frozen[:] = 0
        whole = opened(whole, pick, pile[at] - 1)
        whole.hand += gained
    reached = np.flatnonzero(whole.needs == 0)
    on_runs, single = _on_runs(p, suits, ranks, is_open & ~can & (p.hand_size >= KEPT))
    return np.concatenate([at[reached], on_runs]), Positions.joined([whole.take(reached), single])


def _on_runs(p: Positions, suits: Array, ranks: Array, may: Array) -> tuple[Array, Positions]:
    """Takes the top card alone, wherever it lengthens a run."""
    runs = p.runs[suits, :NATURALS, np.arange(p.count)]
    longer = runs + (ranks[:, None] == np.arange(NATURALS))
    is_stretch = (longer[:, None] == STRETCHES).all(axis=2) if p.variant.sequences else runs < 0
    at, stretches = np.nonzero(is_stretch & (may & (ranks < NATURALS))[:, None])
    after, each = p.take(at), np.arange(len(at))
    after.pile[suits[at], ranks[at], each] -= 1
    after.hand[suits[at], ranks[at], each] += 1
    lay_on_runs(after, each, suits[at], stretches)
    return at, after


def ways_out(start: Positions) -> tuple[Array, Positions]:
    """Returns the places where the hand can go out, and the positions once it has."""
    held = start.hand.sum(axis=0)
    singles = ((held[:NATURALS] == 1) & (start.size[:NATURALS] == 0)).sum(axis=0)
    at = np.flatnonzero(singles <= 1 + 2 * start.runs.any(axis=1).sum(axis=0))
    p = start.take(at)
    if at.size:
        _extend_runs(p)
        _lay_sets(p)
    found = np.flatnonzero((p.hand_size <= 1) & (p.short <= 0))
    p = p.take(found)
    p.hand[:] = p.needs[:] = 0
    p.stage[:] = Stage.OUT
    p.lead += p.variant.going_out
    return at[found], p


def _extend_runs(p: Positions) -> None:
    for suit, is_legal in enumerate(run_steps(p, p.hand_size)):
        at = np.flatnonzero(is_legal.any(axis=0) & p.runs[suit].any(axis=0))
        longest = len(is_legal) - 1 - is_legal[::-1, at].argmax(axis=0)
        lay_on_runs(p, at, np.full(len(at), suit), longest)


def _lay_sets(p: Positions) -> None:
    """Lays every natural that it can, finishes canastas, and counts the other wilds as laid."""
    held = p.hand.sum(axis=0)[:NATURALS]
    is_pair = (held == 2) & (p.size[:NATURALS] == 0)
    wilds = p.hand[0, TWO:].sum(axis=0)
    with_wild = is_pair & (is_pair.cumsum(axis=0) <= wilds)
    is_due = (held > 0) & (p.size[:NATURALS] + held + with_wild >= SMALLEST_MELD)
    while (at := np.flatnonzero(is_due.any(axis=0))).size:
        ranks = is_due[:, at].argmax(axis=0)
        lay_on_sets(p, at, ranks, held[ranks, at], with_wild[ranks, at].astype(int))
        is_due[ranks, at] = False
    while True:
        lacks = CANASTA_SIZE - p.size
        room = np.minimum(p.variant.most_wilds - p.wilds, p.hand[0, TWO:].sum(axis=0))
        lacks = np.where((lacks > 0) & (lacks <= room), lacks, CANASTA_SIZE)
        if not (at := np.flatnonzero(lacks.min(axis=0) < CANASTA_SIZE)).size:
            break
        ranks = lacks[:, at].argmin(axis=0)
        lay_on_sets(p, at, ranks, np.zeros(len(at)), lacks[ranks, at])
    rest = p.hand[0, BLACK_THREE:]
    rest[0] *= rest[0] < SMALLEST_MELD
    p.lead += POINTS[TWO:] @ rest[1:]
    rest[1:] = 0
