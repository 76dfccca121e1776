from itertools import combinations

import pytest

from games.engine.cards import PACK, RANKS
from games.engine.melds import arrange, extensions, melds_in
from games.engine.moves import IllegalMove
from games.family.common.joker_melds import layoff_orders

ACES = ("low", "high_or_low", "wrap")


def is_meld(cards, ace):
    try:
        arrange(cards, ace)
    except IllegalMove:
        return False
    return True


@pytest.mark.parametrize(
    ("cards", "ace", "laid"),
    [
        ("9H 7H 8H", "low", "7H 8H 9H"),
        ("7S 7C 7H 7D", "low", "7C 7D 7H 7S"),
        ("3D AD 2D", "low", "AD 2D 3D"),
        ("AD KD QD", "high_or_low", "QD KD AD"),
        ("2D AD KD", "wrap", "KD AD 2D"),
    ],
)
def test_a_meld_lies_in_order(cards, ace, laid):
    assert arrange(cards.split(), ace) == tuple(laid.split())


@pytest.mark.parametrize(
    ("cards", "ace", "reason"),
    [
        ("7H 8H", "low", "at least three"),
        ("7H 8H 9S", "low", "A run needs one suit"),
        ("7H 7S 8H", "low", "A set needs one rank"),
        ("7H 8H TH", "low", "no gaps"),
        ("7H 7H 7S", "low", "same card twice"),
        ("QH KH AH", "low", "The ace is low"),
        ("KH AH 2H", "high_or_low", "cannot go round"),
    ],
)
def test_a_refused_meld_says_why(cards, ace, reason):
    with pytest.raises(IllegalMove, match=reason):
        arrange(cards.split(), ace)


@pytest.mark.parametrize(
    ("meld", "ace", "takes"),
    [
        ("7C 7D 7S", "low", "7H"),
        ("7C 7D 7H 7S", "low", ""),
        ("JH QH KH", "low", "TH"),
        ("JH QH KH", "high_or_low", "AH TH"),
        ("QH KH AH", "high_or_low", "JH"),
        ("AH 2H 3H", "high_or_low", "4H"),
        ("AH 2H 3H", "wrap", "4H KH"),
        (" ".join(rank + "H" for rank in RANKS), "wrap", ""),
    ],
)
def test_what_a_meld_takes(meld, ace, takes):
    assert extensions(tuple(meld.split()), ace) == tuple(takes.split())


@pytest.mark.parametrize("ace", ACES)
@pytest.mark.parametrize("hand", ["AH 2H 3H 4H JH QH KH AC AD AS 3C", " ".join(PACK[:13])])
def test_every_meld_in_a_hand_is_found_once(hand, ace):
    cards = hand.split()
    groups = (group for size in range(3, 14) for group in combinations(cards, size))
    expected = sorted(sorted(group) for group in groups if is_meld(group, ace))
    assert sorted(sorted(meld) for meld in melds_in(cards, ace)) == expected


def test_lay_offs_come_in_an_order_that_works():
    orders = layoff_orders(["9H", "4H", "8H", "JH"], ("5H", "6H", "7H"), "low")
    assert sorted(orders) == [("4H",), ("4H", "8H"), ("4H", "8H", "9H"), ("8H",), ("8H", "9H")]
