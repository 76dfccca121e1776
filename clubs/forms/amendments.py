"""The forms by which an organiser changes what a night's results count for."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from accounts.text import plain_line
from clubs import limits
from clubs.scoring import Result
from games.engine.scoring import seats_by_side
from pads.forms.points import PointsField

_PARTS = {
    "played": gettext_lazy("Played to the end"),
    "left": gettext_lazy("Left the match"),
    "absent": gettext_lazy("Did not come"),
}


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=gettext_lazy("Why? (optional)"),
        help_text=gettext_lazy("Every member can read this, beside your name."),
        max_length=limits.MAX_REASON,
        required=False,
    )

    def clean_reason(self) -> str:
        return plain_line(self.cleaned_data["reason"])


class CorrectionForm(ReasonForm):
    """Has a total for each side, and says of each member whether they played to the end."""

    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        *,
        sides: Sequence[int],
        side_names: Sequence[str],
        members: Mapping[int, str],
        result: Result | None,
        seen: str,
    ) -> None:
        super().__init__(data, initial={"seen": seen})
        self.sides, self.members = sides, members
        for side, seats in enumerate(seats_by_side(sides)):
            self.fields[f"total_{side}"] = PointsField(
                label=side_names[side],
                most=limits.MOST_TOTAL,
                initial=result.totals[seats[0]] if result else None,
            )
        for seat, name in members.items():
            self.fields[f"seat_{seat}"] = forms.ChoiceField(
                label=name, choices=_PARTS, initial=_part_in(result, seat)
            )

    @property
    def totals(self) -> list[forms.BoundField]:
        return [self[f"total_{side}"] for side in sorted(set(self.sides))]

    @property
    def parts(self) -> list[forms.BoundField]:
        return [self[f"seat_{seat}"] for seat in sorted(self.members)]

    @property
    def someone_is_missing(self) -> bool:
        return any(field.value() != "played" for field in self.parts)

    def result(self) -> Result:
        chosen = self.cleaned_data
        leavers, absent = (
            tuple(seat for seat in sorted(self.members) if chosen[f"seat_{seat}"] == part)
            for part in ("left", "absent")
        )
        return Result(tuple(chosen[f"total_{side}"] for side in self.sides), leavers, absent)


def _part_in(result: Result | None, seat: int) -> str:
    if result and seat in result.absent:
        return "absent"
    return "left" if result and seat in result.leavers else "played"
