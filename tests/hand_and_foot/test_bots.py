"""The bots are legal and sensible, and mind their partner."""

from random import Random

import pytest

from games.engine.bots import LEVELS
from games.family.common.canastas.moves import discard
from games.family.hand_and_foot.bots import easy
from games.family.hand_and_foot.bots.values import Values
from games.family.hand_and_foot.deal_rules import pack_for
from games.family.hand_and_foot.options import PRESETS
from games.family.hand_and_foot.plans import takes
from tests.harness.moves import played_by
from tests.harness.positions.hand_and_foot import (
    FOUR_BOOKS,
    bot_deals,
    bot_positions,
    dealt,
    position,
)

every_level = pytest.mark.parametrize("level", LEVELS)
KINGS = "KC KD KH"
READY = {"ours": FOUR_BOOKS, "in_foot": (0, 2)}


@every_level
def test_a_bot_asks_a_partner_with_a_large_hand_and_keeps_to_the_answer(level):
    moves, asked = played_by(position(f"{KINGS} 4S", **READY, drawn=True), level)
    assert moves == ["ask"]
    assert played_by(asked.after("yes"), level)[1].state.outcome.winner == 0
    assert played_by(asked.after("no"), level)[1].state.outcome is None


@every_level
def test_a_bot_does_not_ask_a_partner_with_a_small_hand(level):
    deal = position(f"{KINGS} 4S", **READY, drawn=True, others="4H 5H")
    assert played_by(deal, level)[1].state.outcome.winner == 0


@every_level
def test_a_bot_does_not_go_out_unasked_by_a_take_or_from_a_fresh_foot(level):
    assert played_by(position("KS KH", **READY, pile="KC"), level)[1].state.outcome is None
    deal = position("QS", ours=FOUR_BOOKS, in_foot=(2,), drawn=True, foot=KINGS + " KS 4S")
    assert played_by(deal.after("meld QS on 1"), level)[1].state.outcome is None


@every_level
def test_a_partner_who_is_not_in_the_foot_says_no(level):
    asked = position(KINGS, ours=FOUR_BOOKS, in_foot=(0,), drawn=True).after("ask")
    assert played_by(asked, level)[0] == ["no"] == [str(easy.fallback(asked.view(2)))]


@every_level
def test_a_bot_throws_a_red_three_first(level):
    deal = position("3H 3C 9S 8S 7S 5S", ours=KINGS, drawn=True)
    assert played_by(deal, level)[0] == ["discard 3H"]


@every_level
def test_a_bot_finishes_a_clean_book_and_reaches_its_foot(level):
    deal = position("KS KS 4S", ours=f"{KINGS} KC KD", drawn=True)
    view = played_by(deal, level)[1].view(0)
    assert view.is_in_foot(0) and view.melds_of(0)[0].finish == "clean"


@every_level
def test_a_bot_keeps_its_wilds_off_a_clean_book_that_it_needs(level):
    deal = position("2S 4S 5S 6S 7S", ours=f"{KINGS} KC KD KH", drawn=True)
    assert not played_by(deal, level)[1].view(0).melds_of(0)[0].wilds


@every_level
def test_a_bot_makes_the_wild_book_that_the_table_needs(level):
    deal = position(
        "2S 2S JK 4S 5S", ours=f"{KINGS} / 2C 2C 2D 2D", drawn=True, rules=PRESETS[1].rules
    )
    assert played_by(deal, level)[1].view(0).melds_of(0)[1].finish == "wild"


def test_the_hard_bot_leaves_a_pile_of_red_threes_which_easy_takes():
    deal = position("KS KH 4S 5S", ours=KINGS, pile="3H 3D 3H 3C 3D KC")
    assert (played_by(deal, "easy")[0][0], played_by(deal, "hard")[0][0]) == (
        "take KH KS on 1",
        "draw",
    )


def test_the_hard_bot_does_not_end_a_match_that_it_would_lose():
    def goes_out(totals):
        deal = position(KINGS, **READY, drawn=True, others="4H 5H", number=4, totals=totals * 2)
        return played_by(deal, "hard")[1].state.outcome is not None

    assert goes_out((6000, 6000)) and not goes_out((6000, 9500))


def test_no_move_has_a_higher_value_than_the_hard_bots_own():
    """So any move can be graded against it."""
    checked = 0
    for deal in Random(0).sample(bot_positions(), 200):
        view = deal.view(deal.state.turn)
        if view.turn.phase == "answer" or (view.in_foot and not any(view.books_short(view.seat))):
            continue  # It may put manners before points.
        values = Values(view)
        best = values.best()
        others = [easy.choose(view, 0)]
        others += takes(view) if view.turn.phase == "draw" else map(discard, set(view.hand))
        others = [move for move in others if move.kind != "ask"]
        assert max(map(values.of, others)) <= best.value + 1e-6
        assert values.of(best.move) == pytest.approx(best.value)
        checked += 1
    assert checked > 150


def test_bots_finish_deals_by_going_out_and_by_the_stock():
    assert {deal.state.outcome.ending for deal in bot_deals()} == {"out", "stock"}


@every_level
@pytest.mark.parametrize("rules", [preset.rules for preset in PRESETS], ids=["family", "classic"])
def test_a_bot_can_play_a_hand_of_half_the_largest_pack(level, rules):
    hand = " ".join(Random(0).sample([card for card in pack_for(6) if card[0] != "3"], 180))
    deal = position(hand, players=6, drawn=True, number=4, rules=rules)
    assert len(played_by(deal, level)[1].view(0).hand) < 40


@pytest.mark.slow
def test_hard_outscores_easy():
    lead = 0
    for seed in range(40):
        deal = dealt(seed, 2, 1 + seed % 4)
        while deal.state.outcome is None:
            _, deal = played_by(deal, ("easy", "hard")[deal.state.turn])
        lead += deal.state.outcome.points[1] - deal.state.outcome.points[0]
    assert lead > 40 * 300
