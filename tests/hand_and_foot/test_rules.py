"""The rules and house rules, one at a time."""

import pytest

from games.engine.moves import LONGEST_MOVE, IllegalMove
from games.family.common.canastas.cards import in_order
from games.family.hand_and_foot.deal_rules import pack_for
from games.family.hand_and_foot.moves import parse_move
from games.family.hand_and_foot.scoring import Score
from tests.harness.positions.hand_and_foot import (
    CLEAN_BOOKS,
    DIRTY_BOOKS,
    FOUR_BOOKS,
    dealt,
    position,
)

KINGS = "KC KD KH"
FIVE_KINGS = f"{KINGS} KS KS"
WILD_BOOK = "2H 2H 2S 2S 2D JK JK"
READY = {"ours": FOUR_BOOKS, "in_foot": (0, 2), "drawn": True}


def refusal(deal, *moves):
    with pytest.raises(IllegalMove) as refused:
        deal.after_all(moves)
    return str(refused.value)


@pytest.mark.parametrize(
    ("players", "cards", "sides"),
    [
        (2, 162, (0, 1)),
        (3, 216, (0, 1, 2)),
        (4, 270, (0, 1, 0, 1)),
        (5, 324, (0, 1, 2, 3, 4)),
        (6, 378, (0, 1, 2, 0, 1, 2)),
    ],
)
@pytest.mark.parametrize(("hand", "size"), [("eleven", 11), ("thirteen", 13)])
def test_the_pack_the_sides_and_the_deal(players, cards, sides, hand, size):
    deal = dealt(1, players, hand=hand)
    deck, state = deal.setup.deck, deal.state
    assert (len(deck), deck.count("JK"), state.terms.sides) == (cards, 2 * players + 2, sides)
    for seat in range(players):
        mine = deck[seat : 2 * size * players : players]
        assert (state.hands[seat], state.feet[seat]) == tuple(
            map(in_order, (mine[:size], mine[size:]))
        )
    assert state.pile + state.stock == deck[2 * size * players :]


@pytest.mark.parametrize(
    ("rule", "minimums"),
    [
        ("from_50", [50, 90, 120, 150, 150]),
        ("from_60", [60, 90, 120, 150, 150]),
        ("from_30", [30, 60, 90, 120, 120]),
    ],
)
def test_the_minimum_goes_by_the_deal(rule, minimums):
    assert [dealt(0, number=n, minimums=rule).view(0).minimum for n in range(1, 6)] == minimums


def test_the_minimum_counts_the_top_card_and_is_never_waived():
    assert "this has 30" in refusal(position(KINGS, drawn=True), f"meld {KINGS}")
    deal = position("AS AH 4S", pile="4C AD")
    assert deal.after("take AS AH").view(0).hand == ("4C", "4S")
    assert "needs 90" in refusal(position("AS AH 4S", pile="4C AD", number=2), "take AS AH")


@pytest.mark.parametrize(
    ("ours", "group", "rules", "reason"),
    [
        (KINGS, "5C 5D 2C", {}, None),
        (KINGS, "5C 2C 2D", {}, "more naturals than wild"),
        (KINGS, "5C 5D 2C 2D", {}, "more naturals than wild"),
        (KINGS, "2C 2D on 1", {}, None),
        (KINGS, "2C 2D on 1", {"wilds": "half"}, "two naturals for each wild"),
        (KINGS, "KS 2C 2D on 1", {"wilds": "half"}, None),
        (KINGS, "3C 3C 3S", {}, "never melded"),
        (KINGS, "3C on 1", {}, "never melded"),
        (KINGS, "5C 5D 6C", {}, "one rank"),
        (KINGS, "KS KS KS", {}, "before you begin another"),
        (KINGS, "KS KS KS KS on 1 / KC KC KC", {}, None),
        (FIVE_KINGS, "KC KC KC on 1", {}, None),
        (FIVE_KINGS, "KC KC KC on 1", {"books": "closed"}, "this would make 8"),
        (FIVE_KINGS, "KC KC 2C on 1", {}, "cannot take a set past seven"),
        (FIVE_KINGS, "KC 2C on 1 / KC on 1", {}, None),
        (CLEAN_BOOKS, "2C on 1", {}, "no wild card"),
        (CLEAN_BOOKS, "QS on 1", {"books": "closed"}, "is closed"),
        (KINGS, "2C 2D JK", {}, "alone make no set"),
        (KINGS, "2C 2D JK", {"wild_books": "allowed"}, None),
        ("2H 2H 2S", "KC on 1", {"wild_books": "allowed"}, "does not go on wild cards"),
        ("2H 2H 2S", "2C 2D JK", {"wild_books": "allowed"}, "before you begin another"),
        (WILD_BOOK, "2C on 1", {"wild_books": "allowed"}, "is closed"),
        (WILD_BOOK, "2C 2D JK", {"wild_books": "allowed"}, None),
    ],
)
def test_what_makes_a_set(ours, group, rules, reason):
    cards = [word for word in group.split() if len(word) == 2 and word != "on"]
    deal = position(" ".join([*cards, "8S", "7S"]), ours=ours, drawn=True, **rules)
    if reason:
        assert reason in refusal(deal, f"meld {group}")
    else:
        assert deal.after(f"meld {group}").view(0).hand == ("8S", "7S")


@pytest.mark.parametrize(("rule", "left"), [("seven", 3), ("five", 5), ("three", 7), ("whole", 0)])
def test_a_take_brings_the_top_of_the_pile(rule, left):
    pile = "4C 5C 6C 7C 8C 9C TC JC QC KC"
    deal = position("KS KH 4S", ours=KINGS, pile=pile, rules={"pile": rule})
    view = deal.after("take KS KH on 1").view(0)
    assert view.pile == tuple(pile.split()[:left])
    assert view.hand == in_order(["4S", *pile.split()[left:-1]])


