"""The numbers that the wary bot weighs things by, tuned by self-play. Costs are in turns."""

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
    """How the bot weighs the other players."""

    near_taken: float  # Multiplies the odds that they hold a partner of a card that they took,
    near_thrown: float  # and of one that they threw.
    feeding_meld: float
    feeding_last_meld: float  # One that would put them out.
    short_hand: dict[int, float]  # The danger from an opponent, by the cards that they hold.
    long_hand: float  # The danger from one who holds more, for each card that they took.
    point_in_danger: float  # The extra cost of a loose point, for each unit of danger.
    worth_of_draw: float  # What a discard that cannot be laid must gain, to be taken.
    worth_of_secrecy: float  # In points, as is the next: what holding melds back gains in a turn.
    worth_of_rummy: float
    rummy_fades: float  # How much a rummy's chance falls with each loose card.


# A card in another hand is not quite lost: it may be thrown.
HELD_CARD_STAYS = 0.8
# How much worse it is to be caught with melds when their points would end the match.
MATCH_POINT_STAKES = 1.5

_TEN_CARDS = (
    HandWeights(
        turns=(0, 9.0, 9.9, 10.9, 14.9, 16.7),
        turns_per_extra_card=0.64,
        pace=1.3,
        layoff_pace=1.2,
        drift=0.063,
        prospects=0.022,
        point=0.061,
    ),
    Wariness(
        near_taken=1.2,
        near_thrown=0.51,
        feeding_meld=2.6,
        feeding_last_meld=55.0,
        short_hand={1: 3.0, 2: 1.5, 3: 2.0},
        long_hand=0.064,
        point_in_danger=0.57,
        worth_of_draw=2.5,
        worth_of_secrecy=6.9,
        worth_of_rummy=32.0,
        rummy_fades=0.51,
    ),
)
_SEVEN_CARDS = (
    HandWeights(
        turns=(0, 4.9, 6.2, 6.6, 9.1, 11.1),
        turns_per_extra_card=0.85,
        pace=2.2,
        layoff_pace=2.6,
        drift=0.61,
        prospects=0.01,
        point=0.04,
    ),
    Wariness(
        near_taken=1.1,
        near_thrown=0.13,
        feeding_meld=0.46,
        feeding_last_meld=0.7,
        short_hand={1: 0.8, 2: 0.14, 3: 0.57},
        long_hand=0.011,
        point_in_danger=0.2,
        worth_of_draw=1.1,
        worth_of_secrecy=0.15,
        worth_of_rummy=9.3,
        rummy_fades=1.1,
    ),
)
_SIX_CARDS = (
    HandWeights(
        turns=(0, 6.8, 7.4, 7.8, 9.9, 11.1),
        turns_per_extra_card=0.58,
        pace=1.5,
        layoff_pace=2.6,
        drift=0.2,
        prospects=0.05,
        point=0.11,
    ),
    Wariness(
        near_taken=4.8,
        near_thrown=0.53,
        feeding_meld=0.1,
        feeding_last_meld=1.9,
        short_hand={1: 1.1, 2: 0.16, 3: 0.34},
        long_hand=0.027,
        point_in_danger=0.17,
        worth_of_draw=1.4,
        worth_of_secrecy=2.1,
        worth_of_rummy=7.0,
        rummy_fades=0.8,
    ),
)
# By the number of players.
HARD = {2: _TEN_CARDS, 3: _SEVEN_CARDS, 4: _SEVEN_CARDS, 5: _SIX_CARDS, 6: _SIX_CARDS}
