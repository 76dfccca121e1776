import pytest

from games.engine.state import Outcome
from games.family.rummy.bots import hard
from games.family.rummy.bots.card_sets import cards_in
from games.family.rummy.bots.classic import is_classic_table
from games.family.rummy.bots.memory import recall
from games.family.rummy.state import IDLE_TURNS_TO_BLOCK
from tests.harness.decks import dealt, stacked_deck
from tests.harness.moves import on_turn
from tests.harness.positions.rummy import altered, choose_move, finish_turn, handed_over, position

both_levels = pytest.mark.parametrize("level", ["medium", "hard"])
every_level = pytest.mark.parametrize("level", ["easy", "medium", "hard"])
ONE_MELD = "JH QH KH 2C 5D 8S 9C"


@every_level
def test_a_card_that_fits_two_melds_goes_where_the_next_can_follow(level):
    table = ["7C 7D 7S", "4H 5H 6H"]
    deal = position("7H 8H 2C JD", draws="QS", table=table, laid=True, moves=["draw"])
    assert finish_turn(deal, level)[:2] == ["layoff 7H 2", "layoff 8H 2"]


@every_level
def test_takes_a_discard_that_melds_and_leaves_one_that_does_not(level):
    assert finish_turn(position("5H 6H 2C 9D QS", top="7H"), level)[0] == "take"
    assert finish_turn(position("5H 6H 2C 9D QS", top="KC"), level)[0] == "draw"


@both_levels
@pytest.mark.parametrize(
    ("table", "thrown"), [(["7C 8C 9C", "7D 8D 9D"], "9"), (["JC QC KC", "JD QD KD"], "Q")]
)
def test_gives_up_the_pair_whose_cards_are_gone(level, table, thrown):
    deal = position("9S 9H QS", draws="QH", top="2C", table=table, moves=["draw"])
    assert finish_turn(deal, level)[0].startswith(f"discard {thrown}")


def test_medium_lays_a_meld_that_hard_holds_back():
    hand = "AH 2H 3H 7C 7D 9S TS 4D 5D QC"
    other = "2C 3C 8C 8D JD 6H 9H QH 2S 6S"
    deal = position(hand, draws="KD", other=other, moves=["draw"])
    assert finish_turn(deal, "medium")[0] == "meld AH 2H 3H"
    assert finish_turn(deal, "hard")[0].startswith("discard")


def test_hard_lays_when_an_opponent_is_about_to_go_out():
    deal = position(ONE_MELD, draws="4S", other="AD", table=["6C 6D 6H", "TC TD TS"])
    assert "meld JH QH KH" in finish_turn(deal, "hard")


def test_hard_lays_before_sixty_idle_turns_block_the_deal():
    deal = position(ONE_MELD, draws="4S")
    deal = altered(deal, idle_turns=IDLE_TURNS_TO_BLOCK - 2)
    assert finish_turn(deal, "hard")[1] == "meld JH QH KH"


def test_hard_lays_before_the_end_of_the_stock_blocks_the_deal():
    deal = position(ONE_MELD, draws="4S", stock="block")
    deal = altered(deal, stock=deal.state.stock[:2])
    assert finish_turn(deal, "hard")[1] == "meld JH QH KH"


@pytest.mark.parametrize(("taken", "safe"), [("KC KD", "QH"), ("QC QD", "KS")])
def test_hard_keeps_the_card_that_the_next_player_is_collecting(taken, safe):
    deal = position("KS QH 2C 2D", top="7C", draws="AH", other=f"{taken} 4S 8D 9H", moves=["draw"])
    takes = handed_over(taken)
    deal = altered(deal, log=(*takes, *deal.state.log))
    assert str(choose_move("hard", on_turn(deal))) == f"discard {safe}"


def test_a_taken_card_is_remembered_until_it_is_seen_to_leave():
    moves = ["draw", "discard KS", "take", "discard 4S"]
    deal = position("KS QH 2C", draws="AH 3D 7H", other="4S 8D 9H", moves=moves)
    assert cards_in(recall(on_turn(deal)).taken[1]) == ["KS"]
    deal = position(
        "KS QH 2C",
        draws="AH 3D 7H",
        other="4S 8D 9H",
        moves=[*moves, "draw", "discard QH", "draw", "discard KS"],
    )
    memory = recall(on_turn(deal))
    assert cards_in(memory.taken[1]) == []
    assert cards_in(memory.pile) == ["KC", "QH", "4S", "KS"]


def test_easy_throws_its_dearest_card_with_no_partner():
    deal = position("KH KS QD JD 9C 4S", top="AC", draws="2H")
    assert finish_turn(deal, "easy") == ["draw", "discard 9C"]


def among_four(totals=(0, 0, 0, 0), ending=None, **rules):
    """Seat 0 has drawn to a made meld. Each other seat has won a deal with that ending, if any."""
    deck = stacked_deck(4, ["JH QH KH 4C 4D 7S 8S"], "AC", "TD")
    deal = dealt(deck, players=4, dealer=3, **rules)
    outcomes = tuple(Outcome((0,) * 4, seat, ending) for seat in (1, 2, 3) if ending)
    standing = deal.setup.standing._replace(totals=totals, outcomes=outcomes)
    return on_turn(altered(deal, setup=deal.setup._replace(standing=standing)).after("draw"))


def gain_from_holding(view):
    plans = hard.plans(view, hard.evaluator_for(view))
    held, laid = (max(p.worth for p in plans if len(p.line) == moves) for moves in (1, 2))
    return held - laid


def test_hard_is_keener_to_hold_back_from_players_who_are_seen_to_lay():
    assert gain_from_holding(among_four(ending="out")) > gain_from_holding(
        among_four(ending="rummy")
    )


def test_hard_plays_safe_when_it_leads_and_for_a_rummy_when_it_trails():
    assert gain_from_holding(among_four((30, 55, 60, 95))) < gain_from_holding(
        among_four((75, 40, 45, 50))
    )


@pytest.mark.parametrize(
    ("rules", "is_classic"),
    [
        ({}, True),
        ({"scoring": "winner", "stock": "shuffle", "rediscard": True}, True),
        *(({name: True}, False) for name in ("meld_first", "final_discard")),
        ({"rummy_doubles": False}, False),
        ({"ace": "wrap"}, False),
        ({"stock": "block"}, False),
        ({"opening": "thirty"}, False),
    ],
)
def test_the_classic_network_judges_only_the_rules_that_it_learnt(rules, is_classic):
    assert is_classic_table(among_four(**rules)) == is_classic
