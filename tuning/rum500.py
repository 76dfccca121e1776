"""Learns what a position of 500 Rum is worth to the hard bot, from its own play."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import nan
from random import Random
from typing import NamedTuple

import numpy as np

from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family.common.network import Evaluator, Features, Network
from games.family.rum500.bots import easy, hard, medium
from games.family.rum500.bots.choices import Choice, Chooser
from games.family.rum500.bots.features import NAMES
from games.family.rum500.moves import Move
from games.family.rum500.options import OPTIONS
from games.family.rum500.rulebook import RULEBOOK
from games.family.rum500.state import State, play, start, view_of
from tuning.fitting import Array, Fitter, Learner, carried_back, fit_in_rounds

_SEATS = {"two": (2,), "more": (3, 3, 4, 4, 5, 6)}
_EFFORT = {"two": (50, 200), "more": (30, 200)}
_UNITS = 16
_OPPONENTS = (easy.choose, medium.choose, None, None)  # None is another learner.
_OTHER_RULES = 0.3  # The share of deals that are not under the default rules.
_EXPLORING = 0.06  # The chance of trying another line than the best.
_TRUST = 0.6  # How far a position is judged by what followed, and not by the next one's worth.
_NO_MATCH = Length(target=10_000)  # So that each deal is played for its points alone.


@dataclass(slots=True)
class _Step:
    """A position that a learner chose, and the best, which differs if it was exploring."""

    chosen: Features
    chosen_lead: float
    best: Features
    best_lead: float
    result: float = nan  # For the last step of a deal.


class _Round(NamedTuple):
    """Each learner's steps through each deal, end to end."""

    chosen: Array
    chosen_lead: Array
    best: Array
    best_lead: Array
    result: Array


def learn(
    table: str, first: Network | None, *, rounds: int, deals: int, seed: int
) -> Iterator[Network]:
    """Yields the network after each round. With no first one, it starts as the medium bot."""

    def play_round(evaluator: Evaluator, number: int) -> _Round:
        chance = Random(f"{table}:{seed}:{number}")
        steps = [step for _ in range(deals) for step in _play_deal(table, evaluator, chance)]
        columns = ([getattr(step, name) for step in steps] for name in _Round._fields)
        return _Round(*(np.array(column, np.float32) for column in columns))

    fitter = Fitter(len(NAMES), seed, _UNITS)
    return fit_in_rounds(fitter, first or medium.rule_of_thumb, rounds, play_round, _targets)


def _targets(played: _Round, fitter: Fitter) -> Array:
    """Returns each step's target by temporal differences, working back from the result."""
    worths, goes_on = fitter.worths(played.chosen), np.isnan(played.result)
    best = played.best_lead + fitter.worths(played.best)
    errors = np.where(goes_on, np.roll(best, -1), played.result) - played.chosen_lead - worths
    # What follows an exploring move says nothing of the play before it.
    trusts = _TRUST * goes_on * np.roll((played.chosen == played.best).all(axis=1), -1)
    return worths + carried_back(errors, trusts)


def _any_deal(players: int, chance: Random) -> State:
    mixed = {option.name: chance.choice(list(option.values)) for option in OPTIONS}
    rules = RULEBOOK.rules_from(mixed if chance.random() < _OTHER_RULES else {})
    pack, standing = rules.pack(players), MatchScore.opening(_NO_MATCH, players)
    deck = tuple(chance.sample(pack, len(pack)))
    return start(Setup(deck, Shuffle(), chance.randrange(players), rules, standing))


def _play_deal(table: str, evaluator: Evaluator, chance: Random) -> list[_Step]:
    players = chance.choice(_SEATS[table])
    state = _any_deal(players, chance)
    bots = [None, *(chance.choice(_OPPONENTS) for _ in range(1, players))]
    steps: list[list[_Step]] = [[] for _ in bots]
    while state.outcome is None:
        view = view_of(state, state.turn)
        if bot := bots[state.turn]:
            state = play(state, bot(view, 0))
            continue
        for move in _learners_moves(Chooser(view, evaluator).choices(), steps[state.turn], chance):
            state = play(state, move)
    points = state.outcome.points
    for seat, mine in enumerate(steps):
        if mine:
            mine[-1].result = points[seat] - (sum(points) - points[seat]) / (players - 1)
    return [step for mine in steps for step in mine]


def _learners_moves(choices: list[Choice], steps: list[_Step], chance: Random) -> tuple[Move, ...]:
    best, *others = choices
    if best.features is None:
        return best.line
    chosen = best
    if others and chance.random() < _EXPLORING:
        # The best of each other kind of line, which must be tried to be learnt, or any at all.
        kinds = {choice.line[:-1]: choice for choice in reversed(others)}
        chosen = chance.choice([*kinds.values(), chance.choice(others)])
    if chosen.features is None or (chosen is best and best.line[0].kind == "take"):
        return best.line[:1]  # The rest of the turn gets a closer look.
    steps.append(_Step(chosen.features, chosen.laid_lead, best.features, best.laid_lead))
    return chosen.line


LEARNER = Learner(NAMES, hard.WEIGHTS, _EFFORT, learn)
