"""A neural network that turns the features of a position into its worth in points."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple, TypeAlias

Features: TypeAlias = tuple[float, ...]
Judge: TypeAlias = Callable[[Sequence[Features]], list[float]]


class Network(NamedTuple):
    """A network with one hidden layer of rectified units."""

    units: list[list[float]]  # Each is its output weight, its bias, and its input weights.
    bias: float

    def worths(self, positions: Sequence[Features]) -> list[float]:
        return [self._worth((0, 1, *map(float, features))) for features in positions]

    def _worth(self, inputs: Features) -> float:
        return self.bias + sum([u[0] * max(0, sum(map(mul, u, inputs))) for u in self.units])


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
