"""The form that changes a night. A field that a request leaves out keeps its value."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from itertools import islice

from django import forms
from django.utils.translation import gettext as _

from clubs.forms import merging
from clubs.forms.nights import (
    DATES_SAID_BACK,
    NEVER,
    NightForm,
    as_initial,
    game_fields,
    other_terms,
)
from clubs.forms.start import StartField
from clubs.models import Night
from clubs.repeats import Repeat
from clubs.selectors.series import Schedule, repeat_of, schedule_from
from games.family import GAMES
from games.forms.fields import zone_named

_MAY_BE_BLANK = ("name", "description")
# A new target would be lost if someone else had just chosen a number of deals.
_LENGTH = ("length", "target", "deals")


class EditNightForm(NightForm):
    """`asked` is a POST's fields, or what a page that is being filled in wants shown."""

    furthest_back = timedelta(minutes=5)

    def __init__(self, night: Night, asked: Mapping[str, str], *, is_posted: bool) -> None:
        self.night, self.stored_repeat = night, repeat_of(night)
        self.zone_name = asked.get("zone") or night.zone
        stored = game_fields(night) | other_terms(night)
        stored |= {
            "name": night.name,
            "description": night.description,
            "starts": _to_the_minute(night.starts_at),
            "repeat": str(self.stored_repeat or NEVER),
        }
        self.merge = merging.Merge(self._as_meant(asked), stored)
        values = self._merged() | {"zone": self.zone_name}
        self.is_moved = values["starts"] != stored["starts"]
        super().__init__(values if is_posted else None, initial=as_initial(values))

    def _as_meant(self, asked: Mapping[str, str]) -> dict[str, str]:
        meant = {name: value for name, value in asked.items() if value or name in _MAY_BE_BLANK}
        # In UTC, so that one moment is one value in whichever zone it was typed.
        if start := StartField(zone_named(self.zone_name or "UTC")).read(meant.get("starts")):
            meant["starts"] = _to_the_minute(start)
        lengths = meant.keys() & {"target", "deals"}
        if len(lengths) == 1:
            meant.setdefault("length", lengths.pop())
        return meant

    def _merged(self) -> dict[str, str]:
        """Merges field by field, except that one game's terms are never mixed with another's."""
        merge, old = self.merge, game_fields(self.night)
        merge.keep_together(_LENGTH)
        game = GAMES.get(merge.posted.get("game", ""))
        if game is None or game.key == self.night.game:
            return merge.values
        rules = {option.name for option in game.rulebook.options}
        merge.keep_together({"game", "seats", *_LENGTH, *rules})
        if "game" not in merge.mine:
            return merge.values
        # What does not suit the new game gives way to that game's default.
        night, kept = self.night, set(merge.mine)
        if night.size in game.rulebook.seats:
            kept.add("seats")
        if night.deal_count:
            kept |= {"length", "deals"}
        elif night.target in game.about.targets:
            kept |= {"length", "target"}
        return {
            name: each for name, each in merge.values.items() if name in kept or name not in old
        }

    def add_fields(self) -> None:
        super().add_fields()
        self.fields["starts"].help_text = (
            _("In the time zone %(zone)s.") % {"zone": self.night.zone.replace("_", " ")}
            if self.night.zone
            else _("In your own time zone.")
        )
        self.fields["starts"].widget.attrs["required"] = True
        self.fields["seen"] = forms.CharField(required=False, widget=forms.HiddenInput)
        self.fields["scope"] = forms.ChoiceField(
            label=_("Change"),
            choices={"this": _("Only this night"), "rest": _("This and later nights")},
            initial="this",
            widget=forms.RadioSelect,
        )

    def never_in_words(self) -> str:
        return _("Stop after this night") if self.stored_repeat else super().never_in_words()

    @property
    def is_for_the_rest(self) -> bool:
        return bool(self["scope"].value() == "rest")

    def _schedule(self, repeat: Repeat) -> Schedule | None:
        return schedule_from(self.night, self.local_start, repeat) if self.local_start else None

    def first_start(self, repeat: Repeat) -> datetime | None:
        if self.night.series and repeat == self.stored_repeat and not self._moves_the_rest():
            return self.night.series.local_first
        schedule = self._schedule(repeat)
        return schedule.first if schedule else None

    def _moves_the_rest(self) -> bool:
        return self.is_moved and self.merge.posted.get("scope") == "rest"

    def later_starts(self) -> list[datetime]:
        """Returns the next few dates, if saving would change them."""
        if not self.repeat or (self.repeat == self.stored_repeat and not self._moves_the_rest()):
            return []
        schedule = self._schedule(self.repeat)
        return list(islice(schedule.later_starts(), DATES_SAID_BACK)) if schedule else []

    def clean_starts(self) -> datetime:
        """A night whose time has come can still be changed, as long as it is not moved back."""
        return super().clean_starts() if self.is_moved else self.night.starts_at

    def clean(self) -> None:
        super().clean()
        self.merge.report_clashes(self)


def _to_the_minute(start: datetime) -> str:
    return start.astimezone(UTC).isoformat(timespec="minutes")
