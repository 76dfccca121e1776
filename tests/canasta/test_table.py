"""What a seat is shown and offered."""

from random import Random

import pytest

from games.engine.board import DISCARD
from games.engine.offers import AsideGroup, Selection
from games.family.canasta.game import CANASTA, SAMBA
from tests.harness.moves import board_of, game_of
from tests.harness.positions.canasta import (
    CANASTA_OF_QUEENS,
    TWO_CANASTAS,
    bot_deals,
    bot_positions,
    position,
)

NINES = "9C 9D 9H"


def answer(deal, selected="", aside=()):
    return game_of(deal).display.offers(deal.view(0), Selection(tuple(selected.split()), aside))


def why_not(deal, spot, selected="", aside=()):
    return str(
        game_of(deal).display.why_not(deal.view(0), Selection(tuple(selected.split()), aside), spot)
    )


def test_the_hand_is_a_stack_a_rank_with_wilds_first():
    board = board_of(position("3S KH 2C JK JC 2D KS AD JK"), 0)
    assert [" ".join(group.cards) for group in board.hand] == [
        *("JK JK", "2C 2D", "AD", "KH KS", "JC", "3S")
    ]
    assert [len(group.tap) for group in board.hand] == [1, 1, 1, 2, 1, 1]
    assert (board.picking, board_of(position("3S", game=SAMBA), 0).picking) == ("count", "suit")


def test_a_side_shows_its_tiles_and_what_it_needs():
    ours = "KC KD KH 2C / 8D 9D TD JD QD KD AD"
    us, them = board_of(position("4C", ours=ours, game=SAMBA, total=1500), None).sides
    tiles = [(t.ranks, t.suit, t.wilds, t.finish, str(t.label)) for t in (m.tile for m in us.melds)]
    assert tiles == [("8–A", "D", 0, "samba", "Samba"), ("K", "", 1, "", "4 of 7")]
    assert (str(us.progress), str(us.need)) == ("1 canasta", "1 more to go out")
    assert (them.seats, str(them.need)) == ((1, 3), "Needs 90 to open")


@pytest.mark.parametrize(
    ("table", "kind", "reason", "crosswise"),
    [
        ({"pile": "4C JK 5C"}, "frozen", "joker", "JK"),
        ({"pile": "3H 5C"}, "frozen", "red three", "3H"),
        ({"pile": "4C 2C"}, "frozen", "wild card on top", None),
        ({"pile": "2C 3C"}, "frozen", "By a two.*black three on top", "2C"),
        ({"pile": "4C 3C"}, "blocked", "black three on top", None),
        ({"ours": ""}, "frozen", "first meld", None),
        ({"always_frozen": True}, "frozen", "house rule", None),
        ({}, "open", "takes it", None),
    ],
)
def test_the_pile_says_whether_it_is_frozen_and_why(table, kind, reason, crosswise):
    pile = board_of(position("4C 4D", **{"ours": NINES} | table), 0).piles[1]
    assert (pile.note.kind, pile.crosswise) == (kind, crosswise)
    assert all(part in str(pile.note.reason) for part in reason.split(".*"))


@pytest.mark.parametrize(
    ("hand", "table", "move"),
    [
        ("4D 4H 5S", {"pile": "5C 9S"}, "take on 1"),
        ("9S 9H 5S 6S", {"pile": "2C 9S"}, "take 9H 9S on 1"),
        ("KS JK 2C 5S", {"pile": "5C KH"}, "take KS 2C"),
        ("AS AH KS KH KD", {"pile": "5C AC", "ours": ""}, "take AH AS"),
        ("KS KH QS QH QD 4C", {"pile": "5C KC", "ours": ""}, "take KH KS / QD QH QS"),
        ("4D 4H", {"pile": "5C 7S", "ours": "4S 5S 6S", "game": SAMBA}, "take on 1"),
    ],
)
def test_taking_the_pile_is_one_tap(hand, table, move):
    offered = answer(position(hand, **{"ours": NINES} | table))
    assert offered.at("take") == offered.at(DISCARD) and offered.at("take").moves == (move,)


@pytest.mark.parametrize(
    ("hand", "table", "missing"),
    [
        ("9S 2C 5S", {"pile": "2C 9S"}, "two natural nines"),
        ("KS 5S 6S", {"pile": "5C KH"}, "two kings from your hand, or one and a wild"),
        ("KS KH 6S 7S", {"pile": "5C KC", "ours": ""}, "20 more"),
    ],
)
def test_a_refused_take_says_what_is_missing(hand, table, missing):
    deal = position(hand, **{"ours": NINES} | table)
    assert not answer(deal).at(DISCARD) and missing in why_not(deal, DISCARD)


def test_a_first_meld_is_set_aside_and_counted_and_then_takes_the_pile():
    deal = position("KS KH 9C 9H 2S 6C 6D 6H 6S AH AD 3S", pile="4C 5C KC", total=1500)
    kings = answer(deal).at(DISCARD)
    assert (kings.moves, kings.aside) == ((), (("KH", "KS"),))
    aside = answer(deal, "9C 9H 2S", kings.aside).at("aside").aside
    waiting = answer(deal, "", aside)
    assert waiting.aside == (AsideGroup(("KH", "KS"), 30, "KC"), AsideGroup(aside[1], 40))
    assert str(waiting.advice) == "20 more to take the pile." and not waiting.at("take")
    assert "20 more" in why_not(deal, "take", "", aside)
    sixes = answer(deal, "6C 6D 6H 6S", aside)
    assert (sixes.gauge.value, sixes.gauge.selected, sixes.gauge.limit) == (70, 20, 90)
    assert sixes.at("take").moves == ("take KH KS / 2S 9C 9H / 6C 6D 6H 6S",)


