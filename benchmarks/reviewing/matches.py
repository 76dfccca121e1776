"""Matches in which one seat plays at some level among hard bots, with or without the review."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from games.engine.cards import JOKER
from games.engine.deal import DealHistory
from games.engine.decisions import Decision, ends_decision
from games.engine.game import AnyGame
from games.engine.moves import Move
from games.engine.offers import Selection
from games.engine.review import grade_decision
from games.engine.simulation import Entrant, play_match
from games.engine.verdict import finished_deals

_SEED = 0


class Played(NamedTuple):
    deals: list[DealHistory]
    seat: int  # The one that played at the level asked for.


def play(game: AnyGame, level: str, number: int, rules: Hashable) -> Played:
    """Plays a match of the usual size and length. The level may also be "random"."""
    levels = {**game.bots.levels, "random": partial(_any_move, game, Random(number))}
    entrants = [Entrant(level), *(Entrant("hard") for _ in range(game.about.default_seats - 1))]
    with_random = replace(game, bots=replace(game.bots, levels=levels))
    length = game.about.usual_length
    record = play_match(with_random, entrants, rules, length, seed=_SEED, number=number)
    return Played(finished_deals(record), [player.name for player in record.players].index(level))


def rules_with_jokers(game: AnyGame) -> Hashable | None:
    """Returns house rules that add jokers, if the usual ones have none and some do."""
    rulebook, players = game.rulebook, game.about.default_seats
    if JOKER in rulebook.pack(rulebook.rules_from({}), players):
        return None
    changed = (
        rulebook.rules_from({option.name: value})
        for option in rulebook.options
        for value in option.values
    )
    return next((rules for rules in changed if JOKER in rulebook.pack(rules, players)), None)


def gain_from_advice(game: AnyGame, played: DealHistory, seat: int, level: str) -> float:
    """Plays a deal again, with the seat following `better` wherever it would be marked. Returns
    how many points further ahead of the other sides that leaves it.
    """
    deal = played.opening()
    while deal.state.outcome is None:
        if deal.state.turn != seat:
            deal = _after_decision(game, deal, "hard")
            continue
        before, deal = deal, _after_decision(game, deal, level)
        graded = grade_decision(game, Decision(before, deal.moves[len(before.moves) :]))
        if graded and (mark := graded.mark):
            kept = before.after_all(map(str, deal.moves[len(before.moves) : mark.index]))
            deal = kept.after_all(step.move for step in mark.better)
    return _lead(game, deal, seat) - _lead(game, played, seat)


def _after_decision(game: AnyGame, deal: DealHistory, level: str) -> DealHistory:
    while True:
        move = game.bots.levels[level](deal.view(deal.state.turn), _SEED)
        before, deal = deal, deal.after_move(move)
        if ends_decision(before, deal):
            return deal


def _lead(game: AnyGame, deal: DealHistory, seat: int) -> float:
    assert deal.state.outcome is not None
    points, sides = deal.state.outcome.points, game.rulebook.sides(deal.setup.players)
    others = fmean(each for each, side in zip(points, sides, strict=True) if side != sides[seat])
    return (points[seat] - others) * (-1 if game.rulebook.lowest_wins(deal.setup.rules) else 1)


def _any_move(game: AnyGame, chance: Random, view: Any, seed: int) -> Move:
    """Chooses evenly among the moves that the table offers."""
    offered = [
        offer.moves[0]
        for cards in game.display.likely_selections(view)
        for offer in game.display.offers(view, Selection(cards)).offers
        if offer.moves
    ]
    move: Move = game.rulebook.complete(view, game.rulebook.parse_move(chance.choice(offered)))
    return move
