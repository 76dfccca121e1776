"""The default rules, at many tables at once. The same seat is on turn at all of them."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from games.family.rummy.bots.classic_worth import LAST_DEAL, MATCH_POINTS, POINTS_SHARE, SPREAD
from games.family.rummy.options import HAND_SIZES
from tuning.fitting import Array
from tuning.rummy_classic.masks import BITS, Flags, Ints, Laid, Numbers, count, points

TARGET = 100


@dataclass
class Rows:
    """Arrays that each have a row for each table, and may have a column for each seat."""

    def at(self, rows: Ints | Flags) -> Self:
        return type(self)(*(getattr(self, field.name)[rows] for field in fields(self)))


@dataclass
class Scores(Rows):
    has_target: Flags  # If not, the players are told only to keep their points low.
    totals: Ints
    rummies: Ints  # How many deals each seat has won so,
    outs: Ints  # and how many by laying as it went.
    chances: Array  # Each seat's, of winning the match, as this deal began.

    def update_chances(self) -> None:
        players = self.totals.shape[1]
        chances = np.column_stack([_chance(self.totals.T, seat) for seat in range(players)])
        self.chances = np.where(self.has_target[:, None], chances, np.float32(1 / players))

    def worth(self, seat: int, caught: Numbers) -> Array:
        """Returns what an ending is worth to a seat. `caught` has a row of points for each."""
        lead = (caught.sum(axis=0) - caught[seat]) / (len(caught) - 1) - caught[seat]
        moved = _chance(self.totals.T + caught, seat) - self.chances[:, seat]
        worth = np.where(self.has_target, POINTS_SHARE * lead + MATCH_POINTS * moved, lead)
        return np.asarray(worth, np.float32)


@dataclass
class Tables(Rows):
    number: Ints  # Which table this is, as finished ones drop out.
    hands: Ints
    taken: Ints
    thrown: Ints
    has_laid: Flags
    laid_earlier: Flags
    sets: Ints
    runs: Ints
    pile: Ints
    pile_order: Ints  # Top card last.
    stock: Ints
    stock_order: Ints  # Likewise.
    turned_over: Ints
    just_taken: Ints
    idle_turns: Ints

    @classmethod
    def dealt(cls, tables: int, players: int, chance: np.random.Generator) -> Self:
        decks = chance.permuted(np.tile(list(BITS.values()), (tables, 1)), axis=1)
        left = len(BITS) - players * HAND_SIZES[players] - 1
        hands = (1 << decks[:, left + 1 :]).reshape(tables, players, -1).sum(axis=2)
        nothing = np.zeros(tables, np.int64)
        return cls(
            number=np.arange(tables),
            hands=hands,
            taken=0 * hands,
            thrown=0 * hands,
            has_laid=hands < 0,
            laid_earlier=hands < 0,
            sets=nothing.copy(),
            runs=nothing.copy(),
            pile=1 << decks[:, left],
            pile_order=np.roll(decks, -left, axis=1),
            stock=(1 << decks[:, :left]).sum(axis=1),
            stock_order=decks,
            turned_over=nothing.copy(),
            just_taken=nothing.copy(),
            idle_turns=nothing,
        )

    @property
    def laid(self) -> Laid:
        return Laid(self.sets, self.runs)

    @property
    def top_discard(self) -> Ints:
        return _top(self.pile_order, self.pile)

    @property
    def next_draw(self) -> Ints:
        return _top(self.stock_order, self.stock)

    def pick(self, seat: int, takes: Flags) -> None:
        self.just_taken, drawn = self.top_discard * takes, self.next_draw * ~takes
        self.pile ^= self.just_taken
        self.stock ^= drawn
        self.taken[:, seat] |= self.just_taken
        self.hands[:, seat] |= self.just_taken | drawn

    def lay(self, seat: int, rows: Ints, laid: Laid) -> None:
        self.sets[rows] |= laid.sets
        self.runs[rows] |= laid.runs
        self.hands[rows, seat] ^= laid.cards
        self.taken[rows, seat] &= ~laid.cards
        self.has_laid[rows, seat] |= laid.cards > 0

    def end_turn(self, seat: int, discards: Ints, has_laid: Flags) -> None:
        self.pile_order[np.arange(len(discards)), count(self.pile)] = discards
        self.pile |= 1 << discards
        self.thrown[:, seat] |= 1 << discards
        self.hands[:, seat] ^= 1 << discards
        self.taken[:, seat] &= self.hands[:, seat]
        self.laid_earlier = self.has_laid.copy()
        self.idle_turns = (self.idle_turns + 1) * ~has_laid
        for row in np.flatnonzero(self.stock == 0):
            first, *rest = self.pile_order[row, : count(self.pile[row])]
            self.stock_order[row, : len(rest)] = rest[::-1]
            self.turned_over[row], self.thrown[row] = self.pile[row], 0
            self.stock[row], self.pile[row] = self.pile[row] ^ 1 << first, 1 << first

    def caught(self, went_out: int | None) -> Ints:
        """Returns each seat's points if the deal ends now. Nobody goes out of a blocked deal."""
        held = points(self.hands)
        if went_out is not None:
            held[:, went_out] = 0
            held[~self.laid_earlier[:, went_out]] *= 2
        return held


def _top(order: Ints, cards: Ints) -> Ints:
    top: Ints = 1 << order[np.arange(len(cards)), count(cards) - 1]
    return top


def _chance(totals: Numbers, seat: int) -> Array:
    """Estimates the chance that a seat wins the match, from a row of totals for each seat."""
    totals = np.ascontiguousarray(totals, np.float32)
    room, leads = TARGET - totals.max(axis=0), totals[seat] - totals
    odds = np.exp(leads / (SPREAD * (np.maximum(room, 0) + LAST_DEAL) ** 0.5)).sum(axis=0)
    ended = (leads.max(axis=0) == 0) / (leads == 0).sum(axis=0, dtype=np.float32)
    return np.asarray(np.where(room > 0, 1 / odds, ended))
