"""Seeded deals of any game, played through its offers and its bots under random house rules."""

from functools import cache
from random import Random

import pytest

from games.engine.deal import DealHistory
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family import GAMES
from tests.harness.moves import on_turn, sent

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

DEALS = 20
MOST_MOVES = 10_000


def likely_offers(deal):
    """Each likely selection, with each of its offers that makes a move."""
    game, view = deal.game, on_turn(deal)
    found = [(cards, o) for cards in game.likely(view) for o in game.offers(view, cards).offers]
    return [(cards, offer) for cards, offer in found if offer.moves]


def _next(deal, chance, care):
    if chance.random() < care:
        return deal.after_move(deal.game.bots["easy"](on_turn(deal), 0))
    _, offer = chance.choice(likely_offers(deal))
    return sent(deal, *offer.moves)


def random_rules(game, players, chance):
    while True:
        rules = game.rules_from({o.name: chance.choice(list(o.values)) for o in game.options})
        if not game.objection(rules, players):
            return rules


@cache
def finished(game):
    """Finished deals, at every number of seats, from careless to careful."""
    deals = []
    for seed in range(DEALS):
        chance = Random(seed)
        players = game.seats[seed % len(game.seats)]
        rules = random_rules(game, players, chance)
        shuffle = Shuffle(f"secret {seed}", "cut")
        standing = MatchScore.opening(Length(target=game.default_target), players)
        deck, dealer = shuffle.deck(game.pack(rules)), chance.randrange(players)
        deal = DealHistory.start(game, Setup(deck, shuffle, dealer, rules, standing))
        while deal.state.outcome is None:
            assert len(deal.moves) < MOST_MOVES, "the deal does not end"
            deal = _next(deal, chance, care=(0, 0.6, 0.9, 1)[seed % 4])
        deals.append(deal)
    return deals


@cache
def positions(game):
    """Every position of those deals in which somebody is on turn."""
    return [position for deal in finished(game) for position in deal.positions()[:-1]]


def some_positions(game, count):
    return Random(count).sample(positions(game), count)
