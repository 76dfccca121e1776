"""The numbers that the bots weigh things by, tuned by self-play. Costs are in turns."""

from typing import NamedTuple


class HandWeights(NamedTuple):
    """How a bot values its own hand."""

    turns: tuple[float, ...]  # What a typical hand needs to go out, by its loose cards, from 0.
    turns_per_extra_card: float
    pace: float  # The cards that a turn offers, counting the pile.
    layoff_pace: float  # How much more an out counts when it fits the table.
    drift: float  # The chance that a turn with no out reshapes the hand into a typical one.
    prospects: float  # The worth of each live pair that a loose card could meld with.
    point: float  # The cost of a loose point.

    def turns_for(self, loose: int) -> float:
        listed = min(loose, len(self.turns) - 1)
        return self.turns[listed] + (loose - listed) * self.turns_per_extra_card


class Wariness(NamedTuple):
    """How the hard bot weighs the other players."""

    near_taken: float  # Multiplies the odds that they hold a partner of a card that they took,
    near_thrown: float  # and of one that they threw.
    feeding_meld: float
    feeding_last_meld: float  # One that would put them out.
    feeding_layoff: float
    short_hand: dict[int, float]  # The danger from an opponent, by the cards that they hold.
    silent_hand: float  # The danger from one who has laid nothing, for each card that they took.
    point_in_danger: float  # The extra cost of a loose point, for each unit of danger.
    worth_of_draw: float  # What a discard that cannot be laid must gain, to be taken.
    worth_of_secrecy: float  # In points, as is the next: what holding melds back gains in a turn.
    worth_of_rummy: float
    rummy_fades: float  # With each loose card.


# A card in another hand is not quite lost: it may be thrown.
HELD_CARD_STAYS = 0.8
# How much worse it is to be caught with melds when their points would end the match.
MATCH_POINT_STAKES = 1.5

MEDIUM = HandWeights(
    turns=(0, 4.3, 5.1, 7.2, 9.9, 12.0),
    turns_per_extra_card=4.7,
    pace=2.1,
    layoff_pace=0.96,
    drift=0.18,
    prospects=0.17,
    point=0.12,
)

_TEN_CARDS = (
    HandWeights(
        turns=(0, 4.2, 4.8, 6.3, 8.5, 9.7),
        turns_per_extra_card=0.34,
        pace=2.7,
        layoff_pace=1.1,
        drift=0.12,
        prospects=0.023,
        point=0.056,
    ),
    Wariness(
        near_taken=1.0,
        near_thrown=0.44,
        feeding_meld=1.4,
        feeding_last_meld=16.0,
        feeding_layoff=3.9,
        short_hand={1: 7.2, 2: 3.0, 3: 6.3, 4: 0.00088},
        silent_hand=0.2,
        point_in_danger=0.12,
        worth_of_draw=0.94,
        worth_of_secrecy=19.0,
        worth_of_rummy=160.0,
        rummy_fades=1.4,
    ),
)
_SEVEN_CARDS = (
    HandWeights(
        turns=(0, 6.5, 7.4, 8.3, 10.8, 12.8),
        turns_per_extra_card=0.65,
        pace=1.4,
        layoff_pace=2.6,
        drift=0.34,
        prospects=0.015,
        point=0.032,
    ),
    Wariness(
        near_taken=1.3,
        near_thrown=0.32,
        feeding_meld=0.55,
        feeding_last_meld=0.7,
        feeding_layoff=8.0,
        short_hand={1: 0.75, 2: 0.5, 3: 0.5, 4: 0.0032},
        silent_hand=0.00085,
        point_in_danger=0.26,
        worth_of_draw=1.4,
        worth_of_secrecy=0.16,
        worth_of_rummy=6.8,
        rummy_fades=1.8,
    ),
)
_SIX_CARDS = (
    HandWeights(
        turns=(0, 4.1, 4.9, 6.0, 8.5, 9.6),
        turns_per_extra_card=0.88,
        pace=2.3,
        layoff_pace=2.9,
        drift=0.27,
        prospects=0.06,
        point=0.046,
    ),
    Wariness(
        near_taken=3.4,
        near_thrown=0.28,
        feeding_meld=0.066,
        feeding_last_meld=1.9,
        feeding_layoff=1.9,
        short_hand={1: 1.2, 2: 0.42, 3: 0.37, 4: 0.0056},
        silent_hand=0.0023,
        point_in_danger=0.36,
        worth_of_draw=1.8,
        worth_of_secrecy=1.3,
        worth_of_rummy=8.1,
        rummy_fades=1.2,
    ),
)
# By the number of players.
HARD = {2: _TEN_CARDS, 3: _SEVEN_CARDS, 4: _SEVEN_CARDS, 5: _SIX_CARDS, 6: _SIX_CARDS}
