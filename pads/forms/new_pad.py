"""The form that starts a score pad, or changes its names and terms."""

from typing import Any, NamedTuple

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.forms import NameField
from accounts.text import name_key
from games.engine.scoring import seats_by_side
from games.family import GAMES
from games.forms.new_table import NewTableForm
from games.models.terms import has_partners
from pads.forms.points import PointsField
from pads.models import Pad

_MOST_PLAYERS = max(game.rulebook.seats[-1] for game in GAMES.values())
_PLAYERS = [f"player{number}" for number in range(1, _MOST_PLAYERS + 1)]
_ONLY_ONLINE = ("name", "visibility", "clock", "hints", "chat", "watchable", "takebacks", "rated")


class Partnerships(NamedTuple):
    size: int
    sides: tuple[tuple[int, ...], ...]  # Each side's seats.


class PadForm(NewTableForm):
    """There are as many seats as names."""

    def add_fields(self) -> None:
        super().add_fields()
        for name in ("seats", *_ONLY_ONLINE):
            self.fields[name].disabled = True
        for number, name in enumerate(_PLAYERS, 1):
            self.fields[name] = NameField(
                label=_("Player %(number)s") % {"number": number},
                required=False,
                # The styles tell an empty field by its placeholder.
                widget=forms.TextInput(
                    {"autocomplete": "off", "autocapitalize": "words", "placeholder": " "}
                ),
            )
        about = self.chosen_game.about
        self.fields["target"] = PointsField(
            label=_("Target score"),
            initial=about.default_target,
            validators=[MinValueValidator(about.targets[0]), MaxValueValidator(about.targets[-1])],
        )

    def players(self) -> list[forms.BoundField]:
        return [self[name] for name in _PLAYERS]

    def partnerships(self) -> list[Partnerships]:
        rulebook = self.chosen_game.rulebook
        sizes = [size for size in rulebook.seats if has_partners(self.chosen_game, size)]
        return [Partnerships(size, seats_by_side(rulebook.sides(size))) for size in sizes]

    def names(self) -> list[str]:
        return [name for field in _PLAYERS if (name := self.cleaned_data.get(field))]

    def clean(self) -> None:
        self._check_names()
        if self.errors:
            return
        self.cleaned_data["seats"] = size = len(self.names())
        seats = self.chosen_game.rulebook.seats
        if size < seats[0]:
            refusal = ngettext(
                "Type at least %(count)s name.", "Type at least %(count)s names.", seats[0]
            )
            self.add_error("seats", refusal % {"count": seats[0]})
        elif size not in seats:
            refusal = ngettext(
                "This game is for %(count)s player at most. Clear a name, or choose another game.",
                "This game is for %(count)s players at most. Clear a name, or choose another game.",
                seats[-1],
            )
            self.add_error("seats", refusal % {"count": seats[-1]})
        super().clean()

    def _check_names(self) -> None:
        taken = set()
        for field in _PLAYERS:
            key = name_key(self.cleaned_data.get(field) or "")
            if key and key in taken:
                self.add_error(field, _("Another player has that name. Add an initial."))
            taken.add(key)


def initial_from(pad: Pad) -> dict[str, Any]:
    """Returns what fills the form with a pad's names and terms."""
    length = {"target": pad.target} if pad.target else {"deals": pad.deal_count}
    names = dict(zip(_PLAYERS, pad.names, strict=False))
    terms = {"game": pad.game, "rules": {pad.game: pad.rules}, "length": next(iter(length))}
    return terms | length | names
