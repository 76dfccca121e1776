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
    turns_least=2.5,
    turns_lacking=0.35,
    turns_lacking_clean=1.2,
    turns_foot=1.7,
    turns_held=0.35,
    turns_ours=-0.5,
    risk=1.7,
    flow=1.8,
    from_partner=0.55,
    needed_clean=600,
    needed_dirty=30,
    wild_price=90,
    surplus=8,
    patience=0.89,
    place=0,
    place_before_foot=18,
    held_back=0.6,
    held_loose=0.75,
    held_face=0.6,
    pair=18,
    pair_in_foot=12,
    pair_pile=1,
    single=10,
    wild=150,
    wild_in_foot=150,
    spare_wild=17,
    black_three=0,
    slow_single=75,
    slow_pair=80,
    slow_card=22,
    slow_wild=30,
    slow_three=80,
    hurry=0.2,
    hurry_ready=1.6,
    hurry_waited_for=1.5,
    unopened=50,
    foot=350,
    foot_by_meld=120,
    draw=0,
    draw_in_foot=60,
    feed=100,
    feed_card=28,
    feed_set=25,
    melded_pair=0.55,
    shunned_pair=0.5,
    out=400,
    out_their_sets=0.8,
    out_their_card=40,
    out_their_foot=500,
    out_partner_card=40,
    answer_no=-200,
)
