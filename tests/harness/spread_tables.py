"""Tables of 500 Rum with a chosen pile, reached by real play."""

from games.engine.cards import PACK
from tests.harness.crowded_tables import LONG_NAMES
from tests.harness.decks import stacked_pack
from tests.harness.tables import TableDriver, person


def with_pile(hand, pile, *, seats=2, laid=(), hands=(), rules=(), **terms):
    """Seat 0 is to draw. Everyone has thrown what they drew, so the pile has a card for each turn.

    `hands` are those of the other seats, and `laid` has what each seat melds in its first turn.
    """
    users = [person(name) for name in LONG_NAMES[:seats]]
    game = TableDriver(users=users, game="rum500", rules={"hand": "seven", **dict(rules)}, **terms)
    first, *thrown = pile.split()
    assert len(thrown) % seats == 0
    game.rig_deck(stacked_pack(game.table.terms, [hand, *hands], first, " ".join(thrown)))
    for turn, card in enumerate(thrown):
        melds = [f"meld {groups}" for groups in laid[turn : turn + 1] if groups]
        game.move("draw", *melds, f"discard {card}")
    return game


def cards_but(count, *taken):
    """Returns so many cards of one pack that are none of these, in an order with few melds."""
    spare = [card for n in range(52) if (card := PACK[n * 15 % 52]) not in " ".join(taken).split()]
    return " ".join(spare[:count])


def long_pile():
    """Two players, two melds, and 31 cards in the pile, with the seven of hearts at the bottom."""
    hand, theirs = "8H 9H QC QD QS 2C KD", "3S 4S 5S JS 2D 4C TD"
    pile = f"7H {cards_but(30, hand, theirs, '7H')}"
    return with_pile(hand, pile, hands=[theirs], laid=["QC QD QS", "3S 4S 5S"], clock=120)


def six_with_many_melds(pile=31):
    """Ten melds, with cards of every seat in a long run, and a joker in two."""
    laid = [
        "3S 4S 5S / QC QD QS",
        "6S on 1 / 8C 8D JK / 2H 3H 4H",
        "7S JK=8S on 1 / QH on 2 / KC KD KH",
        "9S on 1 / 9D TD JD / 5C 5D 5H",
        "TS JS on 1 / AC AD AH / 5H on 4",
        "2S on 1 / 6C 7C 8C / JC JH JS",
    ]
    hands = [
        " ".join(word[:2] for word in groups.split() if len(word) > 1 and word != "on")
        for groups in laid
    ]
    mine = f"{hands[0]} 8H 9H 2C KS"
    thrown = f"7H {cards_but(pile - 1, '7H 5H 8C JS')}"
    rules = {"hand": "ten", "jokers": "two"}
    return with_pile(mine, thrown, seats=6, hands=hands[1:], laid=laid, rules=rules, clock=120)