def test_a_wild_joins_a_group_that_is_aside():
    deal = position("KS KH KD 2S 4C 5C", drawn=True)
    aside = answer(deal, "KS KH KD").at("aside").aside
    assert answer(deal, "2S", aside).at("meld").moves == ("meld KD KH KS 2S",)
    assert "not been melded" in str(answer(deal, "4C", aside).at("throw").caution.warning)


def test_a_whole_hand_is_shared_out_when_only_one_move_can_go_out():
    ours = "KC KC KD KD KH KH / QC QC QD QD QH QH"
    deal = position("KS QS", ours=ours, drawn=True, players=2)
    assert not answer(deal, "KS").at("meld")
    assert deal.after(*answer(deal, "KS QS").at("meld").moves).state.outcome.winner == 0


def test_a_stack_discards_one_and_slips_are_queried():
    deal = position("5S 5H 2C 4C", ours=CANASTA_OF_QUEENS, drawn=True)
    assert answer(deal, "5S 5H").at("throw").moves in (("discard 5H",), ("discard 5S",))
    assert not answer(deal, "5S 4C").at("throw")
    assert "200 less" in str(answer(deal, "2C").at("meld-1").caution.warning)
    assert "costs 100" in str(answer(deal.after_all(["ask", "yes"]), "4C").at("throw").caution[0])


def test_the_tray_keeps_its_buttons_and_the_others_are_on_the_felt():
    def buttons(deal, seat=0):
        shown = board_of(deal, seat).buttons
        return [" ".join(b.spot for b in shown if b.apart == apart) for apart in (False, True)]

    deal, tray = position("4C 4D"), "draw take meld throw ask"
    assert buttons(deal) == buttons(deal.after("draw")) == [tray, "aside"]
    assert buttons(deal.after_all(["draw", "ask"]), 2) == [tray, "aside yes no"]
    assert buttons(position("4C 4D", ours=NINES, stock="")) == [tray, "pass"]
    assert buttons(position("4C 4D", ours=NINES, players=2)) == ["draw take meld throw", ""]


def test_a_hand_of_forty_has_few_likely_selections():
    pack = [
        card
        for card in SAMBA.rulebook.pack(SAMBA.rulebook.rules_from({}), 4)
        if card not in ("3D", "3H")
    ]
    deal = position(" ".join(Random(0).sample(pack, 40)), ours=TWO_CANASTAS, drawn=True, game=SAMBA)
    assert 12 < len(SAMBA.display.likely_selections(deal.view(0))) <= 15


@pytest.mark.slow
def test_any_selection_and_any_groups_get_legal_offers_or_a_reason():
    chance, offered = Random(0), 0
    for deal in chance.sample(bot_positions(), 600):
        game, view, board = (
            game_of(deal),
            deal.view(deal.state.turn),
            board_of(deal, deal.state.turn),
        )
        stacks = [group.cards for group in board.hand]
        picked = [sum(chance.sample(stacks, min(len(stacks), n)), ()) for n in (0, 1, 1, 2, 14)]
        for selected in picked:
            aside = tuple(chance.sample(picked, chance.choice((0, 0, 1, 2))))
            found = game.display.offers(view, Selection(selected, aside))
            for offer in found.offers:
                offered += len(deal.after_all(offer.moves).moves) > len(deal.moves)
            spots = [thing.spot for thing in (*board.piles, *board.melds, *board.buttons)]
            for spot in spots:
                reason = game.display.why_not(view, Selection(selected, aside), spot)
                assert found.at(spot) or "Nothing can" not in str(reason)
            assert "Nothing can" in str(game.display.why_not(view, Selection(), "meld-x"))
    assert offered > 1000


def cards_in(value):
    if isinstance(value, tuple):
        return {card for part in value for card in cards_in(part)}
    return {value} if isinstance(value, str) else set()


def test_no_board_offer_or_hint_names_the_partners_hand_or_the_buried_pile():
    deal = position("9S 9H 5S 6S", ours=NINES, pile="TC 2C JD 9S", others="AC AD AH")
    for seat in (0, 1, None):
        shown = cards_in(board_of(deal, seat))
        assert "2C" in shown and not shown & {"TC", "JD"} and ("AC" in shown) == (seat == 1)
    view = deal.view(0)
    told = (
        CANASTA.display.offers(view, Selection()),
        CANASTA.bots.hint(view, 0),
        view._replace(log=()),
    )
    assert not cards_in(told) & {"TC", "JD", "AC"}


def test_the_result_can_be_checked_by_hand():
    for deal in bot_deals():
        sides = game_of(deal).display.result(deal.state, 1).detail.sides
        assert 1 in sides[0].seats
        for side in sides:
            points = deal.state.outcome.points[side.seats[0]]
            assert sum(item.points for item in side.items) == side.points == points
            for item in side.items:
                assert sum(times * value for times, value in item.terms) == abs(item.points)
            melded = [item.points for item in side.items if str(item.label) == "Cards melded"]
            assert sum(melded) == sum(side.meld_values)
