"""The numbers behind the hard bot's values. `python -m tuning hand_and_foot` prints them."""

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
    spare_wild: float  # Less, for each other wild held.
    black_three: float
    # What cards cost by standing between the player and the foot.
    slow_single: float
    slow_pair: float
    slow_card: float  # One that could be laid.
    slow_wild: float
    slow_three: float
    hurry: float  # The share of those that counts in the foot.
    hurry_ready: float  # The same, once the side has nearly all its books.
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
    turns_least=2.4,
    turns_lacking=0.35,
    turns_lacking_clean=1.1,
    turns_foot=1.7,
    turns_held=0.4,
    turns_ours=0,
    risk=1.5,
    flow=1.8,
    from_partner=0.6,
    needed_clean=200,
    needed_dirty=60,
    wild_price=90,
    surplus=20,
    place=10,
    place_before_foot=25,
    held_back=0.8,
    held_loose=0.7,
    held_face=0.7,
    pair=50,
    pair_in_foot=50,
    pair_pile=3,
    single=5,
    wild=110,
    spare_wild=10,
    black_three=0,
    slow_single=70,
    slow_pair=100,
    slow_card=30,
    slow_wild=30,
    slow_three=70,
    hurry=0.1,
    hurry_ready=0.7,
    unopened=60,
    foot=150,
    foot_by_meld=60,
    draw=-20,
    draw_in_foot=70,
    feed=40,
    feed_card=20,
    feed_set=15,
    melded_pair=0.5,
    shunned_pair=0.4,
    out=150,
    out_their_sets=0.8,
    out_their_card=35,
    out_their_foot=500,
    out_partner_card=35,
    answer_no=-100,
)
