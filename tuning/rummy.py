"""Learns what a position of classic Rummy is worth to the hard bot, from its own play.

Each round plays some deals with the network as it stands, and then fits it to how they went on.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import nan
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family.common.network import Evaluator, Features, Network
from games.family.rummy.bots import easy, hard
from games.family.rummy.bots.deal_worth import DealWorth
from games.family.rummy.bots.features import NAMES, FeatureReader
from games.family.rummy.bots.hand_analysis import HandAnalyser
from games.family.rummy.game import RUMMY
from games.family.rummy.moves import DRAW, Move
from games.family.rummy.options import OPTIONS, PRESETS, HouseRules, objection
from games.family.rummy.scoring import hand_value
from games.family.rummy.seat_view import SeatView
from games.family.rummy.state import State, play, start, view_of
from tuning.fitting import Array, Fitter, Learner, carried_back, fit_in_rounds
from tuning.rummy_wary import bot as wary

Bot = Callable[[SeatView, int], Move]

SEATS = {"two": (2,), "more": (3, 4, 4, 5, 6, 6)}
_EFFORT = {"two": (50, 150), "more": (24, 100)}  # Rounds, and the deals in each.
RULE_OF_THUMB = {"loose": -1, "chance_of_more_fewer": 8, "loose_points": -0.02, "draws": 0.6}
_TARGET = 100
_OTHER_RULES = 0.15  # The share of deals that are not under the default rules.
_CURIOSITY = 0.07  # The chance of trying another plan than the best.
_TRUST = 0.6  # How far a position is judged by what followed, and not by the next one's worth.


@dataclass(slots=True)
class _Step:
    """A learner's choice, and the luck of the draws between it and their next one.

    Luck is what happened less what was to be expected, so taking it away changes no average.
    It leaves far less noise to fit.
    """

    chosen: Features
    best: Features  # The best plan's, which differ if the learner was exploring.
    luck_in_endings: float = 0  # The luck of a draw that puts somebody out.
    luck_in_results: float = 0  # That luck, times what the ending would be worth.
    luck_in_melds: float = 0  # The luck of the learner's own draw, in loose cards.
    result: float = nan  # For the last step of a deal.


class Round(NamedTuple):
    """Each learner's steps through each deal, end to end."""

    chosen: Array
    best: Array
    luck_in_endings: Array
    luck_in_results: Array
    luck_in_melds: Array
    result: Array


def learn(
    table: str, first: Network | None, *, rounds: int, deals: int, seed: int
) -> Iterator[Network]:
    """Yields the network after each round. With no first one, it starts from a rule of thumb."""

    def play_round(evaluator: Evaluator, number: int) -> Round:
        return _play_round(table, evaluator, deals, Random(f"{table}:{seed}:{number}"))

    fitter = Fitter(len(NAMES), seed)
    return fit_in_rounds(fitter, first or _rule_of_thumb, rounds, play_round, targets)


def _rule_of_thumb(positions: Sequence[Features]) -> list[float]:
    return [
        sum(w * features[NAMES.index(name)] for name, w in RULE_OF_THUMB.items())
        for features in positions
    ]


def targets(played: Round, fitter: Fitter) -> Array:
    """Returns each step's target by temporal differences, working back from the result."""
    worths, best = fitter.worths(played.chosen), fitter.worths(played.best)
    goes_on = np.isnan(played.result)
    errors = np.where(goes_on, np.roll(best, -1), played.result) - worths
    errors -= played.luck_in_results - played.luck_in_endings * worths
    melds = played.luck_in_melds
    errors -= melds * (melds @ errors) / (melds @ melds + 1)
    # What follows a trial says nothing of the play before it.
    trusts = _TRUST * goes_on * np.roll((played.chosen == played.best).all(axis=1), -1)
    return worths + carried_back(errors, trusts)


def _play_round(table: str, evaluator: Evaluator, deals: int, chance: Random) -> Round:
    steps = [
        step
        for _ in range(deals)
        for step in _play_deal(_any_deal(chance.choice(SEATS[table]), chance), evaluator, chance)
    ]
    columns = ([getattr(step, name) for step in steps] for name in Round._fields)
    return Round(*(np.array(column, np.float32) for column in columns))


