"""The form that filters a player's history."""

from datetime import UTC, date, datetime, time

from django import forms
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from games.forms.fields import game_names, zone_named
from games.selectors.history import Filters


class HistoryForm(forms.Form):
    game = forms.ChoiceField(
        label=gettext_lazy("Game"),
        required=False,
        choices=lambda: {"": pgettext("game", "Any"), **game_names()},
    )
    opponent = forms.CharField(
        label=gettext_lazy("Player or table"),
        required=False,
        max_length=100,
        widget=forms.TextInput({"list": "opponents"}),
    )
    result = forms.ChoiceField(
        label=gettext_lazy("Result"),
        required=False,
        choices={
            "": pgettext_lazy("result", "Any"),
            "won": pgettext_lazy("matches that I won", "Won"),
            "tied": pgettext_lazy("matches that I tied", "Tied"),
            "lost": pgettext_lazy("matches that I lost", "Lost"),
            "abandoned": gettext_lazy("Abandoned"),
        },
    )
    since = forms.DateField(
        label=pgettext_lazy("a date", "From"),
        required=False,
        widget=forms.DateInput({"type": "date"}),
    )
    until = forms.DateField(
        label=pgettext_lazy("a date", "To"),
        required=False,
        widget=forms.DateInput({"type": "date"}),
    )
    # So that a day is the player's day.
    zone = forms.CharField(required=False, widget=forms.HiddenInput)
    after = forms.IntegerField(required=False, min_value=1)

    def filters(self) -> Filters:
        chosen = self.cleaned_data
        zone = zone_named(chosen["zone"]) or UTC

        def moment(day: date | None, hour: time) -> datetime | None:
            if day is None:
                return None
            # The first and last days there are cannot be moved between time zones.
            return datetime.combine(min(max(day, date(2, 1, 1)), date(9998, 1, 1)), hour, zone)

        return Filters(
            chosen["game"],
            chosen["opponent"],
            chosen["result"],
            moment(chosen["since"], time.min),
            moment(chosen["until"], time.max),
        )
