"""Simultaneous perturbation: nudge many weights both ways, play both, and step to the better."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import NamedTuple, TypeAlias

Weights: TypeAlias = Mapping[str, float]

# Each weight is left alone in some rounds, so that a trial stays near the weights being judged.
_NUDGES = (-1, -1, 0, 1, 1)
_LAST_RATE = 0.3


class Tunable(NamedTuple):
    weights: Weights
    steps: Weights  # For each weight, a nudge that changes play a little.
    trial: Callable[[Weights, str], float]  # Higher is better. The same text gives the same luck.


def search(tunable: Tunable, *, rounds: int, rate: float, seed: int) -> Iterator[Weights]:
    """Yields the weights after each round."""
    chance, weights = Random(seed), tunable.weights
    for number in range(rounds):
        nudge = {name: chance.choice(_NUDGES) * step for name, step in tunable.steps.items()}
        luck = f"search:{seed}:{number}"
        more, less = (tunable.trial(_moved(weights, nudge, way), luck) for way in (1, -1))
        slowing = 1 - (1 - _LAST_RATE) * number / rounds
        weights = _moved(weights, nudge, rate * slowing * (more - less))
        yield weights


def gains(tunable: Tunable, weights: Weights, *, trials: int, seed: int) -> Iterator[float]:
    """Yields these weights' gain over the starting ones, on luck that the search never met."""
    for number in range(trials):
        luck = f"check:{seed}:{number}"
        yield tunable.trial(weights, luck) - tunable.trial(tunable.weights, luck)


def _moved(weights: Weights, nudge: Weights, times: float) -> Weights:
    return {name: value + times * nudge.get(name, 0) for name, value in weights.items()}
