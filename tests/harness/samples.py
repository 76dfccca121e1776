"""Seeded deals of any game, played through its offers and its bots under random house rules."""

from functools import cache
from random import Random

import pytest

from games.engine.deal import DealHistory
from games.engine.offers import Selection
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family import GAMES
from tests.harness.moves import game_of, on_turn, sent

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

DEALS = 20
MOST_MOVES = 10_000


def likely_offers(deal):
    """Each likely selection, with each of its offers that makes a move."""
    game, view = game_of(deal), on_turn(deal)
    found = [
        (cards, o)
        for cards in game.display.likely_selections(view)
        for o in game.display.offers(view, Selection(cards)).offers
    ]
    return [(cards, offer) for cards, offer in found if offer.moves]


def _next(deal, chance, care):
    if chance.random() < care:
        return deal.after_move(game_of(deal).bots.levels["easy"](on_turn(deal), 0))
    _, offer = chance.choice(likely_offers(deal))
    return sent(deal, *offer.moves)


def random_rules(game, players, chance):
    while True:
        rules = game.rulebook.rules_from(
            {o.name: chance.choice(list(o.values)) for o in game.rulebook.options}
        )
        if not game.rulebook.objection(rules, players):
            return rules


@cache
def finished(game):
    """Finished deals, at every number of seats, from careless to careful."""
    deals = []
    for seed in range(DEALS):
        chance = Random(seed)
        players = game.rulebook.seats[seed % len(game.rulebook.seats)]
        rules = random_rules(game, players, chance)
        shuffle = Shuffle(f"secret {seed}", "cut")
        standing = MatchScore.opening(Length(target=game.about.default_target), players)
        deck, dealer = shuffle.deck(game.rulebook.pack(rules, players)), chance.randrange(players)
        deal = DealHistory.start(game.rulebook, Setup(deck, shuffle, dealer, rules, standing))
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
