"""The form that plans a night."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs import limits, repeats
from clubs.forms.fields import TextField, TitleField
from clubs.forms.start import HAS_PASSED, TOO_FAR_AHEAD, StartField
from clubs.models import Night
from clubs.presenters.dates import local_time_in_words, repeat_in_words
from clubs.repeats import Repeat
from clubs.services.planning import Plan
from games.forms.fields import zone_named
from games.forms.new_table import NewTableForm
from games.presenters.terms import CLOCKS

NEVER = "never"
_USUAL_CLOCK = "60"
_USUAL_ROUNDS = 3
DATES_SAID_BACK = 3


def game_fields(night: Night) -> dict[str, str]:
    """Returns the night's game, and the terms that depend on it, as the form sends them."""
    terms = night.terms
    about = terms.game.about
    fields = terms.game.rulebook.rules_to_dict(terms.rules) | {
        "game": night.game,
        "seats": night.size,
        "length": "deals" if night.deal_count else "target",
        "target": night.target or about.default_target,
        "deals": night.deal_count
        or about.default_deals
        or NewTableForm.base_fields["deals"].initial,
    }
    return {name: str(value).lower() for name, value in fields.items()}


def other_terms(night: Night) -> dict[str, str]:
    names = ("rounds", "clock", "hints", "chat", "watchable")
    return {name: str(getattr(night, name)).lower() for name in names}


def as_initial(fields: Mapping[str, str]) -> dict[str, Any]:
    """Fills the form in with these fields. House rules are checked against the game first."""
    plain = {*NightForm.base_fields, "seats", "target", "starts", "repeat", "scope", "seen"}
    return {name: fields[name] for name in fields.keys() & plain} | {"asked": fields}


class NightForm(NewTableForm):
    # A night is often set up once everyone is in the room, a little after the hour.
    furthest_back = timedelta(hours=3)

    name = TitleField(label=gettext_lazy("The night’s name (optional)"), required=False)
    description = TextField(
        label=gettext_lazy("About the night (optional)"),
        max_length=limits.MAX_DESCRIPTION,
        help_text=gettext_lazy("Where it is, and what to bring."),
    )
    rounds = forms.TypedChoiceField(
        label=gettext_lazy("Rounds"),
        choices={rounds: str(rounds) for rounds in range(1, limits.MOST_ROUNDS + 1)},
        coerce=int,
        initial=_USUAL_ROUNDS,
        error_messages={"invalid_choice": gettext_lazy("A night has 1 to 8 rounds.")},
    )
    zone = forms.CharField(required=False, widget=forms.HiddenInput)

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
        self._add_dates(self.data if self.is_bound else self.initial)

    def _add_dates(self, shown: Mapping[str, Any]) -> None:
        self.time_zone = zone_named(shown.get("zone") or "UTC")
        self.fields["starts"] = field = StartField(
            self.time_zone,
            label=_("Starts"),
            help_text=_("In your own time zone. Leave it empty for a night that starts now."),
        )
        start = field.read(shown.get("starts"))
        self.local_start = start and start.astimezone(self.time_zone)
        if shown.get("starts") and not start:
            # A browser's date picker would drop what it cannot read.
            field.widget = forms.TextInput()

        self.repeat = next((each for each in Repeat if each == shown.get("repeat")), None)
        self.fields["repeat"] = forms.ChoiceField(
            label=_("Repeat"),
            choices={NEVER: self.never_in_words(), **self._repeats()},
            initial=NEVER,
            widget=forms.RadioSelect,
            error_messages={"invalid_choice": _("A night repeats weekly, fortnightly or monthly.")},
        )

    def never_in_words(self) -> str:
        return _("Just once")

    def _repeats(self) -> dict[str, str]:
        """Words each way to repeat for the chosen date, without saying one thing twice."""
        offered = {Repeat.WEEKLY, Repeat.FORTNIGHTLY, Repeat.MONTHLY, self.repeat}
        if self.local_start:
            offered.add(Repeat.MONTHLY_DATE)
            if repeats.is_in_last_week(self.local_start):
                offered.add(Repeat.MONTHLY_LAST)
        words = {each: repeat_in_words(each, self.first_start(each)) for each in Repeat}
        by_words = {words[each]: each for each in reversed(Repeat) if each in offered}
        if self.repeat:
            by_words[words[self.repeat]] = self.repeat
        return {each.value: words[each] for each in Repeat if each in by_words.values()}

    def first_start(self, repeat: Repeat) -> datetime | None:
        """Returns the local start from which the dates would be worked out."""
        return self.local_start

    def later_starts(self) -> list[datetime]:
        """Returns the next few dates, for the organiser to check."""
        if not (self.repeat and self.local_start):
            return []
        return list(islice(repeats.starts(self.local_start, self.repeat), 1, DATES_SAID_BACK + 1))

    def later_dates(self) -> list[str]:
        return [
            local_time_in_words(each.astimezone(self.time_zone)) for each in self.later_starts()
        ]

    def clean_starts(self) -> datetime:
        now = timezone.now()
        starts: datetime | None = self.cleaned_data["starts"]
        if starts is None and self.repeat:
            raise forms.ValidationError(_("A night that repeats needs its first date and time."))
        if starts is None:
            return now
        if starts < now - self.furthest_back:
            raise forms.ValidationError(HAS_PASSED)
        if starts > now + limits.FURTHEST_AHEAD:
            raise forms.ValidationError(TOO_FAR_AHEAD)
        return starts

    def plan(self) -> Plan:
        chosen = self.cleaned_data
        return Plan(
            terms=self.terms(),
            rounds=chosen["rounds"],
            starts_at=chosen["starts"],
            name=chosen["name"],
            description=chosen["description"],
            zone=str(self.time_zone) if chosen["zone"] and self.time_zone else "",
            repeat=self.repeat,
        )
