"""Finished matches that the review has something to say about."""

import random

from django.test import Client

from games.engine.moves import refusal
from games.engine.options import Length
from games.presenters.marks import marks_of
from games.selectors.reviews import reviews
from tests.harness.broken_runs import DECK, MOVES
from tests.harness.tables import TableDriver


def broken_runs_match(deals=1, **options):
    """Ann breaks two runs in the first deal of Gin, and loses it."""
    game = TableDriver(game="gin", length=Length(deals=deals), **options)
    return game.rig_deck(DECK).move(*MOVES)


def reviewed(game):
    while (answer := Client().post(f"{game.path}review/")).status_code == 202:
        pass
    assert answer.status_code == 204, answer.text
    return game


def marks_in(game, seat=None):
    return marks_of(game.table, reviews(game.table), seat)


def careless_deal(kind):
    """Easy bots play a deal, but at first throw whatever comes to hand."""
    game = TableDriver(kind.about.default_seats, game=kind.key, length=Length(deals=1)).deal()
    chance = random.Random(1)
    while live := game.table.live:
        deal = live.deal
        move = str(kind.bots.levels["easy"](deal.view(deal.state.turn), 0))
        if move.startswith("discard") and len(deal.moves) < 40:
            thrown = f"discard {chance.choice(kind.board(deal, deal.state.turn).cards)}"
            move = move if refusal(deal.after, thrown) else thrown
        game.move(move)
    return game
