"""Hints say only what is true of the position."""

import pytest

from games.engine.cards import PACK
from games.engine.melds import arrange
from games.family.rum500.bots import hard, hints
from games.family.rum500.ways import lays_in, ways_to_dig
from tests.harness.moves import on_turn
from tests.harness.positions.rum500 import (
    can_go_out,
    drawn,
    met_in_play,
    position,
    ruinous_dig,
)


def hinted(deal, advise=hints.hint):
    return advise(on_turn(deal), 0)


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        (
            position("AC AD 5S 8H 2D", "AS 3C", others=2),
            "Take 2 cards, down to A♠: you can lay 45 points this turn.",
        ),
        (
            position("8H 9H", "7H 3C", others=13),
            "Take 2 cards, down to 7♥: you can go out this turn.",
        ),
        (position("2C 5D 9S", "JK", jokers="two"), "Take the joker: it can stand for any card."),
        (position("2C 5D 9S", "KH"), "Draw: you could lay no card of the pile."),
        (
            ruinous_dig(),
            "Draw: digging to 2♥ would leave you holding 8 cards.",
        ),
        (
            position("2C 5D", "KH", stock=0),
            "Pass: the stock is empty, and you could lay no card of the pile.",
        ),
        (drawn("7H 8H 9H KS", others=13), "Lay 7♥ 8♥ 9♥: you can go out this turn."),
        (
            drawn("AC AD AS 5H 9D", others=1),
            "Lay A♣ A♦ A♠, for 45 points. Cards in your hand count against you.",
        ),
    ],
)
def test_a_hint_gives_its_reason(deal, reason):
    assert str(hinted(deal).reason) == reason


def test_a_hint_says_when_going_out_would_lose_the_match():
    table = ["AC AD AS", "KC KD KS"]
    deal = drawn("2H 3H 4H 9S", "7D", table=table, known="QH JS TD", others=3, totals=(480, 470))
    assert "would probably lose the match" in str(hinted(deal).reason)


def test_a_beginner_is_never_told_to_hold_back():
    for deal in met_in_play(range(3)):
        turn = on_turn(deal).my_turn
        if turn.has_picked and lays_in(turn):
            assert hinted(deal, hints.beginner_hint).move.startswith("meld")


def _can_lay(turn, card):
    return bool(ways_to_dig(turn._replace(pile=(card,), has_picked=False), 1))


def _unseen(view):
    seen = [*view.hand, *view.pile, *(card for meld in view.melds for card in meld.cards)]
    seen += [card for rival in hard.chooser(view).memory.rivals for card in rival.known]
    pack = view.rules.pack(len(view.hand_sizes))
    return [card for card in PACK if pack.count(card) > seen.count(card)]


def _claims(deal, hint):
    """Some words of each kind of reason, and how to check what they claim."""
    view, values, after = on_turn(deal), dict(hint.reason.values), deal.after(hint.move)
    later = after.view(view.seat).my_turn._replace(has_picked=True)
    gained = after.view(None).laid_points[view.seat] - view.laid_points[view.seat]
    depths = range(1, len(view.pile) + 1)
    return {
        "you can go out": lambda: can_go_out(later),
        "no card of the pile": lambda: not any(ways_to_dig(view.my_turn, n) for n in depths),
        "makes a meld with": lambda: arrange(values["card"] + values["cards"], view.rules.ace),
        ", for %(points)s": lambda: dict(values["points"].values)["count"] == gained,
        "back: nobody": lambda: values["cards"] in [lay.cards for lay in lays_in(later)],
        "have not seen": lambda: values["count"] == sum(_can_lay(later, c) for c in _unseen(view)),
        "no useful partner": lambda: not _can_lay(later, *values["card"]),
    }


@pytest.mark.slow
def test_what_hints_claim_in_play_is_so():
    checked = set()
    for deal in met_in_play(range(12)):
        hint = hinted(deal)
        claims = _claims(deal, hint)
        for words in filter(hint.reason.message.__contains__, claims):
            assert claims[words](), (str(hint.reason), on_turn(deal).my_turn)
            checked.add(words)
    assert checked == set(claims)
