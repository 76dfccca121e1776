"""The field for a night's start, which is typed in one time zone."""

from datetime import MAXYEAR, MINYEAR, UTC, datetime, tzinfo
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.forms.typed_times import read_time
from clubs.presenters.dates import time_in_words

HAS_PASSED = gettext_lazy("That time has passed.")
TOO_FAR_AHEAD = gettext_lazy("A night can be planned up to a year ahead.")


class StartField(forms.Field):
    """`zone` is None if the browser named one that the site does not know."""

    def __init__(self, zone: tzinfo | None, **options: Any) -> None:
        self.zone = zone
        super().__init__(
            required=False, widget=forms.TextInput({"type": "datetime-local"}), **options
        )

    def to_python(self, value: Any) -> datetime | None:
        if not (value := (value or "").strip()):
            return None
        typed = read_time(value)
        # At the calendar's ends, a change of zone would overflow.
        if typed.year in (MINYEAR, MAXYEAR):
            raise forms.ValidationError(HAS_PASSED if typed.year == MINYEAR else TOO_FAR_AHEAD)
        if self.zone is None:
            raise forms.ValidationError(_("This site does not know your device’s time zone."))
        if typed.tzinfo:
            return typed.astimezone(UTC)
        start = typed.replace(tzinfo=self.zone).astimezone(UTC)
        if start.astimezone(self.zone).replace(tzinfo=None) != typed:
            raise forms.ValidationError(_("The clocks go forward then, and skip that time."))
        return start

    def read(self, value: str | None) -> datetime | None:
        """Returns the start, or None if the text gives none."""
        try:
            return self.to_python(value)
        except forms.ValidationError:
            return None

    def prepare_value(self, value: Any) -> Any:
        if start := self.read(value):
            return start.astimezone(self.zone).replace(tzinfo=None).isoformat(timespec="minutes")
        return value

    def in_words(self, value: str) -> str:
        return time_in_words(datetime.fromisoformat(value).astimezone(self.zone or UTC))
