"""A deal in which seat 0 throws 10♦ from a made 10-J-Q, then J♦ from J-Q-K, and loses by 43."""

from tests.harness.decks import stacked_deck
from tests.harness.positions.gin import opening

HANDS = "TD JD QD 4C 4H 4S 2C 3D 7D 9S", "5S 6S QC 8C 8D 8H AC AD AH KS"
UP, STOCK = "TH", "6C 4D KD 7S"
DECK = stacked_deck(2, HANDS, UP, STOCK)  # Seat 1 deals.
MOVES = (
    *("pass", "pass", "draw", "discard TD", "draw", "discard KS"),
    *("draw", "discard JD", "draw", "knock QC / 5S 6S 7S / 8C 8D 8H / AC AD AH"),
)
THROWS = (3, 7)  # Where the two discards are among the moves.


def broken_runs():
    return opening(*HANDS, up=UP, stock=STOCK).after_all(MOVES)