@pytest.mark.parametrize(
    ("top", "move", "rules", "reason"),
    [
        ("KC", "take on 1", {}, "two natural kings"),
        ("KC", "take KS 2C on 1", {}, "two natural kings"),
        ("KC", "take 5C 5D 2C / KS KH on 1", {}, "two natural kings"),
        ("KC", "take KS KH on 1", {"books": "closed"}, "no room for the top card and a pair"),
        ("KC", "take KS KH on 1", {"pile": "never"}, "never taken"),
        ("KC", "discard KS", {"pile": "never"}, "Draw first."),
        ("KC", "pass", {}, "not a move"),
        ("2D", "take KS KH on 1", {}, "wild card on top"),
        ("3H", "take KS KH on 1", {}, "three on top"),
    ],
)
def test_a_take_is_refused_for_its_real_reason(top, move, rules, reason):
    deal = position("KS KH 5C 5D 2C", ours=FIVE_KINGS, pile=f"4C {top}", rules=rules)
    assert reason in refusal(deal, move)


def test_going_out_needs_each_kind_of_book_and_a_partner_in_the_foot():
    def table(**changes):
        return position(f"{KINGS} 4S", **READY | changes)

    out = (f"meld {KINGS}", "discard 4S")
    assert table().after_all(out).state.outcome.winner == 0
    assert table(players=3, in_foot=(0,)).after_all(out).state.outcome.winner == 0
    assert "until your partner" in refusal(table(in_foot=(0,)), *out)
    assert "need 1 dirty book." in refusal(table(dirty="three"), *out)
    assert "need 2 dirty books." in refusal(table(ours=CLEAN_BOOKS, clean="one"), *out)
    wanting = table(ours=DIRTY_BOOKS, dirty="five", wild_books="required")
    assert "2 clean books, 3 dirty books and 1 wild book." in refusal(wanting, *out)
    assert table(ours=f"{FOUR_BOOKS} / {WILD_BOOK}", wild_books="required").after_all(out)


def test_the_move_that_goes_out_may_make_the_last_book():
    ours = f"{CLEAN_BOOKS} / TC TC TD TD TH 2C 2C / {FIVE_KINGS}"
    deal = position("KC 2C", **READY | {"ours": ours})
    assert deal.after("meld KC 2C on 4").state.outcome.ending == "out"
    assert "keep two cards" in refusal(deal, "meld KC on 4")


def test_a_final_discard_is_asked_only_of_a_player_in_the_foot():
    assert "with a discard" in refusal(
        position(KINGS, **READY, final_discard=True), f"meld {KINGS}"
    )
    deal = position(KINGS, ours=FOUR_BOOKS, drawn=True, final_discard=True)
    assert deal.after(f"meld {KINGS}").view(0).in_foot


def test_asking():
    deal = position(f"{KINGS} 4S 4D", **READY)
    assert "in your foot" in refusal(position(KINGS, drawn=True), "ask")
    assert "before you meld" in refusal(deal, f"meld {KINGS}", "ask")
    assert "said no" in refusal(position(KINGS, **READY), "ask", "no", f"meld {KINGS}")
    assert "already asked" in refusal(deal, "ask", "no", "ask")
    stayed = deal.after_all(["ask", "yes", "discard 4S"])
    assert (stayed.state.sides[0].stayed_in, stayed.state.now.answer) == (1, "")


def test_the_last_card_is_drawn_alone_and_the_deal_ends_with_the_turn():
    deal = position("4S 5S", stock="KC").after("draw")
    assert (deal.view(0).hand, deal.state.outcome) == (("KC", "5S", "4S"), None)
    assert deal.after("discard KC").state.outcome[1:] == (None, "stock")


@pytest.mark.parametrize(
    ("rule", "cost"), [("minus_500", 500), ("minus_300", 300), ("minus_100", 100), ("bonus", 100)]
)
def test_a_sides_score(rule, cost):
    deal = position(
        KINGS,
        **READY | {"ours": f"{FOUR_BOOKS} / {WILD_BOOK}"},
        others="JK 3C",
        foot="3H AS",
        red_threes=rule,
        wild_books="allowed",
    )
    assert deal.after(f"meld {KINGS}").state.scores == (
        Score(3100, 100, 0, 70 + 70 + 90 + 120 + 200 + 30, -55, 0, 0),
        Score(0, 0, 0, 0, -110, -2 * (cost + 20), 0),
    )


def test_red_threes_are_ordinary_cards_unless_they_are_a_bonus():
    table = {"ours": KINGS, "stock": "3H 8C 3D 9C 4C", "pile": "3D KC"}
    assert position("KS KH", **table).after("draw").view(0).new == ("8C", "3H")
    deal = position("KS KH 4S", **table, red_threes="bonus")
    drawn, taken = deal.after("draw").view(0), deal.after("take KS KH on 1").view(0)
    assert (drawn.new, drawn.sides[0].red_threes) == (("9C", "8C"), ("3D", "3H"))
    assert (taken.hand, taken.sides[0].red_threes, taken.stock_size) == (("4S",), ("3D",), 5)
    last = position("4S", stock="3H 3D", red_threes="bonus").after("draw").state
    assert (last.outcome.ending, last.scores[0].red_threes) == ("stock", 200)


def test_no_move_can_be_too_long():
    """Every card of seven packs that can be melded is laid off alone, on a meld of two digits."""
    cards = [card for card in pack_for(6) if card[0] != "3"]
    longest = "meld " + " / ".join(f"{card} on 99" for card in cards)
    assert str(parse_move(longest)) == longest and len(longest) <= LONGEST_MOVE
