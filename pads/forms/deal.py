"""The form for one deal's points."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from pads.forms.points import PointsField
from pads.models import Sheet
from pads.presenters.sides import shown, side_names


class DealForm(forms.Form):
    """It has a field for each side: `points1`, `points2` and so on."""

    def __init__(self, sheet: Sheet, data: Any = None, points: Sequence[int] = ()) -> None:
        super().__init__(data, label_suffix="", use_required_attribute=False)
        self.counting = sheet.pad.counting
        for number, names in enumerate(side_names(sheet), 1):
            self.fields[f"points{number}"] = PointsField(label=names, required=False)
        self.initial = dict(zip(self.fields, map(shown, points), strict=False))

    def clean(self) -> None:
        """A blank is 0 only where the game has sides that score nothing. Elsewhere it is a slip."""
        blank = [name for name, points in self.cleaned_data.items() if points is None]
        if len(blank) == len(self.fields):
            self.add_error(None, _("Type this deal’s points first. If nobody scored, type 0."))
        elif len(blank) > self.counting.scoreless:
            for name in blank:
                self.add_error(name, self.fields[name].error_messages["required"])

    def points(self) -> list[int]:
        return [self.cleaned_data[name] or 0 for name in self.fields]
