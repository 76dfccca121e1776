"""What the hard bot's network is told of a position.

Ranks are never named. They are sorted into kinds, such as "a pair in hand, with no set", and the
network gets sums over each kind, so that what it learns of kings holds for sevens.
"""

import numpy as np

from games.engine.melds import SMALLEST_MELD
from games.family.canasta.bots.choices import STRETCHES, links
from games.family.canasta.bots.positions import (
    BLACK_THREE,
    JOKER,
    NATURALS,
    POINTS,
    RANKS,
    TWO,
    Array,
    Positions,
    Stage,
    column,
)
from games.family.common.canastas.melds import CANASTA_SIZE

_UP_TO = [column(range(count)) for count in range(len(RANKS) + 1)]
_SAMBAS = STRETCHES[STRETCHES.sum(axis=1) == CANASTA_SIZE]
_BESIDE = np.eye(NATURALS, k=1, dtype=np.float32) + np.eye(NATURALS, k=-1, dtype=np.float32)
_FEW_ROUNDS = column((1, 2, 4))
_DRAWS_AHEAD = 20  # The most cards that a side counts on drawing.


def features(p: Positions) -> Array:
    """Returns a row for each feature, with a column for each position."""
    counts = _Counts(p)
    parts = [*_of_ranks(p, counts), *_of_hand(p, counts), *_of_table(p, counts)]
    parts += _of_discard(p, counts)
    if p.variant.sequences:
        parts += _of_runs(p, counts)
    return np.concatenate(parts, dtype=p.data.dtype)


class _Counts:
    """What several features need. Those by rank are of the naturals alone."""

    def __init__(self, p: Positions) -> None:
        self.by_rank = p.grids[:4].sum(axis=1)
        self.held, self.pile, self.unseen, self.partners = self.by_rank[:, :NATURALS]
        self.hand_size, self.pile_size, self.hidden, self.partner_known = self.by_rank.sum(axis=1)
        self.wilds = self.by_rank[:, TWO] + self.by_rank[:, JOKER]  # In each of those four places.
        self.size, self.their_size = p.size[:NATURALS], p.their_size[:NATURALS]
        self.is_laid, self.is_done = self.size > 0, self.size >= CANASTA_SIZE
        self.is_theirs = self.their_size > 0
        self.is_frozen = np.maximum(p.frozen, p.always_frozen)
        # A first meld that is half built is judged as if it were whole.
        self.needs = p.needs * ~(self.is_laid.any(axis=0) | p.runs.any(axis=(0, 1)))
        self.bulk = np.sqrt(self.pile_size) / 3
        self.rounds = p.stock / (p.players * p.draws)


def _sums(kinds: Array, count: int, amounts: list[Array]) -> Array:
    """Sums each amount over the ranks of each kind. Kinds are numbered from 0, below `count`."""
    stacked = np.array(amounts)
    is_kind = (kinds == _UP_TO[count][:, None]).astype(stacked.dtype)
    sums: Array = np.einsum("krn,arn->kan", is_kind, stacked)
    return sums.reshape(count * len(amounts), -1)


def _of_ranks(p: Positions, c: _Counts) -> list[Array]:
    ones, unseen = np.ones_like(c.held), c.unseen / 4
    nexts, lasts = p.nexts[:NATURALS], p.lasts[:NATURALS]
    mine = np.minimum(c.held, 3) + 4 * c.is_laid + 4 * c.is_done
    about = [ones, unseen, c.pile, c.partners, lasts, p.last_threw[:NATURALS], c.is_theirs * ones]
    about.append(p.next_threw[:NATURALS])
    if p.variant.sequences:
        about.append((links(p.hand, p.runs) * (p.hand[:, :NATURALS] > 0)).sum(axis=0) / 2)
    # An unfinished set, by its size and its wilds.
    ours = (c.size - SMALLEST_MELD) * 3 + np.minimum(p.wilds[:NATURALS], 2)
    theirs = np.minimum(c.their_size, CANASTA_SIZE) - SMALLEST_MELD
    their_wilds = np.minimum(p.their_wilds[:NATURALS], 2)
    # The cards that a canasta lacks, after those in my hand and those known in my partner's.
    lacks = np.maximum(CANASTA_SIZE - c.size - c.held - c.partners, 0) - 9 * c.is_done
    is_clean = (p.wilds[:NATURALS] == 0) * ones
    return [
        _sums(mine, 12, about),
        _sums(ours, 12, [ones, unseen, np.minimum(c.held, 2)]),
        _sums(theirs, 5, [ones, unseen, c.pile, nexts + lasts, their_wilds]),
        _sums(lacks, 6, [ones, is_clean, unseen * is_clean, c.pile]),
        _sums(np.minimum(c.pile + nexts, 4) - 2, 3, [ones, c.is_theirs * ones]),
    ]


