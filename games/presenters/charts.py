"""Line charts, as coordinates for an SVG template."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

_LEFT, _TOP = 38, 16
_LABEL_HEIGHT = 15
_MOST_TICKS = 7
_LONGEST_LABEL = 6
_ROOM_FOR_VALUE, _ROOM_FOR_LABEL = 46, 60
_DIGITS_THAT_FIT, _DIGIT_WIDTH = 4, 7


class Series(NamedTuple):
    label: str
    values: Sequence[int]


def line_chart(
    series: Sequence[Series],
    *,
    width: int = 180,
    height: int = 220,
    target: int | None = None,
    highlight: int | None = None,
    spell: Callable[[int], str] = str,
) -> dict[str, Any]:
    """Returns a chart's context. Each line has its own dashes, so that colour is never needed.

    A line ends in its value and label. If any label is too long for that, all go in a key.
    """
    has_key = any(len(line.label) > _LONGEST_LABEL for line in series)
    values = [value for line in series for value in line.values] + ([target] if target else [])
    step = _round_step((max(values) - min(values)) / 5)
    low = min(values) // step * step
    high = max(max(values), low + step)
    last = max(len(series[0].values) - 1, 1)
    wider = _DIGIT_WIDTH * max(0, max(len(spell(low)), len(spell(high))) - _DIGITS_THAT_FIT)
    left, margin = _LEFT + wider, _ROOM_FOR_VALUE + wider + (0 if has_key else _ROOM_FOR_LABEL)

    def x(index: float) -> float:
        return round(left + width * index / last, 1)

    def y(value: int) -> float:
        return round(_TOP + height * (high - value) / (high - low), 1)

    label_ys = _spread([y(line.values[-1]) for line in series], _TOP + height)
    return {
        "box": f"0 0 {left + width + margin} {_TOP + height + 28}",
        "has_key": has_key,
        "left": left,
        "right": left + width,
        "bottom": _TOP + height + 20,
        "grid": [(spell(value), y(value)) for value in range(low, high + 1, step)],
        "ticks": [(n, x(n)) for n in range(1, last + 1, math.ceil(last / _MOST_TICKS))],
        "target": y(target) if target else None,
        "highlight": x(highlight) - 12 if highlight else None,
        "lines": [
            {
                "label": line.label,
                "value": spell(line.values[-1]),
                "points": " ".join(f"{x(n)},{y(value)}" for n, value in enumerate(line.values)),
                "x": x(len(line.values) - 1),
                "y": y(line.values[-1]),
                "label_y": label_y,
            }
            for line, label_y in zip(series, label_ys, strict=True)
        ],
    }


def _round_step(roughly: float) -> int:
    power = int(10 ** math.floor(math.log10(max(roughly, 1))))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= roughly)


def _spread(wanted: list[float], floor: float) -> list[float]:
    """Moves labels apart, keeping their order, so that none covers another."""
    placed = list(wanted)
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    for above, below in pairwise(order):
        placed[below] = max(placed[below], placed[above] + _LABEL_HEIGHT)
    for index in reversed(order):
        placed[index] = round(min(placed[index], floor), 1)
        floor = placed[index] - _LABEL_HEIGHT
    return placed
