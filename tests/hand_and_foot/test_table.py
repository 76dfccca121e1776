"""What a seat is shown and offered."""

import pytest

from games.engine.board import DISCARD, FOOT
from games.engine.offers import Selection
from games.family.hand_and_foot.game import HAND_AND_FOOT
from tests.harness.moves import board_of
from tests.harness.positions.hand_and_foot import CLEAN_BOOKS, DIRTY_BOOKS, FOUR_BOOKS, position

DISPLAY = HAND_AND_FOOT.display
KINGS, FIVE_KINGS, BOOK_OF_KINGS = "KC KD KH", "KC KC KD KD KH", "KC KC KD KD KH KH KS"


def answer(deal, selected="", aside=()):
    return DISPLAY.offers(deal.view(0), Selection(tuple(selected.split()), aside))


def why_not(deal, spot, selected="", aside=()):
    return str(DISPLAY.why_not(deal.view(0), Selection(tuple(selected.split()), aside), spot))


def test_a_side_shows_its_books_by_kind_and_what_it_needs():
    ours = f"AC AD 2C / {DIRTY_BOOKS} / JK 2S 2S / {BOOK_OF_KINGS}"
    us, them = board_of(position("4C", ours=ours, number=2, wild_books="required"), None).sides
    assert [(m.tile.ranks, m.tile.wilds, str(m.tile.label)) for m in us.melds] == [
        *(("K", 0, "Clean"), ("10", 2, "Dirty"), ("9", 2, "Dirty")),
        *(("A", 1, "3 of 7"), ("★", 0, "3 of 7")),
    ]
    goals = [(str(goal.label), goal.made, goal.needed) for goal in us.goals]
    assert goals == [("Clean", 1, 2), ("Dirty", 2, 2), ("Wild", 0, 1)]
    assert (str(us.progress), str(us.need)) == ("3 books", "2 more to go out")
    assert str(them.need) == "Needs 90 to open"


@pytest.mark.parametrize(
    ("in_foot", "need"),
    [((1,), "2 feet to pick up"), ((0,), "1 foot to pick up"), ((0, 2), "Can go out")],
)
def test_a_side_with_its_books_still_needs_its_feet(in_foot, need):
    assert str(board_of(position("4C", ours=FOUR_BOOKS, in_foot=in_foot), 1).sides[0].need) == need


def cards_in(value):
    if isinstance(value, tuple):
        return {card for part in value for card in cards_in(part)}
    return {value} if isinstance(value, str) else set()


def test_a_foot_lies_face_down_until_it_is_picked_up_which_is_a_moment():
    deal = position("KS", ours=KINGS, foot="AS AH 8S", pile="TC JD 6D", drawn=True)
    before = board_of(deal, 0)
    assert (before.piles[-1].spot, before.piles[-1].size, before.foot_sizes) == (FOOT, 3, (3,) * 4)
    assert not cards_in((before, answer(deal, "KS"))) & {"AS", "AH", "8S", "TC", "JD"}
    assert why_not(deal, FOOT) == "You pick up your foot when your hand is empty."
    assert str(before.prompt) == "Play your last card, and pick up your foot."
    assert str(answer(deal, "KS").advice) == "Meld these, and pick up your foot."
    assert DISPLAY.moments(deal.view(None)) == []

    deal = deal.after_all(answer(deal, "KS").at("meld").moves)
    assert board_of(deal, 0).cards == ("AH", "AS", "8S")
    assert board_of(deal, 1).foot_sizes == (0, 3, 3, 3)
    assert [(str(m.call), m.seats) for m in DISPLAY.moments(deal.view(None))] == [
        ("In the foot!", (0,))
    ]


