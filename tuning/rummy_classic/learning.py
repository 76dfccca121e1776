"""Plays matches a deal at a time, and fits the network to the latest deals after each."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from games.family.common.network import Network
from games.family.rummy.bots import hard
from games.family.rummy.bots.classic import NAMES, TABLE
from tuning.fitting import Array, Fitter, JointLearner
from tuning.rummy import RULE_OF_THUMB, Round, targets
from tuning.rummy_classic.masks import Flags
from tuning.rummy_classic.play import Deals, Style
from tuning.rummy_classic.tables import TARGET, Scores

_ROUNDS, _DEALS = 48, 2500
_SEATS = (4, 3, 4, 5, 4, 4, 6, 4)  # At every table of a round, in turn.
_STYLES = {Style.LEARNER: 0.45, Style.LAYER: 0.1, Style.HOLDER: 0.05, Style.GREEDY: 0.4}
_ODD_ONE_OUT = 0.2  # The chance that a seat has a style of its own, and not its table's.
_WITH_TARGET = 0.9
_KEPT = 6  # How many of the latest rounds a fit uses.
_UNITS, _BATCH, _DECAY = 48, 512, 0.02
_FIRST_RATE, _LAST_RATE = 4e-3, 1e-4


class _Matches:
    """Tables of one size. Each begins a new match, among new players, when its last one ends."""

    def __init__(self, tables: int, players: int, chance: np.random.Generator) -> None:
        self._chance, self.styles = chance, np.zeros((tables, players), np.int64)
        totals, rummies, outs = np.zeros((3, tables, players), np.int64)
        chances = np.zeros((tables, players), np.float32)
        self.scores = Scores(np.ones(tables, np.bool_), totals, rummies, outs, chances)
        self._begin(np.ones(tables, np.bool_))

    def play(self, fitter: Fitter | None) -> Round:
        evaluator = fitter.worths if fitter else _rule_of_thumb
        played = Deals(self.scores, self.styles, evaluator, self._chance).play()
        self._begin(self.scores.totals.max(axis=1) >= TARGET)
        return played

    def _begin(self, rows: Flags) -> None:
        chance, scores, shape = self._chance, self.scores, self.styles[rows].shape
        scores.totals[rows] = scores.rummies[rows] = scores.outs[rows] = 0
        scores.has_target[rows] = chance.random(shape[0]) < _WITH_TARGET
        scores.update_chances()
        styles = chance.choice(list(_STYLES), shape, p=list(_STYLES.values()))
        self.styles[rows] = np.where(chance.random(shape) < _ODD_ONE_OUT, styles, styles[:, :1])
        self.styles[rows, 0] = Style.LEARNER


def learn(*, rounds: int, deals: int, seed: int) -> Iterator[dict[str, Network]]:
    """Yields the network after each round. It starts from a rule of thumb."""
    chance, fitter = np.random.default_rng(seed), Fitter(len(NAMES), seed, _UNITS, _BATCH, _DECAY)
    matches = {players: _Matches(deals, players, chance) for players in _SEATS}
    # The features are scaled to those of a match that is under way.
    for _ in range(2):
        warm_up = matches[_SEATS[0]].play(None)
    fitter.scale_to(warm_up.chosen)
    played = deque([warm_up], maxlen=_KEPT)
    for number in range(rounds):
        if number:
            played.append(matches[_SEATS[number % len(_SEATS)]].play(fitter))
        features = np.concatenate([each.chosen for each in played])
        rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** (number / rounds)
        for _ in range(_KEPT // len(played)):
            fitter.fit(features, np.concatenate([targets(each, fitter) for each in played]), rate)
        yield {TABLE: fitter.network()}


def _rule_of_thumb(features: Array) -> Array:
    return features @ np.array([RULE_OF_THUMB.get(name, 0) for name in NAMES], np.float32)


LEARNER = JointLearner({TABLE: NAMES}, hard.WEIGHTS, _ROUNDS, _DEALS, learn)
