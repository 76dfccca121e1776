"""The numbers behind the hard bot's values, as printed by this command.

python -m tuning hand_and_foot --rounds 16000 --rate 0.0005 --seed 1
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # The turns that a side needs to go out.
    turns_least: float
    turns_lacking: float  # For each card that its books lack, shared among its players.
    turns_lacking_clean: float  # More, if only one kind of card will do.
    turns_foot: float  # While a foot is not picked up.
    turns_held: float  # Less then, for each card in the hand that is still to be laid.
    turns_ours: float  # More for our own side, which may choose to stay in.
    risk: float  # Of being caught, against the square of the turns that a rival needs.
    # The cards that are still to reach the side.
    flow: float  # In each player's turn.
    from_partner: float  # The share of the partner's hand that is as good as a fresh card.
    # From here on they are points, or shares of points. First, the sets.
    needed_clean: float  # Beyond its bonus, for a book that the side needs to go out.
    needed_dirty: float
    wild_price: float  # For each wild that an unfinished set will use up.
    surplus: float  # For each natural past seven, towards the next book.
    patience: float  # The share that counts of a bonus, for each card that it must wait for.
    place: float  # For each rank of which a single card can be laid.
    place_before_foot: float  # More, for each of the side's feet that is not picked up.
    # Cards kept in the hand.
    held_back: float  # The share that counts of what they would add to a set.
    held_loose: float  # The same, in a rank with no set.
    held_face: float  # The share that counts of their own value.
    pair: float  # It may take a pile.
    pair_in_foot: float
    pair_pile: float  # More, for each card now on the pile.
    single: float
    wild: float
    wild_in_foot: float
    spare_wild: float  # Less, for each other wild held.
    black_three: float
    # What cards cost by standing between the player and the foot.
    slow_single: float
    slow_pair: float
    slow_card: float  # One that could be laid.
    slow_wild: float
    slow_three: float
    hurry: float  # The share of those that counts in the foot.
    hurry_ready: float  # The same, once the side has its books.
    hurry_waited_for: float  # The share that counts then before the foot.
    unopened: float  # Less, for putting off the first meld.
    foot: float  # For picking it up.
    foot_by_meld: float  # More, since the turn goes on.
    # Two cards from the stock.
    draw: float
    draw_in_foot: float
    # What the next player would gain by the pile.
    feed: float
    feed_card: float
    feed_set: float  # For each card in the set of theirs that the discard would join.
    melded_pair: float  # Their chance of a pair in a rank that they have melded, against any other.
    shunned_pair: float  # The same, in a rank that they have thrown or refused.
    # Going out.
    out: float
    out_their_sets: float  # The share that counts of what their unfinished sets promise.
    out_their_card: float
    out_their_foot: float
    out_partner_card: float  # Less.
    answer_no: float


TUNED = Weights(
    turns_least=2.01,
    turns_lacking=0.35,
    turns_lacking_clean=1.35,
    turns_foot=2.23,
    turns_held=0.31,
    turns_ours=-0.42,
    risk=2.29,
    flow=1.58,
    from_partner=0.56,
    needed_clean=588.5,
    needed_dirty=35.03,
    wild_price=76.16,
    surplus=12.24,
    patience=0.85,
    place=20.64,
    place_before_foot=13.74,
    held_back=0.61,
    held_loose=0.77,
    held_face=0.42,
    pair=25.85,
    pair_in_foot=17.41,
    pair_pile=1.78,
    single=14.96,
    wild=185.47,
    wild_in_foot=144.49,
    spare_wild=24.36,
    black_three=-13.66,
    slow_single=75.88,
    slow_pair=55.44,
    slow_card=12.48,
    slow_wild=27.19,
    slow_three=97.33,
    hurry=0.09,
    hurry_ready=1.68,
    hurry_waited_for=1.78,
    unopened=7.59,
    foot=461.31,
    foot_by_meld=203.03,
    draw=32.82,
    draw_in_foot=64.69,
    feed=105.45,
    feed_card=31.38,
    feed_set=17.71,
    melded_pair=0.47,
    shunned_pair=0.59,
    out=303.3,
    out_their_sets=0.84,
    out_their_card=33.97,
    out_their_foot=390.37,
    out_partner_card=41.4,
    answer_no=-208.09,
)
