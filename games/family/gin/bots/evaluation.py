"""How far a hand is from winning, as a cost."""

from collections.abc import Mapping
from typing import NamedTuple

from games.engine.cards import Card
from games.family.gin.bots.weights import Weights
from games.family.gin.card_sets import (
    BIT,
    CardSet,
    each,
    highest,
    in_runs,
    melding_with,
    neighbours,
    paired_ranks,
    same_rank,
    set_of,
    set_ranks,
    value_of,
)
from games.family.gin.deadwood import loose_cards
from games.family.gin.options import USUAL_LIMIT
from games.family.gin.seat_view import SeatView


class Plan(NamedTuple):
    """A discard, and the ten cards that it leaves."""

    cost: float
    card: Card
    kept: CardSet
    loose: CardSet


class HandEvaluator:
    """Values hands in one position. `chances` says how likely each live card is to reach me."""

    def __init__(self, chances: Mapping[CardSet, float], nearness: float, weights: Weights) -> None:
        def blend(early: float, late: float) -> float:
            return early + (late - early) * nearness

        self._chances, self._live, self._weights = chances, sum(chances), weights
        self._sums: dict[CardSet, float] = {}
        self._deadwood = blend(weights.deadwood_early, weights.deadwood_late)
        self._first_ten = blend(weights.first_ten_early, weights.first_ten_late)
        self._loose_card = blend(weights.loose_card_early, weights.loose_card_late)
        self._out = blend(weights.out_early, weights.out_late)
        self._paired_point = blend(weights.paired_point_early, 0)

    def plans(self, view: SeatView) -> list[Plan]:
        hand, plans = set_of(view.hand), []
        for card in view.throwable:
            kept = hand ^ BIT[card]
            loose = loose_cards(kept)
            plans.append(Plan(self.cost(kept, loose), card, kept, loose))
        return plans

    def cost(self, hand: CardSet, loose: CardSet) -> float:
        if not loose:
            return -self._weights.gin
        live, count, deadwood = self._live & ~hand, loose.bit_count(), value_of(loose)
        cost = (
            self._deadwood * deadwood
            + self._first_ten * min(deadwood, USUAL_LIMIT)
            + self._loose_card * count
        )
        if count == 1:
            melded = hand ^ loose
            extensions = neighbours(in_runs(melded)) | set_ranks(melded)
            return cost - self._weights.last_card_out * self._chance_of(extensions & live)
        out = self._out + (self._weights.last_pair_out if count <= 3 else 0)
        cost -= out * self._chance_of(melding_with(loose) & live)
        return cost - self._paired_point * value_of(in_live_pairs(loose, live))

    def cost_after_draw(self, hand: CardSet, cost_now: float) -> float:
        """Returns the average cost after drawing each live card and making a good discard."""
        total = sum(
            chance * min(cost_now, self._cost_of_eleven(hand | card))
            for card, chance in self._chances.items()
        )
        return total / self._chance_of(self._live)

    def chance_of_gin(self, hand: CardSet) -> float:
        return self._chance_of(gin_outs(hand, self._live))

    def _cost_of_eleven(self, hand: CardSet) -> float:
        """Only two discards are worth trying: the highest loose card, and the highest unpaired."""
        loose = loose_cards(hand)
        if loose.bit_count() <= 1:
            return -self._weights.gin
        card = highest(loose)
        cost = self.cost(hand ^ card, loose ^ card)
        unpaired = loose & ~in_live_pairs(loose, self._live & ~hand)
        if not unpaired or unpaired & card:
            return cost
        card = highest(unpaired)
        return min(cost, self.cost(hand ^ card, loose ^ card))

    def _chance_of(self, cards: CardSet) -> float:
        if cards not in self._sums:
            self._sums[cards] = sum(self._chances[card] for card in each(cards))
        return self._sums[cards]


def in_live_pairs(loose: CardSet, live: CardSet) -> CardSet:
    """Returns the loose cards that one more live card would meld."""
    second, third = loose >> 1, loose >> 2
    starts = loose & second & live >> 2 | loose & live >> 1 & third | live & second & third
    return loose & (starts | starts << 1 | starts << 2 | paired_ranks(loose) & same_rank(live))


def gin_outs(hand: CardSet, live: CardSet) -> CardSet:
    """Returns the live cards that would give a hand of ten gin."""
    return sum(
        card
        for card in each(melding_with(hand) & live)
        if any(not loose_cards(hand ^ thrown | card) for thrown in each(hand))
    )