def _of_hand(p: Positions, c: _Counts) -> list[Array]:
    hand, wilds = c.by_rank[0], c.wilds[0]
    loose = c.held * ~c.is_laid
    singles, pairs = (loose == 1).sum(axis=0), (loose == 2).sum(axis=0)
    strays = singles + hand[BLACK_THREE] + 2 * np.maximum(pairs - wilds, 0)
    room = np.minimum(p.variant.most_wilds - p.wilds[:NATURALS], wilds)
    gap = np.where(c.is_done, CANASTA_SIZE, CANASTA_SIZE - c.size - c.held - room).min(axis=0)
    in_sets = POINTS[:NATURALS] @ (c.held * (c.held > 2))
    in_pairs = POINTS[:NATURALS] @ (c.held * (c.held == 2))
    in_wilds = POINTS[TWO:] @ hand[TWO:]
    to_open = (in_sets + in_pairs * np.minimum(wilds / 2 + 0.25, 1) + in_wilds) / (c.needs + 1)
    points, is_shut, is_ready = POINTS @ hand / 100, c.needs > 0, p.short <= 0
    exposed = c.is_frozen * c.bulk
    return [
        np.array(
            [
                *(hand[JOKER], hand[BLACK_THREE], hand[BLACK_THREE] > 0, points),
                *(c.hand_size / 10, 2 / (1 + c.hand_size), 2 / (1 + strays), strays / 5),
                *(is_ready * 2 / (1 + strays), is_ready * wilds, in_sets / 50, in_pairs / 50),
                *(is_shut, c.needs / 100, is_shut * np.minimum(to_open, 1.5), is_shut * points),
                *(is_shut * (to_open >= 1), (c.held > 1).sum(axis=0) * exposed / 2),
                *((c.held > 1).sum(axis=0) * c.bulk / 2, np.minimum(c.hand_size, 12) * exposed / 8),
                *(points / (1 + c.rounds), points * (p.threat > 0) / np.sqrt(1 + p.threat)),
            ]
        ),
        wilds > _UP_TO[5],
        gap <= _UP_TO[3],
        c.hand_size <= _UP_TO[3] + 1,
    ]


def _of_table(p: Positions, c: _Counts) -> list[Array]:
    is_ready, are_ready, is_open = p.short <= 0, p.their_short <= 0, 1 - c.is_frozen
    return [
        p.stage == _UP_TO[len(Stage)],
        np.array(
            [
                *(is_ready, p.short > 1, are_ready, p.their_short > 1, is_ready & are_ready),
                *(p.their_needs > 0, p.their_needs / 100, np.clip(p.lead / 1000, -2, 2)),
                *(p.threes * ~is_ready / 2, p.their_threes * ~are_ready / 2),
                *(p.threes * (c.needs > 0), p.their_threes * (p.their_needs > 0)),
                *(c.is_frozen, c.pile_size / 15, c.bulk, c.bulk * c.is_frozen, c.wilds[1]),
                *(c.is_laid.sum(axis=0) * is_open * c.bulk, c.by_rank[1, BLACK_THREE] / 2),
                *(c.is_theirs.sum(axis=0) * is_open * c.bulk, c.wilds[2] / 6, c.wilds[3]),
                *(p.nexts[TWO:].sum(axis=0) + p.lasts[TWO:].sum(axis=0), c.rounds / 10),
                *(p.partner_size / 10, p.next_size / 10, p.last_size / 10, p.partner_size > 0),
                *((p.partner_size > 0) * 2 / (1 + p.partner_size), 2 / (1 + p.next_size)),
                *(2 / (1 + p.last_size), (p.threat > 0) * 2 / (1 + p.threat)),
                *(p.players == 2, p.players / 4, p.draws - 1, p.canastas - 1, p.always_frozen),
            ]
        ),
        np.minimum(c.rounds / _FEW_ROUNDS, 1),
        np.array([c.rounds < 1, p.stock == 0]),
        (p.stage >= Stage.OUT) * np.array([p.partner_size, p.next_size + p.last_size]) / 10,
    ]


