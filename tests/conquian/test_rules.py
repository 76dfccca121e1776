from itertools import combinations
from random import Random

import pytest

from games.engine.moves import IllegalMove
from games.engine.state import Outcome
from games.family.conquian.cards import PACK, RANKS, cards_in, set_of
from games.family.conquian.melds import Layout, all_meld, rearranged
from games.family.conquian.state import DRAWN
from tests.harness.moves import board_of
from tests.harness.positions.conquian import MELD_NINE, NINE, TO_BORROW, position

FORCED = (*TO_BORROW, "use 6H", "discard KD")


def is_meld(cards):
    indexes = sorted(RANKS.index(card[0]) for card in cards)
    in_a_row = indexes == list(range(indexes[0], indexes[0] + len(cards)))
    return indexes[0] == indexes[-1] or (in_a_row and len({card[1] for card in cards}) == 1)


def can_be_split(cards):
    """By trying everything."""
    groups = (g for size in range(2, len(cards)) for g in combinations(cards[1:], size))
    return not cards or any(
        is_meld((cards[0], *group)) and can_be_split([c for c in cards[1:] if c not in group])
        for group in groups
    )


@pytest.mark.slow
def test_what_melds_is_what_a_plain_search_finds():
    chance, found = Random(0), set()
    threes = list(filter(is_meld, combinations(PACK, 3)))
    for _ in range(1000):
        cards = sorted(set().union(*chance.sample(threes, chance.randint(1, 5))))[:11]
        assert all_meld(set_of(cards)) == can_be_split(cards), cards
        found.add((len(cards), can_be_split(cards)))
    assert {(3, True), (8, True), (8, False), (11, True), (11, False)} <= found


@pytest.mark.parametrize(
    ("before", "added", "after", "borrowed"),
    [
        ("5C 5D 5H 5S / AS 2S 3S", "6H 7H", "5C 5D 5S / AS 2S 3S / 5H 6H 7H", "5H"),
        ("2D 3D 4D 5D 6D", "7D", "2D 3D 4D 5D 6D 7D", ""),
        ("AD 2D 3D / 5D 6D 7D", "4D", "AD 2D 3D 4D 5D 6D 7D", ""),
        ("6D 7D JD QD", "QC QS", "6D 7D JD / QC QD QS", "QD"),
    ],
)
def test_melds_keep_their_places_and_borrow_no_more_than_they_must(before, added, after, borrowed):
    layout = Layout(tuple(set_of(meld.split()) for meld in before.split("/")))
    layout = rearranged(layout, set_of(added.split()))
    assert " / ".join(" ".join(cards_in(meld)) for meld in layout.melds) == after
    assert " ".join(cards_in(layout.borrowed)) == borrowed


def test_a_card_is_offered_to_each_and_then_is_dead():
    states = [deal.state for deal in position("pass", "pass", "pass").positions()]
    assert [(s.turn, s.turn_number, s.offer, s.phase) for s in states] == [
        (0, 1, "5H", "draw"),
        (1, 2, "5H", "draw"),
        (1, 2, "QD", "draw"),
        (0, 3, "QD", "draw"),
    ]
    assert cards_in(states[-1].dead) == ("5H",)
    assert position("use 5C 5D").state.phase == "discard"


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ((), "use 5C", "5♥ needs at least two of your cards"),
        ((), "use AS 2S", "5♥ makes no set or run with those cards"),
        ((), "use 5C 5D KD", "K♦ would be left out"),
        ((), "use 5C 5C", "5♣ can be used only once"),
        ((), "use 5H 5C 5D", "5♥ is on offer"),
        ((), "use 8H 9H", "You do not hold 8♥"),
        ((), "discard KD", "Use 5♥, or pass"),
        ((), "draw", "That is not a move"),
        (("use 5C 5D",), "pass", "Now discard"),
        (("use 5C 5D",), "undo", "No move can be taken back"),
        (TO_BORROW, "use", "7♥ does not fit your melds by itself"),
        (TO_BORROW, "use 6H 5H", "5♥ is in your melds"),
        (("use 5C 5D", "discard KH", "pass", "pass", "pass"), "discard 5S", "Use 3♠, or pass"),
        (FORCED, "pass", "You must use K♦"),
    ],
)
def test_a_refusal_names_its_cause(moves, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        position(*moves).after(move)


def test_a_meld_of_three_lends_nothing():
    deal = position("use 5C 5D", "discard KH", "pass", "pass", stock="5H 7H")
    with pytest.raises(IllegalMove, match="some are left over"):
        deal.after("use 6H")


def test_without_forcing_any_card_may_be_passed():
    assert "KD" in cards_in(position(*FORCED, "pass", forcing=False).state.dead)


def test_the_deal_is_drawn_only_when_the_last_card_has_been_offered_to_both():
    last = position(*["pass"] * 39)
    assert not last.state.stock and last.state.outcome is None
    assert last.after("pass").state.outcome == DRAWN


@pytest.mark.parametrize(
    ("earlier", "points"),
    [((), 1), ((DRAWN, DRAWN), 3), ((DRAWN, Outcome((0, 2), 1, "turned"), DRAWN), 2)],
)
def test_the_winner_takes_the_points_of_the_drawn_deals_since_the_last_win(earlier, points):
    hand = "AC 2C 3C 4C 4D 5D 6D 7D JS QS"
    deal = position(f"use {hand}", hands=[hand], stock="KS", outcomes=earlier)
    assert deal.state.outcome == Outcome((points, 0), 0, "turned")


def test_ten_melded_and_no_hand_is_not_a_win():
    moves = (MELD_NINE, "discard KC", "pass", "pass", "use", "discard 4H")
    deal = position(*moves, hands=[NINE], stock="KS JD")
    assert deal.state.outcome is None and board_of(deal, 0).hand_sizes[0] == 0
    assert board_of(deal, 0).hand, "a player with no cards still has a hand, and its buttons"