def test_a_red_three_tops_its_stack_and_is_discarded_first():
    deal = position("3S 3H 3C KD", ours=KINGS, drawn=True, red_threes="minus_300")
    threes = board_of(deal, 0).hand[-1]
    assert (str(threes.label), threes.cards) == ("threes", ("3C", "3S", "3H"))
    offered = answer(deal, "3C 3H 3S")
    assert offered.at("throw").moves == ("discard 3H",) and "costs 300" in str(offered.advice)
    assert why_not(deal, "meld", "3C 3H 3S") == "Threes are never melded. Discard them."


@pytest.mark.parametrize(
    ("selected", "table", "move"),
    [
        ("KS", {"ours": f"{BOOK_OF_KINGS} / {KINGS}"}, "meld KS on 2"),
        ("KS KS", {"ours": BOOK_OF_KINGS}, "meld KS KS on 1"),
        ("KS KS KS", {"ours": BOOK_OF_KINGS}, "meld KS KS KS"),
        ("KS KS 2C", {"ours": BOOK_OF_KINGS}, "meld 2C KS KS"),
        ("2C", {"ours": f"{CLEAN_BOOKS} / {KINGS}"}, "meld 2C on 3"),
        ("2C 2D JK", {"ours": FIVE_KINGS, "wild_books": "allowed"}, "meld JK 2C 2D"),
        ("KS " * 5, {"ours": FIVE_KINGS}, "meld KS KS KS KS KS on 1"),
        ("KS " * 5, {"ours": FIVE_KINGS, "books": "closed"}, "meld KS KS on 1 / KS KS KS"),
    ],
)
def test_meld_puts_cards_where_they_are_meant(selected, table, move):
    deal = position(f"{selected} 4C 5C", drawn=True, **table)
    assert answer(deal, selected).at("meld").moves == (move,)


@pytest.mark.parametrize(
    ("selected", "table", "reason"),
    [
        ("2C", {"ours": f"{KINGS} / AC AD AH"}, "Choose the meld"),
        ("2C", {"ours": "KC KD 2H"}, "more naturals than wild"),
        ("2C", {"ours": BOOK_OF_KINGS}, "takes naturals, but no wild card"),
        ("KS", {"ours": BOOK_OF_KINGS, "books": "closed"}, "book is closed"),
        ("KS KS KS", {"ours": FIVE_KINGS, "books": "closed"}, "would make 8"),
        ("2C 2D JK", {}, "wild cards alone make no set"),
        ("KS KS 4C", {"ours": CLEAN_BOOKS, "in_foot": (0, 2)}, "one rank"),
    ],
)
def test_a_refused_meld_gives_the_reason(selected, table, reason):
    deal = position(f"{selected} 5C 6C", drawn=True, **table)
    assert not answer(deal, selected).at("meld") and reason in why_not(deal, "meld", selected)


@pytest.mark.parametrize(
    ("hand", "table", "move"),
    [
        ("KS KS KH 4C", {"ours": KINGS}, "take KH KS on 1"),
        ("KS KH 4C", {"ours": BOOK_OF_KINGS}, "take KH KS"),
        ("KS KH KD KD KC 4C", {}, "take KC KD KD KH"),
    ],
)
def test_taking_the_pile_is_one_tap(hand, table, move):
    offered = answer(position(hand, pile="5C 6C KC", **table))
    assert offered.at("take") == offered.at(DISCARD) and offered.at("take").moves == (move,)


@pytest.mark.parametrize(
    ("hand", "table", "note", "reason"),
    [
        ("KS 2C", {"pile": "4C " * 9 + "KC"}, "Take 7", "two natural kings"),
        ("KS KH 4C", {"pile": "4C KC"}, "Take 2", "Lay 20 more"),
        ("KS KH", {"pile": "KC 3H"}, "three is on top", "a three on top"),
        ("KS KH", {"pile": "KC 2H"}, "wild card is on top", "a wild card on top"),
        ("KS KH", {"pile": "KC", "ours": FIVE_KINGS, "books": "closed"}, "Take 1", "no room"),
    ],
)
def test_the_pile_says_what_a_take_gives_and_why_it_is_refused(hand, table, note, reason):
    deal = position(hand, **table)
    assert note in " ".join(map(str, board_of(deal, 0).piles[1].note))
    assert not answer(deal).at(DISCARD) and reason in why_not(deal, DISCARD)