def _any_deal(players: int, chance: Random) -> State:
    rules = (
        _any_rules(players, chance)
        if chance.random() < _OTHER_RULES
        else RUMMY.rulebook.rules_from({})
    )
    is_first = chance.random() < 0.3
    totals = tuple(
        0 if is_first else chance.choice((0, *[chance.randrange(_TARGET)] * 2))
        for _ in range(players)
    )
    length = Length(target=_TARGET) if chance.random() < 0.9 else Length(deals=2)
    deck = tuple(chance.sample(rules.pack, len(rules.pack)))
    return start(
        Setup(deck, Shuffle(), chance.randrange(players), rules, MatchScore(length, totals))
    )


def _any_rules(players: int, chance: Random) -> HouseRules:
    while True:
        mixed = {option.name: chance.choice(list(option.values)) for option in OPTIONS}
        rules = RUMMY.rulebook.rules_from(chance.choice((mixed, chance.choice(PRESETS[1:]).rules)))
        if not objection(rules, players):
            return rules


def _opponents(state: State, chance: Random) -> dict[int, Bot]:
    """Returns a bot for each seat that does not learn. Some hold melds back, as people do."""
    partner = wary.choose if state.rules.are_classic else None
    kinds = (partner, partner, partner, None, None, easy.choose)
    bots = {seat: chance.choice(kinds) for seat in range(1, len(state.hands))}
    learners = range(2, len(state.hands), 2)
    return {seat: bot for seat, bot in bots.items() if bot and seat not in learners}


def _play_deal(state: State, evaluator: Evaluator, chance: Random) -> list[_Step]:
    bots = _opponents(state, chance)
    steps: dict[int, list[_Step]] = {s: [] for s in range(len(state.hands)) if s not in bots}
    deal_worths = {seat: DealWorth(view_of(state, seat)) for seat in steps}
    while state.outcome is None:
        view = view_of(state, state.turn)
        if state.turn in bots:
            move = bots[state.turn](view, 0)
        else:
            plans = hard.plans(view, evaluator, FeatureReader)
            move = _learners_move(plans, steps[state.turn], chance)
        if move == DRAW:
            _note_luck(state, {seat: mine[-1] for seat, mine in steps.items() if mine}, deal_worths)
        state = play(state, move)
    for seat, result in _results(state, state.outcome.winner, deal_worths).items():
        if steps[seat]:
            steps[seat][-1].result = result
    return [step for mine in steps.values() for step in mine]


def _learners_move(plans: list[hard.Plan], steps: list[_Step], chance: Random) -> Move:
    best, *others = plans
    plan = best
    if others and chance.random() < _CURIOSITY:
        # Laying is seldom second best, but must be tried to be learnt.
        plan = chance.choice(others[:2] + [other for other in others if len(other.line) > 1])
    if plan.features and (plan is not best or len(plan.line) == 1):
        steps.append(_Step(plan.features, best.features))
    return plan.line[0]


def _note_luck(state: State, latest: dict[int, _Step], deal_worths: dict[int, DealWorth]) -> None:
    """Adds the luck of the draw that is about to be made to each learner's latest step."""
    loose, outs = HandAnalyser(view_of(state, state.turn).my_turn).without(None)
    endings = [outs.get(card) == 0 for card in state.stock]
    if luck := endings[0] - fmean(endings):
        results = _results(state, state.turn, deal_worths)
        for seat, step in latest.items():
            step.luck_in_endings += luck
            step.luck_in_results += luck * results[seat]
    if state.turn in latest:
        gains = [len(loose) - (outs.get(card) or len(loose)) for card in state.stock]
        latest[state.turn].luck_in_melds += gains[0] - fmean(gains)


def _results(
    state: State, went_out: int | None, deal_worths: dict[int, DealWorth]
) -> dict[int, float]:
    """Returns what an ending is worth to each learner, counted as penalties under any scoring."""
    is_doubled = state.rules.rummy_doubles and went_out not in (None, *state.laid_earlier)
    caught = [
        0 if seat == went_out else (1 + is_doubled) * hand_value(hand, state.rules)
        for seat, hand in enumerate(state.hands)
    ]
    return {
        seat: mine.worth(caught[seat], (sum(caught) - caught[seat]) / (len(caught) - 1))
        for seat, mine in deal_worths.items()
    }


LEARNER = Learner(NAMES, hard.WEIGHTS, _EFFORT, learn)
