"""What the moves so far tell one seat about the other hand."""

from math import exp
from typing import NamedTuple

from games.family.gin.bots.weights import Weights
from games.family.gin.card_sets import (
    BIT,
    EVERY_CARD,
    VALUE,
    CardSet,
    each,
    neighbours,
    pairs_for,
    same_rank,
    set_of,
)
from games.family.gin.seat_view import SeatView
from games.family.gin.state import HAND_SIZE

HIGHEST_VALUE = 10


class Memory(NamedTuple):
    unseen: CardSet  # In the stock, or hidden in the opponent's hand.
    taken: CardSet  # What the opponent took from the pile, and still holds.
    refused: CardSet  # Thrown or passed up by the opponent.
    turns: int  # How many turns the opponent has finished.
    lowest_thrown: int

    def nearness(self, weights: Weights) -> float:
        """Returns how near the opponent seems to knocking, from 0 to 1."""
        odds = (
            weights.near
            + weights.near_per_turn * self.turns
            + weights.near_per_card_taken * self.taken.bit_count()
            + weights.near_per_point_lower * (HIGHEST_VALUE - self.lowest_thrown)
        )
        return 1 / (1 + exp(-odds))

    def holdings(self, weights: Weights) -> dict[CardSet, float]:
        """Returns the chance that the opponent holds each card that they might."""
        ranks, beside = same_rank(self.refused), neighbours(self.refused)
        odds = {
            card: exp(
                -weights.above_lowest_thrown * (VALUE[card] > self.lowest_thrown)
                - weights.rank_refused * bool(card & ranks)
                - weights.neighbour_refused * bool(card & beside)
            )
            for card in each(self.unseen)
        }
        hidden = HAND_SIZE - self.taken.bit_count()
        scale = hidden / sum(odds.values())
        # The chances must add up to the number of hidden cards.
        for _ in range(2 if hidden else 0):
            scale *= hidden / sum(scale * one / (1 + scale * one) for one in odds.values())
        chances = {card: scale * one / (1 + scale * one) for card, one in odds.items()}
        return chances | dict.fromkeys(each(self.taken), 1.0)

    def possible_pairs(self, card: CardSet) -> list[CardSet]:
        """Returns the pairs that would meld a card, and that the opponent could be holding."""
        possible = self.unseen | self.taken
        return [pair for pair in pairs_for(card) if pair & possible == pair]


def recall(view: SeatView) -> Memory:
    top = seen = BIT[view.first_card]
    taken = refused = turns = 0
    lowest = HIGHEST_VALUE
    for event in view.log:
        if event.kind == "discard":
            top = BIT[event.cards[0]]
            seen |= top
        if event.seat == view.seat:
            continue
        if event.kind == "take":
            taken |= top
        else:
            refused |= top
        if event.kind == "discard":
            taken &= ~top
            turns += 1
            lowest = min(lowest, VALUE[top])
    return Memory(EVERY_CARD & ~seen & ~set_of(view.hand), taken, refused, turns, lowest)
