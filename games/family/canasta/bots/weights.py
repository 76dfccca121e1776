"""The numbers behind the hard bot's choices. `python -m tuning` searches for better ones."""

from typing import NamedTuple


class Weights(NamedTuple):
    # A discard's danger: the chance that the next player takes the pile, times what it holds.
    pile_base: float = 3
    pile_card: float = 1
    melded_pair: float = 0.3  # How likely a pair is in a rank that they have melded, against blind.
    shunned_pair: float = 0.4  # And in a rank that they have thrown or refused.
    unopened_pair: float = 0.7  # That they can reach their minimum too.
    feed_canasta: float = 2
    feed_sequence: float = 4
    # What a card is worth keeping.
    pair: float = 1.5
    frozen_pair: float = 0.05  # For each card in the pile.
    triple: float = 2.5
    ours: float = 3
    live: float = 0.1  # For each copy not yet seen.
    points_to_open: float = 0.04
    points_at_risk: float = 0.03
    neighbour: float = 0.6
    near_sequence: float = 1.5
    black_three: float = 0
    wild: float = 8
    spare_wild: float = 1  # Less, for each other wild held.
    freeze_their_sets: float = 0.6
    freeze_our_sets: float = 0.4
    freeze_longer_hand: float = 0.3
    # Melding: a choice is made when its sum is above nothing.
    open_now: float = 8
    open_card: float = 1
    open_pile: float = 0
    hold_frozen: float = 1
    hold_open: float = -1
    hold_pile: float = 0
    new_set: float = 1
    new_set_size: float = 1
    new_set_frozen: float = -1
    new_set_hand: float = 0
    pair_set: float = -1
    pair_set_wilds: float = 0.3
    new_sequence: float = 1
    new_sequence_size: float = 1
    new_sequence_breaks: float = 0.5
    finish: float = 2
    finish_first: float = 2
    finish_wild: float = 1
    finish_natural: float = 0.3
    danger_hand: float = 3  # A rival with the canastas and so few cards may go out next turn.
    danger_stock: float = 1.5  # In rounds.
    # Taking the pile.
    take: float = 0
    take_card: float = 1
    take_wild: float = 3
    take_pair: float = 1
    take_short_hand: float = 0
    # Going out.
    out: float = 0
    out_their_cards: float = 0.2
    out_our_cards: float = 0.2
    out_their_promise: float = 1
    out_our_promise: float = 1
    out_unready: float = 0
    out_stock: float = 0.02


FOR_CANASTA = Weights()
FOR_SAMBA = Weights()
