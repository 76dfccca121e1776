"""Each reason is checked against the deal itself, by the rules alone."""

import re
from itertools import combinations

from games.engine.cards import PACK, read_card
from games.engine.melds import melds_in
from games.family.rummy.hints import hint
from games.family.rummy.moves import TAKE
from games.family.rummy.scoring import hand_value
from tests.bots.positions import (
    altered,
    can_go_out,
    choose_move,
    mixed_positions,
    on_turn,
    position,
)
from tests.rules.legal import legal_moves


def most_laid(deal):
    lays = [move for move in legal_moves(on_turn(deal)) if move.kind in ("meld", "layoff")]
    return max((len(move.cards) + most_laid(deal.after_move(move)) for move in lays), default=0)


def most_laid_without_drawing(deal):
    return most_laid(altered(deal.after_move(TAKE), hands=deal.state.hands))


def can_lay_off(deal, card):
    lays = [move for move in legal_moves(on_turn(deal)) if move.kind in ("meld", "layoff")]
    return any(
        (move.kind, move.cards) == ("layoff", (card,)) or can_lay_off(deal.after_move(move), card)
        for move in lays
    )


def completing(deal, *pair):
    """The cards that make a meld with two others."""
    return [card for card in PACK if melds_in({*pair, card}, deal.state.rules.ace)]


def completing_any_pair(deal, card):
    others = [other for other in deal.state.hands[deal.state.turn] if other != card]
    return {third for other in others for third in completing(deal, card, other)}


def face_up(deal):
    return {*deal.state.pile, *(card for meld in deal.state.melds for card in meld.cards)}


def counts(deal, cards, points):
    return hand_value(cards, deal.state.rules) == int(points)


def is_holding_back(deal):
    return (
        most_laid(deal) > 0 and deal.state.turn not in deal.state.laid_earlier and not deal.can_undo
    )


def is_meld_with_top(deal, names):
    cards = tuple(map(read_card, names.split()))
    hand = on_turn(deal.after_move(TAKE)).hand
    return deal.state.pile[-1] in cards and cards in melds_in(hand, deal.state.rules.ace)


def is_held(deal, name):
    return read_card(name) in deal.state.hands[deal.state.turn]


def is_in_no_meld(deal, card):
    pairs = combinations(set(deal.state.hands[deal.state.turn]) - {card}, 2)
    return not any(melds_in({card, *pair}, deal.state.rules.ace) for pair in pairs)


# Each reason's wording, and what must hold of the deal, the move and the words in brackets.
CLAIMS = {
    r"that empties your hand": lambda d, m: d.after_move(m).state.outcome.winner == d.state.turn,
    r"you can go out this turn": lambda d, m: can_go_out(d.after_move(m)),
    r"taking (\S+) would not let you lay any more cards": lambda d, m, top: (
        read_card(top) == d.state.pile[-1]
        and most_laid(d.after_move(TAKE)) <= most_laid_without_drawing(d)
    ),
    r"it makes the meld (.+)": lambda d, m, names: is_meld_with_top(d, names),
    r"you can add it to a meld on the table": lambda d, m: can_lay_off(
        d.after_move(m), d.state.pile[-1]
    ),
    r"with (\S+) it is one card short of a meld": lambda d, m, other: (
        is_held(d, other) and completing(d, d.state.pile[-1], read_card(other))
    ),
    r"it counts less than (\S+), which you can then throw": lambda d, m, other: (
        is_held(d, other)
        and hand_value(d.state.pile[-1:], d.state.rules)
        < hand_value([read_card(other)], d.state.rules)
    ),
    r"it sheds (\d+) points?, and someone is down to (\d) cards?": lambda d, m, points, size: (
        counts(d, m.cards, points)
        and any(
            len(hand) == int(size)
            for seat, hand in enumerate(d.state.hands)
            if seat != d.state.turn
        )
    ),
    r"it takes (\d+) points? out of your hand": lambda d, m, points: counts(d, m.cards, points),
    r"lay nothing yet, as going out all at once doubles the points": lambda d, m: (
        is_holding_back(d) and d.state.rules.rummy_doubles
    ),
    r"lay nothing yet, so that nobody can add to your cards": lambda d, m: is_holding_back(d),
    r"it pairs with nothing in your hand, and counts (\d+) points?": lambda d, m, points: (
        counts(d, m.cards, points) and not completing_any_pair(d, *m.cards)
    ),
    r"the cards that would complete its pair have been played": lambda d, m: (
        set() < completing_any_pair(d, *m.cards) <= face_up(d)
    ),
    r"it is in no meld yet, and counts (\d+) points?": lambda d, m, points: (
        counts(d, m.cards, points) and is_in_no_meld(d, *m.cards)
    ),
}


def test_every_hint_is_the_hard_bots_move_with_a_short_true_reason():
    unused = set(CLAIMS)
    for deal in mixed_positions(range(30)):
        view = on_turn(deal)
        given, move = hint(view, seed=5), choose_move("hard", view, seed=5)
        assert given.move == str(move)
        reason = str(given.reason)
        assert len(reason) <= 90
        advice, why = reason.removesuffix(".").split(": ")
        assert advice.lower().replace("lay off", "layoff").startswith(move.kind)
        ((wording, match),) = [(w, m) for w in CLAIMS if (m := re.fullmatch(w, why))]
        assert CLAIMS[wording](deal, move, *match.groups()), reason
        unused.discard(wording)
    assert not unused


def test_a_hint_writes_cards_as_the_table_shows_them():
    view = on_turn(position("8H 9H 2C 5D KS", top="TH"))
    assert str(hint(view, 0).reason) == "Take 10♥: it makes the meld 8♥ 9♥ 10♥."


def test_a_hint_lays_off_on_the_run_when_the_next_card_can_follow():
    table = ["7C 7D 7S", "4H 5H 6H"]
    deal = position("7H 8H", draws="QS", table=table, moves=["draw"])
    assert str(hint(on_turn(deal), 0).reason) == "Lay off 7♥ on the run: you can go out this turn."


def test_a_long_run_is_named_by_its_ends():
    deal = position("4H 5H 6H 7H 8H 9H", draws="TH", moves=["draw"])
    assert str(hint(on_turn(deal), 0).reason) == "Meld 4♥ to 10♥: that empties your hand."
