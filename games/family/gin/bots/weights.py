"""The numbers behind the bots' judgement. `python -m tuning gin` searches for better ones."""

from typing import NamedTuple


class Weights(NamedTuple):
    """An `early` and a `late` weight are blended by how near the opponent seems to knocking."""

    # The cost of a hand.
    deadwood_early: float = 0.77
    deadwood_late: float = 2.2
    first_ten_early: float = -0.56  # Added for each of the first ten points of deadwood.
    first_ten_late: float = 1.0
    loose_card_early: float = 6.44
    loose_card_late: float = 5.74
    # What is taken off it.
    gin: float = 34.71
    out_early: float = 2.1  # For each live card that would meld two loose ones.
    out_late: float = 1.43
    last_pair_out: float = 6.8  # Added when no more than three cards are loose.
    last_card_out: float = 1.99  # For each live card that would extend a meld, with one loose.
    paired_point_early: float = 0.4  # For each point of deadwood in a live pair.

    # Discarding and taking.
    present_early: float = 0.48  # How much a hand counts as it is, not after the next draw.
    feed_late: float = 14.4  # For a discard that the opponent can meld.
    feed_point: float = 1.56
    take_to_meld: float = 3.21  # In favour of the discard over a draw.
    take_to_keep: float = 1.67

    # The odds against the opponent holding a card, as logarithms.
    above_lowest_thrown: float = 0.19
    rank_refused: float = 0.72
    neighbour_refused: float = 0.33
    high_card_returns: float = 1.08  # A high card that they draw tends to be thrown to me.

    # The odds that the opponent is near knocking, as logarithms.
    near: float = -2.31
    near_per_turn: float = 0.28
    near_per_card_taken: float = 1.26
    near_per_point_lower: float = 0.99  # By how far their lowest discard was below ten.

    # The hard bot knocks when these add up to more than nothing.
    knock: float = 1.69
    knock_late: float = 1.51
    knock_per_gin_out: float = -0.94
    knock_per_loose_card: float = 0.76
    knock_per_turn: float = -0.64
    knock_to_win: float = 7.89


TUNED = Weights()
