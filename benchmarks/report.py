"""Measures, their targets, and the table that shows them."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from operator import ge, gt, le, lt
from typing import Literal, NamedTuple

_RELATIONS: dict[str, Callable[[float, float], bool]] = {
    "at most": le,
    "under": lt,
    "at least": ge,
    "over": gt,
}


class Target(NamedTuple):
    relation: Literal["at most", "under", "at least", "over"]
    limit: float

    def is_met_by(self, value: float) -> bool:
        return _RELATIONS[self.relation](value, self.limit)


class Measure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    target: Target | None = None

    @property
    def is_missed(self) -> bool:
        return self.target is not None and not self.target.is_met_by(self.value)


def percentile_ms(delays: Sequence[float], percent: int) -> float:
    """Returns the percentile by nearest rank, so that it is one of the measured delays."""
    if not delays:
        return math.inf
    return 1000 * sorted(delays)[math.ceil(len(delays) * percent / 100) - 1]


def error_counts(errors: Sequence[str]) -> list[Measure]:
    """Returns the number of errors, and then a row for each of the three commonest."""
    commonest = Counter(errors).most_common(3)
    return [
        Measure("Errors", len(errors), target=Target("at most", 0)),
        *(Measure(f"  {error:.100}", times) for error, times in commonest),
    ]


def heading(title: str) -> str:
    return "\n" + _line(title, "Measured", "Target", "") + "\n" + "-" * 100


def row(measure: Measure) -> str:
    name, value, unit, target = measure
    figure = f"{value:,.0f}" if isinstance(value, int) or abs(value) >= 100 else f"{value:.2f}"
    if target is None:
        return _line(name, f"{figure} {unit}", "", "")
    wanted = f"{target.relation} {target.limit:g} {unit}"
    return _line(name, f"{figure} {unit}", wanted, "MISSED" if measure.is_missed else "met")


def summary(measures: Sequence[Measure]) -> str:
    judged = [measure for measure in measures if measure.target]
    return f"\nTargets met: {sum(not measure.is_missed for measure in judged)} of {len(judged)}."


def _line(name: str, figure: str, target: str, verdict: str) -> str:
    return f"{name:<58}  {figure:<12}  {target:<18}  {verdict}".rstrip()
