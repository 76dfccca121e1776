"""A neural network that turns the features of a position into its worth in points."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import dist, hypot
from pathlib import Path
from typing import TypeAlias

Features: TypeAlias = tuple[float, ...]
Evaluator: TypeAlias = Callable[[Sequence[Features]], list[float]]


@dataclass(frozen=True)
class Network:
    """A network with one hidden layer of rectified units."""

    units: list[list[float]]  # Each is its output weight, its bias, and its input weights.
    bias: float

    def worths(self, positions: Sequence[Features]) -> list[float]:
        return [self._worth((1.0, *map(float, features))) for features in positions]

    def _worth(self, inputs: Features) -> float:
        # Twice a dot product is |a|² + |b|² - |a - b|², and `dist` is far quicker than a sum.
        square = hypot(*inputs) ** 2
        return self.bias + sum(
            [
                half_output * twice
                for half_output, weights, own_square in self._units
                if (twice := own_square + square - dist(weights, inputs) ** 2) > 0
            ]
        )

    @cached_property
    def _units(self) -> list[tuple[float, Features, float]]:
        return [(output / 2, tuple(rest), hypot(*rest) ** 2) for output, *rest in self.units]


def table_name(players: int) -> str:
    """A game has one network for two players, and one for more."""
    return "two" if players == 2 else "more"


@cache
def learnt(folder: Path, table: str) -> Network:
    written = json.loads((folder / f"{table}.json").read_text("utf-8"))
    return Network(written["units"], written["bias"])


def as_json(network: Network, features: Sequence[str]) -> str:
    units = ",\n".join(json.dumps(unit) for unit in network.units)
    names = json.dumps(features)
    return f'{{"features": {names},\n"bias": {network.bias},\n"units": [\n{units}\n]}}\n'
