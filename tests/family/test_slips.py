"""In every game the table asks before a discard that looks like a slip, and only then."""

import pytest

from games.engine.offers import Selection
from games.family.canasta.game import SAMBA
from tests.harness.moves import game_of
from tests.harness.positions import canasta, conquian, gin, rummy

NINES = "9C 9D 9H"


def of_canasta(hand, **table):
    return canasta.position(hand, drawn=True, **{"ours": NINES} | table)


def of_rummy(hand, **table):
    drawn, _, held = hand.partition(" ")
    return rummy.position(held, top="QC", draws=drawn, moves=["draw"], **table)


def of_conquian(hand):
    return conquian.position("use 5C 5D", hands=[f"5C 5D {hand}"], stock="5H")


def caution(deal, card):
    return game_of(deal).display.offers(deal.view(0), Selection((card,))).at("throw").caution


@pytest.mark.parametrize(
    ("deal", "card", "reason"),
    [
        (of_canasta("2C 5S 7D"), "2C", "2♣ is wild"),
        (of_canasta("JK 2C"), "JK", "Joker is wild"),
        (of_canasta("KC KD KH 5S"), "KD", "part of a meld in your hand: K♣ K♦ K♥"),
        (of_canasta("9S 5S 7D"), "9S", "goes on your meld of nines"),
        (of_canasta("KS 5S", theirs="KC KD KH"), "KS", "could add K♠ to a meld of kings"),
        (of_canasta("5S 6S 7S KD", game=SAMBA), "6S", "in your hand: 5♠ 6♠ 7♠"),
        (of_canasta("8S KD AC", ours="5S 6S 7S", game=SAMBA), "8S", "meld of 5♠ to 7♠"),
        (gin.drawn(gin.SEVEN), "7H", "in your hand: 6♥ 7♥ 8♥ 9♥"),
        (gin.drawn(gin.SEVEN), "QC", "in your hand: Q♣ Q♦ Q♠"),
        (of_rummy("5H 6H 7H KD"), "6H", "in your hand: 5♥ 6♥ 7♥"),
        (of_rummy("5H JK 7H KD", jokers="two"), "5H", "in your hand: 5♥ Joker (6♥) 7♥"),
        (of_rummy("JK 2C KD", jokers="two"), "JK", "can stand for any card"),
        (of_rummy("8H 2C KD", table=["5H 6H 7H"], meld_first=True), "8H", "8♥ fits"),
        (of_conquian("5S AS 2S 3S KD QC 7H 2D"), "5S", "fits your melds"),
        (of_conquian("5S AS 2S 3S KD QC 7H 2D"), "2S", "in your hand: A♠ 2♠ 3♠"),
    ],
    ids=lambda value: value if isinstance(value, str) else value.rulebook.key,
)
def test_it_asks_with_the_reason(deal, card, reason):
    warning, better = caution(deal, card)
    assert reason in str(warning)
    assert not better or deal.after_all(better.moves).state.turn == 0


@pytest.mark.parametrize(
    ("deal", "card"),
    [
        (of_canasta("2C 5S 7D"), "5S"),
        (of_canasta("2C", ours=canasta.CANASTA_OF_QUEENS), "2C"),
        (of_canasta("2C JK"), "2C"),
        (of_canasta("9S 2C"), "9S"),
        (of_canasta("3S 3S 3C 5D"), "3S"),
        (of_canasta("KS 5S", theirs="KC KD KH", pile="2C 4C"), "KS"),
        (of_canasta("5S 6S 6S 7S KD", game=SAMBA), "6S"),
        (gin.drawn(gin.SEVEN), "4S"),
        (of_rummy("5H 6H 7H KD"), "KD"),
        (of_rummy("5H 6H 6H 7H KD", packs="two"), "6H"),
        (of_rummy("2H 3H 4H 5H", opening="thirty"), "5H"),
        (of_rummy("JK JK", jokers="two"), "JK"),
        (of_conquian("5S AS 2S 3S KD QC 7H 2D"), "KD"),
        (of_conquian("5S AS 2S 3S 4S KD KC KH"), "KD"),
    ],
    ids=lambda value: value if isinstance(value, str) else value.rulebook.key,
)
def test_it_does_not_ask_about_a_spare_card_or_when_no_other_is_better(deal, card):
    assert caution(deal, card) is None


def test_a_stack_of_samba_gives_up_the_card_that_no_sequence_needs():
    deal = of_canasta("8H 8S KD", ours="5H 6H 7H", game=SAMBA)
    assert SAMBA.display.offers(deal.view(0), Selection(("8H", "8S"))).at("throw").moves == (
        "discard 8S",
    )
