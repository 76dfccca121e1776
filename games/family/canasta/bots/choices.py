"""The melds and discards that the hard bot weighs, and where each one leads.

Each function takes many positions, and returns their choices with the place that each came from.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from games.engine.melds import SMALLEST_MELD
from games.family.canasta.bots.positions import (
    JOKER,
    NATURALS,
    NO_CARD,
    POINTS,
    TWO,
    Array,
    Positions,
    Stage,
)
from games.family.canasta.variants import BONUSES
from games.family.common.canastas.melds import CANASTA_SIZE

Pick: TypeAlias = Callable[[Array, Positions], Positions]
"""Given choices and the places that they came from, returns one for each place, in order."""

KEPT = 2  # A player who is not going out keeps a discard and one more.

_RANK = np.arange(NATURALS)
# Each stretch of ranks that a sequence could cover, as a row of ones and noughts.
STRETCHES = np.array(
    [
        (low <= _RANK) & (low + size > _RANK)
        for size in range(SMALLEST_MELD, CANASTA_SIZE + 1)
        for low in range(NATURALS - size + 1)
    ],
    np.float32,
)
_LENGTHS = STRETCHES.sum(axis=1)[:, None]
_APART = np.abs(_RANK - _RANK[:, None])
_NEARNESS = np.where(_APART > 0, 0.5**_APART, 0).astype(np.float32)


def opened(start: Positions, pick: Pick, gained: Array | int = 0) -> Positions:
    """Lays step by step up to the minimum. One that gets stuck is left needing points."""
    now = start.at_stage(Stage.MELDED)
    beyond_hand = np.broadcast_to(gained - KEPT, now.count)
    active = np.flatnonzero(now.needs)
    while active.size:
        part = now.take(active)
        origins, tried = meld_steps(part, part.hand_size + beyond_hand[active], may_stop=False)
        if not origins.size:
            break
        active, picked = active[np.unique(origins)], pick(origins, tried)
        now.data[:, active] = picked.data
        active = active[picked.needs > 0]
    return now


def discards(start: Positions) -> tuple[Array, Positions]:
    suits, ranks, origins = np.nonzero(start.hand)
    after, at = start.take(origins), np.arange(len(origins))
    after.hand[suits, ranks, at] -= 1
    after.pile[suits, ranks, at] += 1
    after.stage[:], after.top_suit[:], after.top[:] = Stage.DISCARDED, suits, ranks
    after.frozen[ranks >= TWO] = 1
    return origins, after


def meld_steps(start: Positions, spare: Array, *, may_stop: bool) -> tuple[Array, Positions]:
    """A step lays cards on one meld, and no more than can be spared."""
    naturals, wilds, is_legal = _set_steps(start, spare)
    kinds, ranks, of_sets = np.nonzero(is_legal)
    suits, stretches, of_runs = np.nonzero(run_steps(start, spare))
    origins = np.concatenate([of_sets, of_runs, np.arange(start.count * may_stop)])
    after = start.take(origins)
    after.on_rank[:] = after.on_suit[:] = NO_CARD
    if of_sets.size:
        step = kinds, ranks, of_sets
        lay_on_sets(after, np.arange(len(of_sets)), ranks, naturals[step], wilds[step])
    if of_runs.size:
        lay_on_runs(after, len(of_sets) + np.arange(len(of_runs)), suits, stretches)
    return origins, after


def _set_steps(p: Positions, spare: Array) -> tuple[Array, Array, Array]:
    """For each rank: all its cards, all but one, all but two, just a canasta, and all with a wild.

    Returns the naturals and the wilds that each would lay, and whether it may.
    """
    ranks = p.hand.sum(axis=0)
    held, size, has = ranks[:NATURALS], p.size[:NATURALS], p.wilds[:NATURALS]
    lacks = np.maximum(CANASTA_SIZE - size, 0)
    naturals = np.array([held, held - 1, held - 2, np.minimum(held, lacks), held])
    wilds = np.zeros_like(naturals)
    wilds[3], wilds[4] = lacks - naturals[3], 1
    laid = naturals + wilds
    room = np.minimum(p.variant.most_wilds - has, ranks[TWO] + ranks[JOKER])
    is_legal = (laid > 0) & (laid <= spare) & (wilds <= room) & (size + laid >= SMALLEST_MELD)
    is_legal[3] &= (wilds[3] > 0) | (held - 2 > lacks)
    is_legal[4] &= (wilds[3] > 1) | ((lacks == 0) & (has > 0))
    return naturals, wilds, is_legal


def run_steps(p: Positions, spare: Array) -> Array:
    """Says, by suit and stretch, whether the suit's run could be made to cover just that."""
    if not p.variant.sequences:
        return np.zeros((0, 0, 0), bool)
    runs = p.runs[:, :NATURALS]
    length = runs.sum(axis=1, keepdims=True)
    is_covered = STRETCHES @ np.minimum(p.hand[:, :NATURALS] + runs, 1) == _LENGTHS
    added = _LENGTHS - length
    is_legal: Array = is_covered & (STRETCHES @ runs == length) & (added > 0) & (added <= spare)
    return is_legal


