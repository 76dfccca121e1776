"""Fits a hard bot's network by least squares, with Adam's steps."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from games.family.common.network import Evaluator, Features, Network

Array = NDArray[np.float32]

_BATCH = 256
_KEPT = 0.6  # The share of the rounds so far that a fit uses. Older ones were played worse.
_PASSES, _FIRST_RATE, _LAST_RATE = 6, 3e-3, 3e-4
_POINTS = 40  # The spread of a deal's worth, so that the sums stay near 1.
_DECAY = 0.05  # Pulls each weight towards nothing, so that it does not fit luck.


class Fitter:
    def __init__(
        self, features: int, seed: int, units: int = 32, batch: int = _BATCH, decay: float = _DECAY
    ) -> None:
        self._chance, self._batch, self._decay = np.random.default_rng(seed), batch, decay
        shapes = [(features, units), (units,), (units,), (1,)]
        self._weights = [self._chance.normal(0, 0.05, each).astype(np.float32) for each in shapes]
        self._means = [np.zeros_like(each) for each in self._weights]
        self._squares = [np.ones_like(each) / 100 for each in self._weights]
        self._centre, self._spread = np.zeros(features, np.float32), np.ones(features, np.float32)

    def scale_to(self, features: Array) -> None:
        # A feature that is rarely on must not swamp the others when it is.
        self._centre = features.mean(axis=0)
        self._spread = np.maximum(features.std(axis=0), np.abs(features).max(axis=0) / 4)
        self._spread[self._spread == 0] = 1

    def start_from(self, network: Network) -> None:
        rows = np.array(network.units, np.float32).T
        outer, biases, inner = rows[0], rows[1], rows[2:]
        self._weights = [
            inner * self._spread[:, None],
            biases + self._centre @ inner,
            outer / _POINTS,
            np.array([network.bias / _POINTS], np.float32),
        ]

    def worths(self, features: Array) -> Array:
        inner, biases, outer, bias = self._unscaled()
        worths: Array = np.maximum(features @ inner + biases, 0) @ outer + bias
        return worths

    def evaluator(self) -> Evaluator:
        """Returns the network as a fast function, since it weighs every move of the next round."""
        inner, biases, outer, bias = self._unscaled()

        def worths(positions: Sequence[Features]) -> list[float]:
            features = np.array(positions, np.float32)
            return list((np.maximum(features @ inner + biases, 0) @ outer + bias).tolist())

        return worths

    def network(self) -> Network:
        inner, biases, outer, bias = self._unscaled()
        units = np.vstack([outer, biases, inner]).T.tolist()
        return Network([list(map(_rounded, unit)) for unit in units], _rounded(bias.item()))

    def fit(self, features: Array, worths: Array, rate: float) -> None:
        """Makes one pass through the positions, in random order."""
        order = self._chance.permutation(len(features))
        for batch in np.array_split(order, 1 + len(order) // self._batch):
            slopes = self._slopes((features[batch] - self._centre) / self._spread, worths[batch])
            for weight, slope, mean, square in zip(
                self._weights, slopes, self._means, self._squares, strict=True
            ):
                mean += 0.1 * (slope - mean)
                square += 0.005 * (slope * slope - square)
                weight -= rate * (mean / (np.sqrt(square) + 1e-6) + self._decay * weight)

    def _slopes(self, features: Array, worths: Array) -> list[Array]:
        inner, biases, outer, bias = self._weights
        units = np.maximum(features @ inner + biases, 0)
        errors = (units @ outer + bias - worths / _POINTS) / len(features)
        back = np.outer(errors, outer) * (units > 0)
        onward = np.asarray(errors @ units, np.float32)
        return [features.T @ back, back.sum(axis=0), onward, errors.sum(keepdims=True)]

    def _unscaled(self) -> tuple[Array, Array, Array, Array]:
        inner, biases, outer, bias = self._weights
        inner = inner / self._spread[:, None]
        return inner, biases - self._centre @ inner, outer * _POINTS, bias * _POINTS


class Learner(NamedTuple):
    """A game whose hard bot has a network for two players, and one for more."""

    features: Sequence[str]
    folder: Path  # The bot's own.
    effort: Mapping[str, tuple[int, int]]  # For each network: rounds, and the deals in each.
    learn: Callable[..., Iterator[Network]]


class JointLearner(NamedTuple):
    """A game whose hard bot has several networks, which are learnt together."""

    features: Mapping[str, Sequence[str]]  # By the name of the network.
    folder: Path
    rounds: int
    deals: int  # In each round.
    learn: Callable[..., Iterator[dict[str, Network]]]


class Round(Protocol):
    @property
    def chosen(self) -> Array:
        """The features of each position that the learners chose."""


R = TypeVar("R", bound=Round)


def fit_in_rounds(
    fitter: Fitter,
    first: Network | Evaluator,
    rounds: int,
    play: Callable[[Evaluator, int], R],
    targets: Callable[[R, Fitter], Array],
) -> Iterator[Network]:
    """Plays each round by the evaluator so far, and then yields the network as fitted to it."""
    evaluator = first.worths if isinstance(first, Network) else first
    played: deque[R] = deque()
    for number in range(rounds):
        played.append(play(evaluator, number))
        if len(played) > 1 + _KEPT * (number + 1):
            played.popleft()
        features = np.concatenate([each.chosen for each in played])
        if not number:
            fitter.scale_to(features)
            if isinstance(first, Network):
                fitter.start_from(first)
        rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** (number / rounds)
        for _ in range(_PASSES):
            fitter.fit(features, np.concatenate([targets(each, fitter) for each in played]), rate)
        evaluator = fitter.evaluator()
        yield fitter.network()


def carried_back(errors: Array, trusts: Array) -> Array:
    """Adds to each step's error its trusted share of the next one's, working from the last."""
    carried = [0.0]
    for error, trust in zip(errors[::-1].tolist(), trusts[::-1].tolist(), strict=True):
        carried.append(error + trust * carried[-1])
    return np.array(carried[:0:-1], np.float32)


def _rounded(weight: float) -> float:
    return float(f"{weight:.4g}")
