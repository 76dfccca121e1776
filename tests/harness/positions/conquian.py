"""Deals of Conquian with chosen cards, and seat 0 to play."""

from games.engine.deal import DealHistory
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family.conquian.cards import ELEVEN, HAND_SIZE, PACK, set_of
from games.family.conquian.game import CONQUIAN
from games.family.conquian.melds import meldable
from tests.harness.moves import on_turn

HANDS = "5C 5D 5S AS 2S 6H QC KD KH JS", "6D 7D JD 4C 4D 4H 2H 3C 7S QH"
STOCK = "5H QD 3S 4S 7H"
# Seat 0 has 5♣ 5♦ 5♥ 5♠ and A♠ 2♠ 3♠, holds 6♥ Q♣ K♦, and has just turned up 7♥.
TO_BORROW = (
    *("use 5C 5D 5S", "discard KH", "pass", "use 6D 7D JD", "discard 2H", "pass"),
    *("use AS 2S", "discard JS", "pass", "use 4C 4D 4H", "discard 3C", "pass"),
)
# Seat 0 melds nine with the first card, and is then to discard 4♥ or K♣.
NINE = "AC 2C 3C 5D 6D 7D JS QS 4H KC"
MELD_NINE = "use AC 2C 3C 5D 6D 7D JS QS"


def deck_of(hands=HANDS, stock=STOCK):
    """The first card of the stock is the first offer. The pack fills in what is not named."""
    wanted = [hand.split() for hand in (*hands, "")[:2]]
    named = {*stock.split(), *wanted[0], *wanted[1]}
    spare = iter([card for n in range(40) if (card := PACK[n * 13 % 40]) not in named])
    full = [hand + [next(spare) for _ in range(HAND_SIZE - len(hand))] for hand in wanted]
    return (*(card for pair in zip(*full, strict=True) for card in pair), *stock.split(), *spare)


def position(*moves, hands=HANDS, stock=STOCK, outcomes=(), length=None, **rules):
    standing = MatchScore.opening(length or Length(target=3), 2)
    for outcome in outcomes:
        standing = standing.after(outcome)
    setup = Setup(
        deck_of(hands, stock), Shuffle(), 1, CONQUIAN.rulebook.rules_from(rules), standing
    )
    return DealHistory.start(CONQUIAN.rulebook, setup).after_all(moves)


def makes_eleven(deal, move, wanted):
    """Whether these unseen cards are just what the move, and some discard, would leave lacking."""
    view, cards = on_turn(deal), set_of(wanted)
    after = deal.after(move).view(view.seat)
    melded = after.layouts[view.seat].cards | cards
    parts = meldable(melded | after.hand)
    return cards & view.unseen == cards and any(
        part.bit_count() == ELEVEN and part & melded == melded for part in parts
    )
