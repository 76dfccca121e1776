import pytest

from games.engine.bots import LEVELS
from games.engine.cards import PACK
from games.engine.melds import melds_in
from games.engine.options import Length
from games.engine.simulation import Entrant, play_match
from games.family.gin.bots.hard import HardBot
from games.family.gin.bots.memory import recall
from games.family.gin.card_sets import cards_in
from games.family.gin.deadwood import best_arrangement
from games.family.gin.game import GIN
from tests.harness.moves import on_turn
from tests.harness.positions.gin import GIN_HAND, SEVEN, drawn, idle, opening, played

every_level = pytest.mark.parametrize("level", LEVELS)


def move_of(level, deal, seed=0):
    return GIN.bots.levels[level](on_turn(deal), seed)


def test_easy_is_the_baseline():
    for deal in played(30, ("easy", "easy")):
        for before, move in zip(deal.positions(), deal.moves, strict=False):
            view = on_turn(before)
            if view.stage in ("offer", "draw"):
                melds = melds_in((*view.hand, view.top_discard), "low")
                assert (move.kind == "take") == any(view.top_discard in meld for meld in melds)
            elif move.cards:
                left = {c: best_arrangement(set(view.hand) - {c}).points for c in view.throwable}
                assert left[move.cards[0]] == min(left.values())
                assert (move.kind == "knock") == (min(left.values()) <= view.limit)


def test_easy_breaks_ties_by_the_seed():
    deal = drawn("6H 7H 8H QC JD TS AC 2D 4S 5D")
    thrown = [move_of("easy", deal, seed).cards[0] for seed in range(40)]
    assert set(thrown) == {"QC", "JD", "TS", "KD"}
    assert thrown == [move_of("easy", deal, seed).cards[0] for seed in range(40)]


@every_level
def test_gin_is_found_when_one_card_fits_a_set_and_a_run(level):
    deal = drawn("6H 7H 8H 6C 6D 6S QC QD QS QH")
    assert deal.after(str(move_of(level, deal))).state.outcome.ending == "gin"


@every_level
def test_a_card_that_gives_gin_is_taken_and_big_gin_is_claimed(level):
    assert move_of(level, opening("6H 7H 8H 9H QC QD QS 2C 3C KS", up="4C")).kind == "take"
    deal = drawn(GIN_HAND, stock="QH", big_gin=True)
    assert deal.after(str(move_of(level, deal))).state.outcome.ending == "big_gin"


def test_medium_keeps_a_live_pair_that_easy_breaks():
    deal = drawn("2H 3H 4H 9S TS 8D AC 6C 4D 7H", "KH KC JH TD 9C 5D 7D 5C 3D AS", stock="2S")
    assert move_of("easy", deal).cards == ("TS",)
    assert move_of("medium", deal).cards == ("8D",)


NEARLY_GIN = "6H 7H 8H 4D 5D 6D 2C 3C 4C AH"
OTHERS = "KH KC JS TD 9C 8S QD 6S 3H AS"


def test_hard_plays_on_for_gin_until_the_deal_is_nearly_void():
    deal = drawn(NEARLY_GIN, OTHERS)
    assert move_of("medium", deal).kind == "knock"
    assert move_of("hard", deal).kind == "discard"
    assert move_of("hard", idle(deal, 28)).kind == "knock"


def test_hard_knocks_sooner_when_that_should_win_the_match():
    assert move_of("hard", drawn(NEARLY_GIN, OTHERS)).kind == "discard"
    assert move_of("hard", drawn(NEARLY_GIN, OTHERS, totals=(95, 0))).kind == "knock"


def test_the_other_hand_is_remembered():
    deal = opening(SEVEN).after_all(["pass", "take", "discard KH", "draw", "discard KD"])
    memory = recall(deal.after_all(["draw", "discard JS"]).view(0))
    assert cards_in(memory.taken) == ("5S",)
    assert set(cards_in(memory.thrown)) == {"KH", "JS"}
    assert cards_in(memory.passed) == ("KD",)
    assert set(cards_in(memory.unseen)) == set(PACK) - {*SEVEN.split(), "5S", "KH", "KD", "JS"}


def test_hard_fears_for_a_card_near_one_taken_and_not_for_one_like_a_discard():
    deal = opening("6S KS 2C 3C 4C 9H 9D JH AD 7C", "KH KC JS TD 9C 8S 7D 5C 3H AS", stock="QH")
    bot = HardBot(on_turn(deal.after_all(["pass", "take", "discard KH", "draw"])))
    assert bot.risk("6S") > bot.risk("7C") > bot.risk("KS")


def test_hard_lets_a_deal_be_void_rather_than_risk_an_undercut():
    deal = idle(drawn(SEVEN), 28)
    assert move_of("medium", deal).kind == "knock"
    assert deal.after_move(move_of("hard", deal)).state.outcome.ending == "void"


@pytest.mark.parametrize("weaker", ["easy", "medium"])
@pytest.mark.slow
def test_hard_wins_most_matches(weaker):
    entrants = [Entrant("hard"), Entrant(weaker)]
    for number in range(16):
        play_match(
            GIN, entrants, GIN.rulebook.rules_from({}), Length(target=100), seed=1, number=number
        )
    assert entrants[0].win_rate > 0.5