def test_a_first_meld_is_set_aside_and_then_takes_the_pile():
    deal = position("KS KH 9C 9H 2S 4C", pile="4C 5C KC")
    assert "Set groups aside to reach 50" in why_not(deal, "take")
    kings = answer(deal).at(DISCARD).aside
    assert answer(deal, "9C 9H 2S", kings).at("take").moves == ("take KH KS / 2S 9C 9H",)


def test_a_whole_foot_is_shared_out_when_only_one_move_can_go_out():
    ours = f"{DIRTY_BOOKS} / KC KC KD KD KH KH / AC AC AD AD AH AH"
    deal = position("KS AS 5C", ours=ours, drawn=True, in_foot=(0, 2))
    assert str(answer(deal, "KS AS").advice) == "Meld these to go out."
    assert board_of(deal.after_all(answer(deal, "KS AS").at("meld").moves), 0).cards == ("5C",)
    alone = position("KS AS 5C", ours=ours, drawn=True, in_foot=(0,))
    assert "until your partner is in their foot" in why_not(alone, "meld", "KS AS")


@pytest.mark.parametrize(
    ("selected", "spot", "table", "warning"),
    [
        ("2C", "meld-3", {"ours": f"{DIRTY_BOOKS} / {FIVE_KINGS}"}, "needs 2 clean books"),
        ("2C", "meld-1", {"ours": FIVE_KINGS}, None),
        ("2C", "throw", {"ours": KINGS}, "2♣ is wild"),
        ("KS", "throw", {"ours": BOOK_OF_KINGS}, "goes on your meld of kings"),
        ("KS", "throw", {"ours": BOOK_OF_KINGS, "books": "closed"}, None),
        ("KS", "throw", {"theirs": KINGS}, None),
    ],
)
def test_a_slip_is_queried(selected, spot, table, warning):
    caution = answer(position("2C KS 4C 5C", drawn=True, **table), selected).at(spot).caution
    assert warning in str(caution.warning) if warning else caution is None


def test_the_result_can_be_checked_by_hand():
    table = {"ours": FOUR_BOOKS, "theirs": "JK 2C 2D 2H 2S 2S 2S", "wild_books": "allowed"}
    deal = position("4C", drawn=True, in_foot=(0, 2, 3), others="3H 4H", foot="3D AS", **table)
    deal = deal.after("discard 4C")
    they, we = DISPLAY.result(deal.state, 1).detail.sides
    assert [(str(item.label), item.points, item.foot_of) for item in they.items] == [
        ("Wild book", 1500, None),
        ("Cards melded", 170, None),
        ("Left in your hand", -505, None),
        ("Your foot, not picked up", -520, 1),
        ("Left in Seat 3’s hand", -505, None),
    ]
    assert [item.points for item in we.items] == [1000, 600, 100, 350, -505]
    for side in (we, they):
        assert sum(item.points for item in side.items) == deal.state.outcome.points[side.number]
        for item in side.items:
            assert sum(times * value for times, value in item.terms) == abs(item.points)


@pytest.mark.parametrize(
    ("table", "moves", "reason"),
    [
        ({"stock": "8C"}, ["draw", "discard 8C"], "A turn ended with no card left"),
        ({"stock": "3H"}, ["draw"], "Only red threes were left"),
        ({"stock": "", "foot": "3H", "drawn": True}, ["discard 4C"], "A foot held only red threes"),
    ],
)
def test_a_deal_that_nobody_ends_says_why(table, moves, reason):
    ended = position("4C", red_threes="bonus", **table).after_all(moves)
    assert reason in str(DISPLAY.result(ended.state, 0).explanation[0])
