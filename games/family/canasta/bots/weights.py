"""The numbers behind the hard bot's choices. `python -m tuning` searches for better ones.

They were found by search, so some have the opposite sign to the one that their name suggests.
"""

from typing import NamedTuple


class Weights(NamedTuple):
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
    points_at_risk: float
    black_three: float
    wild: float
    spare_wild: float  # Less, for each other wild held.
    freeze_their_sets: float
    freeze_our_sets: float
    freeze_longer_hand: float
    # From here on, a choice is made when its sum is above nothing. First, whether to open.
    open_now: float
    open_wild: float
    open_pile: float
    # Holding a pair back from a set, to take the pile with.
    hold_frozen: float
    hold_open: float
    hold_ready: float
    hold_pile: float
    # Beginning a set of naturals, and one of a pair and a wild.
    new_set: float
    new_set_size: float
    new_set_frozen: float
    new_set_ready: float
    new_set_others: float  # For each unfinished meld of ours.
    new_set_hand: float
    pair_set: float
    pair_set_ready: float
    pair_set_others: float
    pair_set_wilds: float
    # Finishing a canasta with wilds, and laying wilds for the partner to finish it.
    finish: float
    finish_first: float
    finish_hand: float
    finish_wild: float
    finish_natural: float
    invest: float
    invest_ready: float
    # A ready rival with so few cards is a danger, and with so few more, all is laid at once.
    danger_hand: float
    dump_hand: float
    danger_stock: float  # In rounds.
    # Taking the pile.
    take: float
    take_card: float
    take_ours: float  # For each card that goes on an unfinished set of ours, or is wild.
    take_theirs: float
    take_match: float  # For each other card whose rank I would hold more of.
    take_slows: float  # Less, for each of the rest, once we are ready.
    take_wild: float
    take_pair: float
    take_canasta: float
    take_opening: float
    take_ready: float
    take_short_hand: float
    # Going out.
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
    new_sequence: float = 0
    new_sequence_late: float = 0
    new_sequence_size: float = 0
    new_sequence_breaks: float = 0  # For each card that a set could use.
    reserve: float = 0  # A card is kept out of sets, for a sequence that may reach it.
    reserve_size: float = 0
    reserve_late: float = 0


FOR_CANASTA = Weights(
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
    points_at_risk=-0.03,
    black_three=-3.14,
    wild=9.72,
    spare_wild=0.04,
    freeze_their_sets=-0.42,
    freeze_our_sets=1.36,
    freeze_longer_hand=0.53,
    open_now=12.4,
    open_wild=1.23,
    open_pile=-0.32,
    hold_frozen=-1.03,
    hold_open=-2.2,
    hold_ready=-2.72,
    hold_pile=-0.26,
    new_set=2.73,
    new_set_size=0.61,
    new_set_frozen=-0.67,
    new_set_ready=2.47,
    new_set_others=-0.49,
    new_set_hand=0.14,
    pair_set=-1.33,
    pair_set_ready=3.16,
    pair_set_others=-0.04,
    pair_set_wilds=-0.12,
    finish=3.95,
    finish_first=1.9,
    finish_hand=-0.08,
    finish_wild=-0.02,
    finish_natural=0.3,
    invest=2.2,
    invest_ready=-1.42,
    danger_hand=6.91,
    dump_hand=1.19,
    danger_stock=2.18,
    take=-6.71,
    take_card=0.84,
    take_ours=1.65,
    take_theirs=0.2,
    take_match=0.55,
    take_slows=0.47,
    take_wild=4.95,
    take_pair=-3.48,
    take_canasta=10.95,
    take_opening=1.3,
    take_ready=0.1,
    take_short_hand=2.58,
    out=1.05,
    out_their_cards=0.39,
    out_our_cards=-0.22,
    out_their_promise=0.94,
    out_our_promise=-1.9,
    out_unready=-1.16,
    out_stock=0,
)
FOR_SAMBA = Weights(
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
    points_at_risk=0.02,
    black_three=0.41,
    wild=12.06,
    spare_wild=1.67,
    freeze_their_sets=1.3,
    freeze_our_sets=3.5,
    freeze_longer_hand=0.9,
    open_now=0.18,
    open_wild=0.48,
    open_pile=0.37,
    hold_frozen=-0.27,
    hold_open=-2.85,
    hold_ready=-4.21,
    hold_pile=0.41,
    new_set=9.43,
    new_set_size=3.58,
    new_set_frozen=0.31,
    new_set_ready=-1.26,
    new_set_others=-0.85,
    new_set_hand=-0.07,
    pair_set=-0.34,
    pair_set_ready=3.43,
    pair_set_others=-0.44,
    pair_set_wilds=0.77,
    finish=1.38,
    finish_first=5.39,
    finish_hand=0.59,
    finish_wild=-1.77,
    finish_natural=1.2,
    invest=-1.11,
    invest_ready=-2.52,
    danger_hand=11.14,
    dump_hand=-2.81,
    danger_stock=-1.37,
    take=-12.84,
    take_card=-0.32,
    take_ours=4.39,
    take_theirs=1.69,
    take_match=1.64,
    take_slows=-2.75,
    take_wild=10.51,
    take_pair=-2.56,
    take_canasta=15.62,
    take_opening=-0,
    take_ready=0.71,
    take_short_hand=22.51,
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
    new_sequence=-0.57,
    new_sequence_late=-0.78,
    new_sequence_size=4.04,
    new_sequence_breaks=1.59,
    reserve=1.46,
    reserve_size=1.58,
    reserve_late=-1.48,
)
