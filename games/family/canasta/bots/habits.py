"""The fixed numbers behind the medium bot's discards and answers.

They were once found by search, so some have the opposite sign to the one that their name suggests.
"""

from typing import NamedTuple


class Habits(NamedTuple):
    # What the next player would gain by the pile.
    pile_base: float
    pile_card: float
    pile_theirs: float  # More, for each card that goes on a set of theirs, or is wild.
    pile_ours: float
    pile_slows: float  # Less, for each other card, once they could go out.
    feed_canasta: float  # By the length of the set that my discard would join.
    feed_first: float  # The same again, while they lack their canastas.
    # Their chance of taking it, against that of a hand kept blindly.
    with_a_wild: float
    melded_pair: float  # In a rank that they have melded.
    shunned_pair: float  # In a rank that they have thrown or refused.
    unopened_pair: float  # They must reach their minimum too.
    # What a card is worth keeping. "Ready" is once the side has its canastas.
    pair: float
    frozen_pair: float  # For each card in the pile.
    pair_ready: float
    pair_wild: float  # With a wild to meld it.
    triple: float
    ours: float
    their_rank: float
    live: float  # For each copy not yet seen.
    points_to_open: float
    black_three: float
    wild: float
    spare_wild: float  # Less, for each other wild held.
    freeze_their_sets: float
    freeze_our_sets: float
    freeze_longer_hand: float
    # The answer is yes when the sum of these is above nothing.
    out: float
    out_their_cards: float
    out_our_cards: float
    out_their_promise: float
    out_our_promise: float
    out_unready: float
    out_stock: float
    # Sequences, which Canasta lacks.
    feed_sequence: float = 0
    neighbour: float = 0
    near_sequence: float = 0


FOR_CANASTA = Habits(
    pile_base=-6.45,
    pile_card=1.69,
    pile_theirs=2.13,
    pile_ours=0.78,
    pile_slows=0.34,
    feed_canasta=2.33,
    feed_first=1.63,
    with_a_wild=1.65,
    melded_pair=0.39,
    shunned_pair=0.09,
    unopened_pair=0.35,
    pair=0.75,
    frozen_pair=0.02,
    pair_ready=0.76,
    pair_wild=0.81,
    triple=2.05,
    ours=0.77,
    their_rank=-1.64,
    live=-0.03,
    points_to_open=0.11,
    black_three=-3.14,
    wild=9.72,
    spare_wild=0.04,
    freeze_their_sets=-0.42,
    freeze_our_sets=1.36,
    freeze_longer_hand=0.53,
    out=1.05,
    out_their_cards=0.39,
    out_our_cards=-0.22,
    out_their_promise=0.94,
    out_our_promise=-1.9,
    out_unready=-1.16,
    out_stock=0,
)
FOR_SAMBA = Habits(
    pile_base=-3.74,
    pile_card=2.32,
    pile_theirs=2.73,
    pile_ours=0.03,
    pile_slows=-0.31,
    feed_canasta=1.9,
    feed_first=1.57,
    with_a_wild=-0.18,
    melded_pair=0.96,
    shunned_pair=1.01,
    unopened_pair=0.67,
    pair=3.41,
    frozen_pair=0.01,
    pair_ready=-0.67,
    pair_wild=-1.09,
    triple=0.77,
    ours=7.65,
    their_rank=-4.52,
    live=0.3,
    points_to_open=0.11,
    black_three=0.41,
    wild=12.06,
    spare_wild=1.67,
    freeze_their_sets=1.3,
    freeze_our_sets=3.5,
    freeze_longer_hand=0.9,
    out=2.64,
    out_their_cards=0.03,
    out_our_cards=0.19,
    out_their_promise=1.66,
    out_our_promise=-1.22,
    out_unready=1.01,
    out_stock=-0.02,
    feed_sequence=7.8,
    neighbour=1.06,
    near_sequence=3.84,
)