def lay_on_sets(
    p: Positions, at: Array, ranks: Array, naturals: Array, wilds: Array, from_pile: int = 0
) -> None:
    """Lays cards from the hand on a set, or begins one, in each of the positions `at`."""
    p.hand[:, ranks, at] -= _loosest(p, at, ranks, naturals) if p.variant.sequences else naturals
    jokers = np.minimum(wilds, p.hand[0, JOKER, at])
    p.hand[0, JOKER, at] -= jokers
    p.hand[0, TWO, at] -= wilds - jokers
    size, had, laid = p.size[ranks, at], p.wilds[ranks, at], naturals + from_pile + wilds
    if p.variant.second_sets:
        is_same = (size < CANASTA_SIZE) | (laid < SMALLEST_MELD)
        size, had = size * is_same, had * is_same
    p.size[ranks, at], p.wilds[ranks, at] = size + laid, had + wilds
    points = (
        (laid - wilds) * POINTS[ranks] + jokers * POINTS[JOKER] + (wilds - jokers) * POINTS[TWO]
    )
    before, after = _bonus(size, had), _bonus(size + laid, had + wilds)
    _score(p, at, points, after - before, (after > 0) & (before == 0))
    p.on_rank[at] = ranks


def lay_on_runs(p: Positions, at: Array, suits: Array, stretches: Array) -> None:
    """Makes a suit's run cover a stretch, in each of the positions `at`."""
    covered, is_samba = STRETCHES[stretches], _LENGTHS[stretches] == CANASTA_SIZE
    added = covered - p.runs[suits, :NATURALS, at]
    p.hand[suits, :NATURALS, at] -= added
    p.runs[suits, :NATURALS, at] = covered * ~is_samba
    _score(p, at, added @ POINTS[:NATURALS], BONUSES["samba"] * is_samba[:, 0], is_samba[:, 0])
    p.on_suit[at] = suits


def links(hand: Array, runs: Array) -> Array:
    """Says how near each natural lies to the cards of its suit that are held, or laid in a run."""
    near = _NEARNESS @ (np.minimum(hand[:, :NATURALS], 1) + 2 * runs[:, :NATURALS])
    unlaid: Array = near * (1 - runs[:, :NATURALS])
    return unlaid


def _loosest(p: Positions, at: Array, ranks: Array, count: Array) -> Array:
    """Shares a count of cards among the suits, sparing those that a sequence could use."""
    held = p.hand[:, ranks, at]
    near = links(p.hand.take(at, axis=2), p.runs.take(at, axis=2))[:, ranks, np.arange(len(at))]
    copies = np.arange(p.variant.packs)[:, None, None]
    costs = np.where(copies < held, near * (copies == 0), np.inf).reshape(-1, len(at))
    is_laid = costs.argsort(axis=0, kind="stable").argsort(axis=0) < count
    shares: Array = is_laid.reshape(len(copies), *held.shape).sum(axis=0)
    return shares


def _bonus(size: Array, wilds: Array) -> Array:
    bonus = np.where(wilds > 0, BONUSES["mixed"], BONUSES["natural"])
    return np.where(size >= CANASTA_SIZE, bonus, 0)


def _score(p: Positions, at: Array, points: Array, bonus: Array, canastas: Array) -> None:
    p.lead[at] += points + bonus
    p.needs[at] = np.maximum(p.needs[at] - points, 0)
    p.short[at] -= canastas
