"""Jokers, copies and openings: what is refused and why, and what a selection is offered."""

from itertools import combinations
from random import Random

import pytest

from games.engine.cards import JOKER, PACK, joker_as, unnamed
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import Selection
from games.family.common.joker_melds import arrange, extensions, melds_in, readings
from games.family.rummy.game import RUMMY
from tests.harness.decks import dealt, stacked_pack
from tests.harness.moves import board_of, game_of
from tests.harness.tables import terms_of

WILD = {"packs": "two", "jokers": "three", "hand": "thirteen"}
HAND = "7H 8H 8H 9H TH JK JK JK KC KD KS KH AS"


def drawn(hand=HAND, *moves, top="2C", **rules):
    """Seat 0 of two, having drawn the 4♦."""
    deck = stacked_pack(terms_of(rules=WILD | rules, size=2), [hand], top, "4D")
    return dealt(deck, dealer=1, **WILD | rules).after_all(moves or ["draw"])


def answers(deal, cards, spot, aside=()):
    offer = RUMMY.display.offers(deal.view(0), Selection(tuple(cards.split()), aside)).at(spot)
    every = offer.question.answers if offer.question else [offer]
    return ["; ".join(each.moves) or each.aside for each in every]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("meld 7H JK 9H", "say which card the joker is"),
        ("meld KC KD JK=KH", "a joker is not named"),
        ("meld 7H JK=8H JK=9H", "more jokers than other cards"),
        ("meld KC KD KS KH JK", "at most four"),
        ("meld 8H 8H JK", "same card twice"),
        ("meld 7H 8H JK=8H", "same card twice"),
        ("meld 7H TH JK", "no gaps"),
        ("meld 7H KC JK", "one suit"),
        ("meld KS AS JK", "ace is low"),
        ("meld 7H 7H 8H", "You hold 7♥ only once"),
        ("meld 7H 8H 9H / 7H 8H JK=9H", "You hold 7♥ only once"),
        ("meld 7H 8H 9H /", "neither may be empty"),
        ("meld 7H 8H=8H 9H", "Only a joker"),
        ("meld 7H JK=JK 9H", "Only a joker"),
        ("discard JK=8H", "not a card"),
        ("meld 7H 8H 9H; swap 8H 1", "no joker"),
        ("meld 7H 8H 9H; layoff 8H 1", "same card twice"),
        ("meld 7H 8H 9H; layoff JK 1", "say which card the joker is"),
        ("meld 7H 8H JK=9H JK=TH; layoff JK=6H 1", "more jokers"),
        ("meld 7H JK=8H 9H; swap TH 1", "place there: 8♥"),
        ("meld KC KD JK JK; layoff KS 1", "at most four"),
    ],
)
def test_a_refusal_gives_its_cause(moves, reason):
    *legal, last = moves.split("; ")
    with pytest.raises(IllegalMove, match=reason):
        drawn(HAND, "draw", *legal).after(last)


def test_notation_is_forgiven_as_people_type_it():
    assert drawn().in_full("MELD 8h jk = 10♥ 9H/kc kd jk") == "meld 8H JK=TH 9H / KC KD JK"


def test_no_copy_of_a_card_taken_goes_back_unless_nothing_else_is_held():
    deal = drawn("2C 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH", "take")
    assert "just took" in str(refusal(deal.after, "discard 2C"))
    deal = deal.after_all(["meld 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", "discard AH"])
    assert deal.state.hands[0] == ("2C", "2C")
    only_copies = drawn("2C 3H 4H 5H 6H 7H 8H 9H TH JH QH KH 2H", "take")
    assert only_copies.after_all(["meld 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", "discard 2C"])


def test_the_move_list_says_what_a_joker_stands_for():
    deal = drawn(HAND, "draw", "meld 7H JK=8H 9H / KC KD JK", "layoff JK=TH 1")
    laid = deal.state.log[1:]
    assert [str(game_of(deal).display.describe_event(event, 0, ())) for event in laid] == [
        "You melded 7♥ Joker (8♥) 9♥",
        "You melded K♣ K♦ Joker",
        "You laid off Joker (10♥)",
    ]
    assert laid[0].cards == ("7H", JOKER, "9H")


def test_a_swap_wins_the_joker_and_can_be_undone():
    before = drawn(HAND, "draw", "meld 7H JK=8H 9H")
    after = before.after("swap 8H 1")
    assert after.state.melds[0].cards == ("7H", "8H", "9H")
    assert after.state.hands[0].count(JOKER) == 3 and after.after("undo") == before


def test_the_player_picks_the_end_and_between_a_swap_and_a_lay_off():
    assert answers(drawn(), "8H 9H JK", "meld") == ["meld JK=7H 8H 9H", "meld 8H 9H JK=TH"]
    assert answers(drawn(), "7H 9H JK", "meld") == ["meld 7H JK=8H 9H"]
    deal = drawn(HAND, "draw", "meld 7H JK=8H 9H / KC KD JK")
    assert answers(deal, "JK", "meld-1") == ["layoff JK=6H 1", "layoff JK=TH 1"]
    assert answers(deal, "TH JK", "meld-1") == [
        "layoff TH 1; layoff JK=6H 1",
        "layoff TH 1; layoff JK=JH 1",
    ]
    assert answers(deal, "8H", "meld-1") == ["swap 8H 1"]
    assert answers(deal, "KS", "meld-2") == ["swap KS 2", "layoff KS 2"]
    assert RUMMY.display.offers(deal.view(0), Selection()).starred == ("8H", "KH", "KS")
    assert [meld.cards[-1] for meld in board_of(deal, None).melds] == ["9H", "JK=K"]


def test_throwing_a_joker_is_questioned():
    assert RUMMY.display.offers(drawn().view(0), Selection((JOKER,))).at("throw").caution


def test_an_end_that_falls_short_of_the_opening_is_set_aside():
    deal = drawn("8H 9H TH JK 2C 2D 2S", opening="thirty")
    low = ("JK=8H", "9H", "TH")
    assert answers(deal, "9H TH JK", "meld") == [(low,), (("9H", "TH", "JK=JH"),)]
    assert answers(deal, "2C 2D 2S", "meld", (low,)) == ["meld JK=8H 9H TH / 2C 2D 2S"]
    gauge = RUMMY.display.offers(deal.view(0), Selection(("2C", "2D", "2S"), (low,))).gauge
    assert (gauge.value, gauge.selected, gauge.limit) == (27, 6, 30)
    assert "these count 27" in str(
        RUMMY.display.why_not(deal.view(0), Selection((), (low,)), "meld")
    )
    assert board_of(deal, 0).gauge and not board_of(deal.after("meld 8H 9H TH JK=JH"), 0).gauge


@pytest.mark.parametrize("ace", ["low", "high_or_low", "wrap"])
def test_what_is_listed_is_what_the_judge_accepts(ace):
    chance, names = Random(0), [JOKER, *map(joker_as, PACK)]
    narrow = [card for card in PACK if card[0] in "QKA23" and card[1] in "HS"]
    for _ in range(12):
        hand = [*chance.sample(narrow * 2, 6), JOKER]
        for cards in {*combinations(hand, 3), *combinations(hand, 4)}:
            tried = [[name if c == JOKER else c for c in cards] for name in names]
            legal = {arrange(each, ace) for each in tried if not refusal(arrange, each, ace)}
            assert set(readings(cards, ace)) == legal
        for meld in melds_in(hand, ace):
            assert meld in readings(list(map(unnamed, meld)), ace)
            fitting = {c for c in (*PACK, *names) if not refusal(arrange, (*meld, c), ace)}
            assert set(extensions(meld, ace)) == fitting
