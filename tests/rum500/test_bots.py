from random import Random

import pytest

from games.engine.cards import JOKER, PACK
from games.family.rum500.bots import easy, hard, melding
from games.family.rum500.bots.memory import recall
from games.family.rum500.moves import parse_move
from tests.harness.moves import on_turn
from tests.harness.positions.rum500 import (
    BOTS,
    drawn,
    finish_turn,
    met_in_play,
    position,
    ruinous_dig,
    shuffled,
)

every_level = pytest.mark.parametrize("level", BOTS)
better_levels = pytest.mark.parametrize("level", ["medium", "hard"])


def choice(deal, level):
    return str(BOTS[level](on_turn(deal), 0))


def test_easy_digs_as_deep_as_it_can_and_lays_everything():
    deal = position("2H 3H 9C 9D 5S", "KS 4H QD 7C 9S", known="8D", others=1)
    moves = finish_turn(deal, "easy").moves
    assert list(map(str, moves)) == ["take 4 / 2H 3H 4H", "meld 9C 9D 9S", "discard QD"]


def test_the_fallback_draws_or_passes():
    assert str(easy.fallback(on_turn(position("2H 3H 9C", "4H")))) == "draw"
    assert str(easy.fallback(on_turn(position("2H 3H 9C", "4H", stock=0)))) == "pass"


@every_level
def test_a_bot_goes_out_against_a_full_hand(level):
    deal = position("7H 8H 9H 9C 9D 6H", "2D 9S", known="AS AD KH KD QS JC", others=12)
    assert finish_turn(deal, level).state.outcome.winner == 0


@every_level
def test_a_bot_keeps_a_last_card_if_it_must(level):
    deal = drawn("7H 8H 9H TH", final_discard=True, others=13)
    assert finish_turn(deal, level).state.outcome.points[0] == 27


@better_levels
def test_a_rich_dig_is_taken_and_a_ruinous_one_is_left(level):
    assert choice(position("AC AD 5S 8H 2D", "AS 3C", others=2), level) == "take 2 / AC AD AS"
    assert choice(ruinous_dig(), level) == "draw"


@better_levels
def test_a_discard_does_not_feed_cards_that_were_seen_taken(level):
    assert choice(drawn("KH QS", "2C", known="KD KS"), level) == "discard QS"
    assert choice(drawn("KH QS", "2C", known="QD QC"), level) == "discard KH"


def test_hard_stays_in_if_going_out_would_lose_the_match():
    def winner(totals):
        table = ["AC AD AS", "KC KD KS"]
        deal = drawn("2H 3H 4H 9S", "7D", table=table, known="QH JS TD", others=3, totals=totals)
        outcome = finish_turn(deal, "hard").state.outcome
        return outcome and outcome.winner

    assert (winner((495, 300)), winner((480, 470))) == (0, None)


def test_a_card_taken_is_remembered_until_it_is_played():
    deal = position("2C 2D 5S 9H", "2H KS QD", draws="3S").after("take 3 / 2C 2D 2H")
    memory = recall(on_turn(deal.after("discard QD")))
    assert [(rival.seat, rival.size, rival.known) for rival in memory.rivals] == [(0, 3, ("KS",))]
    assert memory.unseen.bit_count() == 52 - 7 - 3 - 2


def test_hards_best_line_is_legal_and_it_can_value_any_move():
    for deal in met_in_play(range(4))[::3]:
        chooser = hard.chooser(on_turn(deal))
        best = chooser.choices()[0]
        assert deal.after_all(map(str, best.line))
        move = easy.choose(on_turn(deal), 0)
        assert chooser.after(move).line[0] == move


def test_a_value_is_the_lead_in_points_when_the_deal_ends():
    deal = drawn("7H 8H 9H 2S", table=["2C 3C 4C"], known="KD AS", others=2)
    assert hard.chooser(on_turn(deal)).after(parse_move("meld 7H 8H 9H")).value == 24 - (9 - 25)


def test_the_work_of_a_turn_is_bounded_however_much_could_be_laid(monkeypatch):
    searches, start = [], melding._Search.__init__
    monkeypatch.setattr(
        melding._Search, "__init__", lambda self, *args: searches.append(self) or start(self, *args)
    )
    cards = Random(0).sample(PACK * 2, 60)
    hand, pile = [*cards[:20], JOKER, JOKER], [JOKER, *cards[20:], JOKER]
    finish_turn(position(" ".join(hand), " ".join(pile), players=5, jokers="two"), "hard")
    assert melding._MOST_TRIES < sum(search._tries for search in searches) < 50_000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "rival", "players", "deals"),
    [("medium", "easy", 2, 60), ("hard", "easy", 2, 40), ("hard", "easy", 5, 40)],
)
def test_a_better_level_scores_more(level, rival, players, deals):
    lead = 0
    for seed in range(deals):
        deal, mine = shuffled(seed, players), seed % players
        while deal.state.outcome is None:
            deal = finish_turn(deal, level if deal.state.turn == mine else rival)
        points = deal.state.outcome.points
        lead += points[mine] - (sum(points) - points[mine]) / (players - 1)
    assert lead / deals > 8
