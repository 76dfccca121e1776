"""Many deals of Canasta or Samba, side by side in arrays, for the hard bot to learn from.

The real rules play one deal at a time, which is some ten times too slow for that.
"""

import numpy as np

from games.family.canasta.bots.positions import (
    POINTS,
    RANKS,
    TWO,
    Array,
    Positions,
    counted,
    place_of,
    suits_in,
)
from games.family.canasta.bots.reading import FADING
from games.family.canasta.variants import Variant
from games.family.common.canastas.cards import RED_THREE, RED_THREES
from games.family.common.canastas.partners import partner_of

_RED = -1  # A red three, in a deck.
_HOUSE_RULE = 0.07  # The chance that each is not the usual one.
_BELOW_NOTHING = 0.02  # The chance of a side's total.


class Tables:
    """Every array has a deal to each place on its last axis. The same seat is on turn in all."""

    def __init__(
        self, variant: Variant, players: int, target: int, count: int, chance: np.random.Generator
    ) -> None:
        self.variant, self.players = variant, players
        self.sides, hand_size, draws, canastas = variant.seating(players)
        self.suits, sides = suits_in(variant), len(set(self.sides))
        grid = (self.suits, len(RANKS), count)

        def zeros(*shape: int) -> Array:
            return np.zeros(shape, np.float32)

        self.numbers, self.dealt = np.arange(count), np.zeros(count, int)
        self._decks = chance.permuted(np.tile(self._pack(), (count, 1)), axis=1)
        self.stock = zeros(*grid) + counted(variant.pack, self.suits)[..., None].astype(np.float32)
        self.pile, self.top, self.frozen = zeros(*grid), np.zeros(count, int), zeros(count)
        self.hands, self.known = zeros(players, *grid), zeros(players, *grid)
        self.threw, self.left = zeros(2, players, len(RANKS), count)
        self.size, self.wilds = zeros(2, sides, len(RANKS), count)
        self.runs, self.points, self.threes = zeros(sides, *grid), *zeros(2, sides, count)
        changed = chance.random((3, count)) < _HOUSE_RULE
        self.draws = np.where(changed[0], 3 - draws, draws)
        self.canastas = np.where(changed[1], 3 - canastas, canastas)
        self.always_frozen, self.short = changed[2], zeros(sides, count) + self.canastas
        # A match spends more deals at low totals than at high ones.
        totals = target * (chance.random((sides, count)) ** 1.5 - _BELOW_NOTHING)
        totals[chance.random((sides, count)) < 0.15] = 0
        self.needs = np.vectorize(variant.minimum)(totals).astype(np.float32)
        for seat in range(players):
            self.draw(seat, np.full(count, hand_size))
        self._turn_up()

    @property
    def count(self) -> int:
        return len(self.numbers)

    @property
    def stock_size(self) -> Array:
        return len(self.variant.pack) - self.dealt

    def keep(self, places: Array) -> None:
        """Drops every other deal."""
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray) and not name.startswith("_"):
                setattr(self, name, value.take(places, axis=-1))

    def seen_by(self, seat: int) -> Positions:
        p = Positions.blank(self.variant, self.count, np.float32)
        after, before = (seat + 1) % self.players, seat - 1
        ours, theirs, sizes = self.sides[seat], self.sides[after], self.hands.sum(axis=(1, 2))
        p.hand[:], p.pile[:] = self.hands[seat], self.pile
        p.unseen[:] = self.stock + (self.hands - self.known).sum(axis=0) - p.hand + self.known[seat]
        if (partner := partner_of(self.sides, seat)) is not None:
            p.partners[:], p.partner_size[:] = self.known[partner], sizes[partner]
        p.runs[:], p.their_runs[:] = self.runs[ours], self.runs[theirs]
        p.size[:], p.their_size[:] = self.size[ours], self.size[theirs]
        p.wilds[:], p.their_wilds[:] = self.wilds[ours], self.wilds[theirs]
        p.nexts[:], p.lasts[:] = self.known[after].sum(axis=0), self.known[before].sum(axis=0)
        p.next_threw[:], p.last_threw[:] = self.threw[after], self.threw[before]
        p.next_left[:], p.next_size[:], p.last_size[:] = (
            self.left[after],
            sizes[after],
            sizes[before],
        )
        p.short[:], p.their_short[:] = self.short[ours], self.short[theirs]
        p.needs[:], p.their_needs[:] = self.needs[ours], self.needs[theirs]
        p.threes[:], p.their_threes[:] = self.threes[ours], self.threes[theirs]
        p.lead[:], p.frozen[:], p.stock[:] = _leads(self.points)[ours], self.frozen, self.stock_size
        is_threat = (self.short[self.sides,] <= 0) & (np.array(self.sides) != ours)[:, None]
        p.threat[:] = np.where(is_threat, sizes, np.inf).min(axis=0)
        p.threat[~is_threat.any(axis=0)] = 0
        p.players[:], p.draws[:] = self.players, self.draws
        p.canastas[:], p.always_frozen[:] = self.canastas, self.always_frozen
        return p

    def draw(self, seat: int, due: Array) -> None:
        side, due = self.sides[seat], due.copy()
        self.threw[seat] *= FADING**due
        self.left[seat] *= FADING**due
        while (at := np.flatnonzero((due > 0) & (self.stock_size > 0))).size:
            red, at, suits, ranks = self._from_stock(at)
            self.threes[side, red] += 1
            self.points[side, red] += RED_THREE
            self.hands[seat, suits, ranks, at] += 1
            due[at] -= 1

    def play(self, seat: int, at: Array, p: Positions) -> None:
        """Makes the deals `at` agree with positions that the seat has reached."""
        side = self.sides[seat]
        # Whatever left the pile is known to be held, until it is played.
        taken = np.maximum(self.pile[..., at] - p.pile, 0)
        played = self.hands[seat][..., at] + taken - p.hand
        self.known[seat][..., at] = np.maximum(self.known[seat][..., at] + taken - played, 0)
        self.points[side, at] += p.lead - _leads(self.points)[side, at]
        self.hands[seat][..., at], self.runs[side][..., at] = p.hand, p.runs
        self.size[side][..., at], self.wilds[side][..., at] = p.size, p.wilds
        self.short[side, at], self.needs[side, at] = p.short, p.needs
        self.pile[..., at], self.frozen[at] = p.pile, p.frozen

    def margins(self) -> Array:
        """Returns, by side, its lead if the deals ended now."""
        variant = self.variant
        is_earned = (self.short if variant.red_threes_need_canastas else self.needs) <= 0
        plain = RED_THREE * self.threes
        red = np.where(self.threes == 2 * variant.packs, variant.all_red_threes, plain)
        points = self.points - plain + np.where(is_earned, red, -red)
        for seat, side in enumerate(self.sides):
            points[side] -= POINTS @ self.hands[seat].sum(axis=0)
        return _leads(points)

    def _pack(self) -> list[int]:
        places = (
            place_of(card, self.suits) for card in self.variant.pack if card not in RED_THREES
        )
        return [suit * len(RANKS) + rank for suit, rank in places] + [_RED] * 2 * self.variant.packs

    def _from_stock(self, at: Array) -> tuple[Array, Array, Array, Array]:
        """Turns a card in each deal. Returns those with a red three, and the rest with theirs."""
        cards = self._decks[self.numbers[at], self.dealt[at]]
        self.dealt[at] += 1
        suits, ranks = np.divmod(cards[cards != _RED], len(RANKS))
        self.stock[suits, ranks, at[cards != _RED]] -= 1
        return at[cards == _RED], at[cards != _RED], suits, ranks

    def _turn_up(self) -> None:
        """A red three that is turned up freezes the pile, and is then forgotten."""
        at = self.numbers
        while at.size:
            red, at, suits, ranks = self._from_stock(at)
            self.pile[suits, ranks, at] += 1
            self.top[at] = suits * len(RANKS) + ranks
            at = np.concatenate([red, at[ranks >= TWO]])
            self.frozen[at] = 1


def _leads(points: Array) -> Array:
    """Returns each side's points less the mean of the others'."""
    leads: Array = points - (points.sum(axis=0) - points) / (len(points) - 1)
    return leads