def _of_discard(p: Positions, c: _Counts) -> list[Array]:
    """Says how likely the next player is to take the pile, and what it would bring them."""
    is_top = p.top == _UP_TO[NATURALS]
    lines = [c.unseen, c.pile, c.their_size, p.nexts[:NATURALS], p.next_threw[:NATURALS]]
    unseen, piled, size, known, threw, left = (
        np.array([*lines, p.next_left[:NATURALS]]) * is_top
    ).sum(axis=1)
    # Each unseen copy is taken to be as likely in any hidden place as in another.
    share = np.minimum((p.next_size - p.nexts.sum(axis=0)) / (c.hidden + 1), 0.99)
    none = (1 - share) ** unseen
    one = none * unseen * share / (1 - share)
    pair = np.where(known > 1, 1, 1 - none - one * (known == 0))
    single = np.where(known > 0, 1, 1 - none) - pair
    is_open, is_done = (c.is_frozen == 0) & (p.their_needs == 0), size >= CANASTA_SIZE
    is_sure = is_open & (size > 0) & ~(is_done & p.variant.takes_need_a_pair)
    pair, single = pair * ~is_sure, single * (is_open & ~is_sure)
    doubt, near = pair * (known < 2), np.maximum(size - 2, 0) * ~is_done / 3
    risks = np.array(
        [
            *(is_sure, pair, single, doubt * threw, doubt * left, single * threw, single * left),
            *(doubt * (size > 0), pair * (p.their_needs > 0), is_top.any(axis=0), p.top >= TWO),
        ]
    )
    theirs = (c.pile * c.is_theirs).sum(axis=0) + 2 * c.wilds[1]
    gains = np.array([near, piled / 2, theirs / 4, p.their_short > 0])
    return [risks, risks * c.pile_size / 8, gains * is_sure, gains * pair]


def _of_runs(p: Positions, c: _Counts) -> list[Array]:
    hand, pile, unseen, partners, runs, theirs = p.grids[:, :, :NATURALS]
    had, length = np.minimum(hand + runs, 1), runs.sum(axis=1)
    to_see = p.partner_size - c.partner_known + np.minimum(p.stock / 2, _DRAWS_AHEAD)
    missed = np.log(1 - np.minimum(to_see / (c.hidden + 1), 0.9))
    found = np.maximum(1 - np.exp(missed * (unseen + pile / 2)), 0.9 * (partners > 0))
    fits = _SAMBAS @ runs == length[:, None]
    chances = np.exp(_SAMBAS @ np.log(np.maximum(found, had) + 1e-3)) * fits
    best, most = chances.max(axis=1), (_SAMBAS @ had * (chances > 2e-3)).max(axis=1)
    ones, ends = np.ones_like(best), _BESIDE @ runs * (1 - runs)
    ours = [ones, best, np.sqrt(best), chances.sum(axis=1) / 2, (most - length) / 3]
    ours += [(ends * each).sum(axis=1) for each in (unseen / 3, np.minimum(hand, 1), pile)]
    their_ends = _BESIDE @ theirs * (1 - theirs)
    is_top = (p.top_suit == _UP_TO[4])[:, None] & (p.top == _UP_TO[NATURALS])
    feeds = is_top * (1 - c.is_frozen)
    about = [(their_ends * each).sum(axis=1) for each in (unseen / 3, pile, feeds)]
    their_length = theirs.sum(axis=1)
    return [
        _sums(np.maximum(length - 2, 0), 5, ours),
        _sums(their_length - SMALLEST_MELD, 4, [ones, *about]),
        _sums(most - 3, 5, [ones, best]),
        np.array([(_BESIDE @ had * hand).sum(axis=(0, 1)) / 5, best.max(axis=0)]),
    ]
