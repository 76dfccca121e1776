"""A game's own statistics, from a player's counts."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.engine.game import AnyGame
from games.engine.results import Figure
from games.engine.words import Words
from games.translation import as_text


class ShownFigure(NamedTuple):
    label: Words
    value: str
    note: str = ""


def figures_of(game: AnyGame, counts: Mapping[str, int]) -> list[ShownFigure]:
    return [
        _shown(figure, counts.get(figure.key, 0), counts.get(figure.over, 0))
        for figure in game.about.figures
    ]


def _shown(figure: Figure, count: int, whole: int) -> ShownFigure:
    if figure.average:
        value = number_format(round(count / whole, 1), 1, force_grouping=True) if whole else "–"
        return ShownFigure(figure.label, value, as_text(figure.unit) if figure.unit else "")
    return ShownFigure(
        figure.label, str(count), _("of %(all)s") % {"all": whole} if figure.over else ""
    )
