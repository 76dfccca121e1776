"""The numbers behind the bots' judgement. `python -m tuning gin` searches for better ones."""

from typing import NamedTuple


class Weights(NamedTuple):
    """An `early` and a `late` weight are blended by how near the opponent seems to knocking."""

    # The cost of a hand.
    deadwood_early: float = 0.45
    deadwood_late: float = 1.99
    first_ten_early: float = -0.27  # Added for each of the first ten points of deadwood.
    first_ten_late: float = 0.58
    loose_card_early: float = 6.69
    loose_card_late: float = 5.68
    # These lower that cost.
    gin: float = 36.16
    out_early: float = 2.42  # For each live card that would meld two loose ones.
    out_late: float = 1.95
    last_pair_out: float = 6.69  # Added when no more than three cards are loose.
    last_card_out: float = 2.07  # For each live card that would extend a meld, with one loose.
    paired_point_early: float = 0.2  # For each point of deadwood in a live pair.

    # Discarding and taking.
    present_early: float = 0.11  # How much a hand counts as it is, not after the next draw.
    feed_late: float = 16.07  # For a discard that the opponent can meld.
    feed_point: float = 1.62
    take_to_meld: float = 1.37  # In favour of the discard over a draw.
    take_to_keep: float = -1.06

    # The odds against the opponent holding a card, as logarithms.
    above_lowest_thrown: float = 0.36
    rank_refused: float = 0.79
    neighbour_refused: float = 0.36
    high_card_returns: float = 1.4  # A high card that they draw tends to be thrown to me.

    # The odds that the opponent is near knocking, as logarithms.
    near: float = -2.45
    near_per_turn: float = 0.34
    near_per_card_taken: float = 1.5
    near_per_point_lower: float = 1.23  # By how far their lowest discard was below ten.

    # The hard bot knocks when these add up to more than nothing.
    knock: float = 0.25
    knock_late: float = 3.03
    knock_per_gin_out: float = -0.92
    knock_per_loose_card: float = 0.99
    knock_per_turn: float = -0.73
    knock_to_win: float = 10.04


TUNED = Weights()
