from datetime import datetime, timedelta, tzinfo
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.text import plain_line
from clubs import limits
from games.forms.fields import zone_named
from games.forms.new_table import NewTableForm
from games.presenters.terms import CLOCKS

_USUAL_CLOCK = "60"
_USUAL_ROUNDS = 3
# A night is often set up once everyone is in the room, a little after the hour.
_LATEST_SET_UP = timedelta(hours=3)


class TitleField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=limits.MAX_TITLE, **options)

    def to_python(self, value: Any) -> str:
        return plain_line(super().to_python(value) or "")


class ClubForm(forms.Form):
    name = TitleField(label=gettext_lazy("The club’s name"))
    needs_approval = forms.BooleanField(
        label=gettext_lazy("An organiser approves each newcomer"),
        required=False,
        help_text=gettext_lazy("Otherwise, anyone who has the link or the code can join."),
    )


class SeasonForm(forms.Form):
    name = TitleField(label=gettext_lazy("The season’s name"))


class NightForm(NewTableForm):
    name = TitleField(label=gettext_lazy("The night’s name (optional)"), required=False)
    starts = forms.DateTimeField(
        label=gettext_lazy("Starts"),
        required=False,
        help_text=gettext_lazy(
            "In your own time zone. Leave it empty for a night that starts now."
        ),
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )
    zone = forms.CharField(required=False, widget=forms.HiddenInput)
    rounds = forms.TypedChoiceField(
        label=gettext_lazy("Rounds"),
        choices={rounds: str(rounds) for rounds in range(1, limits.MOST_ROUNDS + 1)},
        coerce=int,
        initial=_USUAL_ROUNDS,
        error_messages={"invalid_choice": gettext_lazy("A night has 1 to 8 rounds.")},
    )

    def add_fields(self) -> None:
        super().add_fields()
        self.fields["rated"].disabled = self.fields["visibility"].disabled = True
        seats = self.fields["seats"]
        seats.label = _("Seats at each table")
        seats.help_text = _("Odd numbers make smaller tables, or a bot fills in.")
        if self.data.get("clock") == "usual":
            self.data = {**self.data, "clock": _USUAL_CLOCK}
        self.fields["clock"] = forms.TypedChoiceField(
            label=_("Turn clock"),
            choices={each: CLOCKS[each] for each in CLOCKS if 0 < each <= limits.LONGEST_CLOCK},
            coerce=int,
            initial=_USUAL_CLOCK,
            error_messages={"invalid_choice": _("A night needs a clock, of two minutes at most.")},
        )

    def full_clean(self) -> None:
        with timezone.override(self._time_zone()):
            super().full_clean()

    def _time_zone(self) -> tzinfo | None:
        return zone_named(self.data.get("zone") or "UTC")

    def clean_starts(self) -> datetime:
        now = timezone.now()
        starts: datetime | None = self.cleaned_data["starts"]
        if starts is None:
            return now
        if self._time_zone() is None:
            raise forms.ValidationError(_("This site does not know your device’s time zone."))
        if starts < now - _LATEST_SET_UP:
            raise forms.ValidationError(_("That time has passed."))
        if starts > now + limits.FURTHEST_AHEAD:
            raise forms.ValidationError(_("A night can be planned up to a year ahead."))
        return starts
