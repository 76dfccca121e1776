"""Learns what a position of classic Rummy is worth to the hard bot, from its own play.

Each round plays some deals with the network as it stands, and then fits it to how they went on.
"""

import json
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import Setup, Standing
from games.family.rummy.bots import easy, hard
from games.family.rummy.bots.network import Network
from games.family.rummy.bots.signs import NAMES, Signs
from games.family.rummy.bots.stakes import Stakes
from games.family.rummy.game import RUMMY
from games.family.rummy.judge import State, play, start
from games.family.rummy.moves import Move
from games.family.rummy.options import OPTIONS, PRESETS, HouseRules, objection
from games.family.rummy.scoring import hand_value, is_doubled
from games.family.rummy.seat_view import SeatView, view_of
from tuning.rummy_1_0 import hard as released
from tuning.rummy_fitting import Array, Fitter

Bot = Callable[[SeatView, int], Move]

SEATS = {"two": (2,), "more": (3, 4, 4, 5, 6, 6)}
ROUNDS, DEALS = 30, 300
_TARGET = 100
_OTHER_RULES = 0.2  # The share of deals that are not under the default rules.
_CURIOSITY = 0.07  # The chance of trying another plan than the best.
_TRUST = 0.7  # How far a position is judged by what followed, and not by the next one's worth.
_KEPT = 0.6  # The share of the rounds so far that a fit uses. Older ones were played worse.
_PASSES, _FIRST_RATE, _LAST_RATE = 4, 3e-3, 3e-4


class _Step(NamedTuple):
    chosen: Signs
    best: Signs  # The same, unless it was trying something.


class _Round(NamedTuple):
    """Each learner's steps through each deal, end to end."""

    chosen: Array
    best: Array
    results: list[float | None]  # For a deal's last step.


def learn(table: str, *, rounds: int, deals: int, seed: int) -> Iterator[Network]:
    """The network after each round. It starts from nothing but a rule of thumb."""
    fitter = Fitter(len(NAMES), seed)
    judge: hard.Judge = _rule_of_thumb
    played: deque[_Round] = deque()
    for number in range(rounds):
        played.append(_play_round(table, judge, deals, Random(f"{table}:{seed}:{number}")))
        if len(played) > 1 + _KEPT * (number + 1):
            played.popleft()
        signs = np.concatenate([each.chosen for each in played])
        if not number:
            fitter.scale_to(signs)
        rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** (number / rounds)
        for _ in range(_PASSES):
            fitter.fit(signs, np.concatenate([_targets(each, fitter) for each in played]), rate)
        judge = fitter.judge()
        yield fitter.network()


def as_json(network: Network) -> str:
    units = ",\n".join(json.dumps(unit) for unit in network.units)
    return f'{{"signs": {json.dumps(NAMES)},\n"bias": {network.bias},\n"units": [\n{units}\n]}}\n'


def _rule_of_thumb(positions: Sequence[Signs]) -> list[float]:
    weights = {"loose": -1, "chance_of_more_fewer": 8, "loose_points": -0.02, "draws": 0.6}
    return [sum(w * signs[NAMES.index(name)] for name, w in weights.items()) for signs in positions]


def _targets(played: _Round, fitter: Fitter) -> Array:
    """Temporal differences: each step's worth, from the steps after it, back from the result."""
    worths = fitter.worths(played.best).tolist()
    tried = (played.chosen != played.best).any(axis=1).tolist()
    targets, onward = [], 0.0
    for worth, is_trial, result in zip(
        worths[::-1], tried[::-1], played.results[::-1], strict=True
    ):
        targets.append(onward if result is None else result)
        # What follows a trial says nothing of the play before it.
        onward = worth if is_trial else worth + _TRUST * (targets[-1] - worth)
    return np.array(targets[::-1], np.float32)


def _play_round(table: str, judge: hard.Judge, deals: int, chance: Random) -> _Round:
    steps: list[_Step] = []
    results: list[float | None] = []
    for _ in range(deals):
        state = _any_deal(chance.choice(SEATS[table]), chance)
        for mine, result in _play_deal(state, judge, chance):
            steps += mine
            results += [*[None] * (len(mine) - 1), result]
    chosen, best = (np.array(column, np.float32) for column in zip(*steps, strict=True))
    return _Round(chosen, best, results)


def _any_deal(players: int, chance: Random) -> State:
    rules = _any_rules(players, chance) if chance.random() < _OTHER_RULES else RUMMY.rules_from({})
    is_first = chance.random() < 0.3
    totals = tuple(
        0 if is_first else chance.choice((0, *[chance.randrange(_TARGET)] * 2))
        for _ in range(players)
    )
    length = Length(target=_TARGET) if chance.random() < 0.9 else Length(deals=2)
    deck = tuple(chance.sample(rules.pack, len(rules.pack)))
    return start(Setup(deck, Shuffle(), chance.randrange(players), rules, Standing(length, totals)))


def _any_rules(players: int, chance: Random) -> HouseRules:
    while True:
        mixed = {option.name: chance.choice(list(option.values)) for option in OPTIONS}
        rules = RUMMY.rules_from(chance.choice((mixed, chance.choice(PRESETS[1:]).rules)))
        if not objection(rules, players):
            return rules


def _opponents(state: State, chance: Random) -> dict[int, Bot]:
    """The other seats learn. Some hold melds back and some lay at once, as people do."""
    holder = released.choose if state.rules.are_classic else None
    kinds = (holder, holder, holder, None, None, easy.choose)
    bots = {seat: chance.choice(kinds) for seat in range(1, len(state.hands))}
    learners = range(2, len(state.hands), 2)
    return {seat: bot for seat, bot in bots.items() if bot and seat not in learners}


def _play_deal(
    state: State, judge: hard.Judge, chance: Random
) -> Iterator[tuple[list[_Step], float]]:
    bots = _opponents(state, chance)
    steps: dict[int, list[_Step]] = {s: [] for s in range(len(state.hands)) if s not in bots}
    while state.outcome is None:
        view = view_of(state, state.turn)
        if state.turn in bots:
            state = play(state, bots[state.turn](view, 0))
            continue
        best, *others = hard.plans(view, judge)
        plan = best
        if others and chance.random() < _CURIOSITY:
            # Laying is seldom second best, but must be tried to be learnt.
            plan = chance.choice(others[:2] + [other for other in others if len(other.line) > 1])
        if plan.signs and (plan is not best or len(plan.line) == 1):
            steps[state.turn].append(_Step(plan.signs, best.signs))
        state = play(state, plan.line[0])
    factor = 1 + is_doubled(state.outcome.ending, state.rules)
    caught = [factor * hand_value(hand, state.rules) for hand in state.hands]
    for seat, mine in steps.items():
        theirs = (sum(caught) - caught[seat]) / (len(caught) - 1)
        if mine:
            yield mine, Stakes(view_of(state, seat)).worth(caught[seat], theirs)
