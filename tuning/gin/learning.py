"""Plays rounds of deals by the networks so far, and fits them to how those went."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from games.family.common.network import Network
from games.family.gin.bots.hard import CARD_FEATURES, FEATURES, PERCENT, USUAL_COMING, WEIGHTS
from tuning.fitting import Fitter, JointLearner
from tuning.gin import scores
from tuning.gin.deals import Deals
from tuning.gin.lessons import Lesson, joined
from tuning.gin.seats import Evaluators

INPUTS = {"play": FEATURES, "knock": FEATURES, "coming": CARD_FEATURES, "wanted": CARD_FEATURES}

_UNITS = {"play": 40, "knock": 20, "coming": 8, "wanted": 8}
_ROUNDS_KEPT = {"play": 4, "knock": 12, "coming": 1, "wanted": 2}
_FIRST_RATE, _LAST_RATE = 3e-3, 3e-5
_BATCH, _DECAY = 512, 0.01
# The first round keeps the least deadwood, knocks at once, and knows nothing of the other hand.
_RULE_OF_THUMB: Evaluators = {
    "play": lambda rows: -rows[:, FEATURES.index("deadwood")],
    "knock": lambda rows: np.zeros(len(rows)),
    "coming": lambda rows: np.full(len(rows), USUAL_COMING),
    "wanted": lambda rows: np.full(len(rows), PERCENT / 5),
}


def learn(*, rounds: int, deals: int, seed: int) -> Iterator[dict[str, Network]]:
    """Yields the networks after each round."""
    chance, evaluators = np.random.default_rng(seed), _RULE_OF_THUMB
    fitters = {
        name: Fitter(len(INPUTS[name]), seed, units, batch=_BATCH, decay=_DECAY)
        for name, units in _UNITS.items()
    }
    kept = {name: deque[Lesson](maxlen=most) for name, most in _ROUNDS_KEPT.items()}
    for number in range(rounds):
        lessons = Deals(scores.random_stakes(deals, chance), evaluators, chance).play()
        rate = _LAST_RATE + _FIRST_RATE * (1 - number / rounds) ** 2
        for name, fitter in fitters.items():
            if not number:
                fitter.scale_to(lessons[name].features)
            kept[name].append(lessons[name])
            fitter.fit(*joined(list(kept[name])), rate)
        evaluators = {name: fitter.worths for name, fitter in fitters.items()}
        yield {name: fitter.network() for name, fitter in fitters.items()}


LEARNER = JointLearner(INPUTS, WEIGHTS, rounds=100, deals=2000, learn=learn)
