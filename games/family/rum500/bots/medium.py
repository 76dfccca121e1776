"""The medium bot weighs its choices by a rule of thumb, and lays all that it can."""

from collections.abc import Sequence

from games.family.common.network import Features
from games.family.rum500.bots.choices import Chooser
from games.family.rum500.bots.features import NAMES
from games.family.rum500.moves import Move
from games.family.rum500.seat_view import SeatView

_RULE_OF_THUMB = {
    "draws": 4,
    "their_points": 0.3,
    "points_in_danger": -1.0,
    "paired_points": 0.3,
    "ready_points": 0.8,
    "jokers": 20,
    "points_fed": -1.5,
}
_WEIGHTS = [(NAMES.index(name), weight) for name, weight in _RULE_OF_THUMB.items()]


def choose(view: SeatView, seed: int) -> Move:
    return chooser(view).choices()[0].line[0]


def chooser(view: SeatView) -> Chooser:
    return Chooser(view, rule_of_thumb, holds=False)


def rule_of_thumb(positions: Sequence[Features]) -> list[float]:
    return [sum([weight * each[index] for index, weight in _WEIGHTS]) for each in positions]
