"""Tuning plays by arrays, so it is held to the real rules and the real bot."""

from random import Random

import numpy as np
import pytest

from games.engine.cards import PACK
from games.engine.deal import DealHistory
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family.common.network import learnt
from games.family.gin.bots import hard
from games.family.gin.bots.features import Stakes
from games.family.gin.card_sets import CARD, highest, set_of, value_of
from games.family.gin.deadwood import least_deadwood
from games.family.gin.game import GIN
from games.family.gin.options import HouseRules
from tests.harness.moves import on_turn
from tuning.gin import arrays, deals, learning, scores


def test_arrays_count_as_the_bot_does():
    chance = Random(0)
    close = [card for card in PACK if card[0] in "789TJ"]
    hands = [set_of(chance.sample(cards, 11)) for cards in (PACK, close) for _ in range(200)]
    many = np.array(hands)
    assert arrays.value(many).tolist() == list(map(value_of, hands))
    assert arrays.highest(many).tolist() == list(map(highest, hands))
    assert arrays.value(arrays.loose(many)).tolist() == list(map(least_deadwood, hands))


def test_points_beyond_the_target_are_worth_nothing_more():
    stakes = Stakes(10, 25, my_need=20, their_need=100)
    few, enough, more = scores.worth(np.array([10, 20, 60]), stakes)
    assert 0 < few < enough == more


def judge(name):
    network = learnt(hard.WEIGHTS, name)
    return lambda rows: np.array(network.worths(rows.tolist()))


@pytest.mark.slow
def test_deals_played_in_step_end_as_the_real_bots_do(monkeypatch):
    for name in ("_HASTY", "_SLIPS", "_NOISE"):
        monkeypatch.setattr(deals, name, 0)
    count, standing = 20, MatchScore(Length(target=100), (70, 10))
    stakes = Stakes(*(np.full(count, number) for number in (10, 25, 30, 90)))
    judges = {name: judge(name) for name in learning.INPUTS}
    played = deals.Deals(stakes, judges, np.random.default_rng(0))
    played.play()
    alike = 0
    for bits, points in zip(played.decks.tolist(), played.points, strict=True):
        setup = Setup(tuple(map(CARD.get, bits)), Shuffle(), 1, HouseRules(), standing)
        deal = DealHistory.start(GIN.rulebook, setup)
        while deal.state.outcome is None:
            deal = deal.after_move(hard.choose(on_turn(deal), 0))
        alike += points == deal.state.outcome.points[0] - deal.state.outcome.points[1]
    # The two may settle a tie differently.
    assert alike >= 15
