"""The forms that start a club, change its settings and name its seasons."""

from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext_lazy

from clubs import limits
from clubs.forms import merging
from clubs.forms.fields import TextField, TitleField
from clubs.models import Club


class ClubForm(forms.Form):
    name = TitleField(label=gettext_lazy("The club’s name"))
    needs_approval = forms.BooleanField(
        label=gettext_lazy("An organiser approves each newcomer"),
        required=False,
        help_text=gettext_lazy("Otherwise, anyone who has the link or the code can join."),
    )


class SettingsForm(ClubForm):
    notice = TextField(
        label=gettext_lazy("Pinned notice (optional)"),
        max_length=limits.MAX_NOTICE,
        help_text=gettext_lazy("It stays at the top of the club’s page until you clear it."),
    )
    description = TextField(
        label=gettext_lazy("About the club (optional)"),
        max_length=limits.MAX_DESCRIPTION,
        help_text=gettext_lazy("Where you meet, and whom to ask. Only members see it."),
    )
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    field_order = ["name", "notice", "description"]

    def __init__(self, club: Club, posted: Mapping[str, str] | None) -> None:
        stored = {
            "name": club.name,
            "notice": club.notice,
            "description": club.description,
            "needs_approval": "on" if club.needs_approval else "",
        }
        # A browser leaves out a box that is not ticked.
        self.merge = merging.Merge({"needs_approval": "", **(posted or {})}, stored)
        super().__init__(
            None if posted is None else self.merge.values,
            initial=stored | {"seen": merging.seen(stored)},
            label_suffix="",
        )

    def clean(self) -> None:
        del self.cleaned_data["seen"]
        self.merge.report_clashes(self)


class SeasonForm(forms.Form):
    name = TitleField(label=gettext_lazy("The season’s name"))
