"""The forms that make a table, for people or against bots."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.text import plain_line
from games.engine.game import AnyGame
from games.engine.options import Choice, Length
from games.engine.record import DEFAULT_GAME
from games.family import GAMES
from games.forms.fields import game_names
from games.models import MAX_TABLE_NAME, Takebacks
from games.models.terms import PUBLIC_CLOCK, Terms, has_partners
from games.presenters.terms import CLOCKS, RulesInBrief, rules_in_brief
from games.selectors.names import LEVEL_NAMES
from games.translation import as_text

_ON_OR_OFF = {True: pgettext_lazy("a setting", "On"), False: pgettext_lazy("a setting", "Off")}


def _as_posted(value: object) -> str:
    return str(value).lower()


def _choice(
    label: StrOrPromise, options: dict[Any, Any], *, radio: bool = False
) -> forms.ChoiceField:
    """The first option is the default. A posted value is read back as the option it names."""
    by_text = {_as_posted(value): value for value in options}
    return forms.TypedChoiceField(
        label=label,
        choices=dict(zip(by_text, options.values(), strict=True)),
        coerce=by_text.__getitem__,
        initial=next(iter(by_text)),
        widget=forms.RadioSelect if radio else forms.Select,
    )


class FormWithDefaults(forms.Form):
    """A field that a request leaves out or blank has its initial value."""

    def __init__(self, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, label_suffix="", use_required_attribute=False, **kwargs)
        self.add_fields()
        defaults = {name: field.initial for name, field in self.fields.items()}
        self.data = defaults | {name: value for name, value in self.data.items() if value != ""}

    def add_fields(self) -> None:
        """Adds the fields that depend on what was sent."""


class NamedRules(NamedTuple):
    name: str
    description: str
    fields: str  # JSON: what it sets every rule's field to.
    is_chosen: bool


class NewTableForm(FormWithDefaults):
    """Chooses a table's terms.

    For a GET, `initial["rules"]` has each game's last house rules, and `initial["asked"]` has any
    that the address names instead.
    """

    game = forms.ChoiceField(
        label=gettext_lazy("Game"),
        choices=game_names,
        initial=DEFAULT_GAME,
        widget=forms.RadioSelect,
    )
    name = forms.CharField(
        label=gettext_lazy("Table name (optional)"), max_length=MAX_TABLE_NAME, required=False
    )
    length = _choice(
        pgettext_lazy("a score, or a number of deals", "Play to"),
        {"target": gettext_lazy("A score"), "deals": gettext_lazy("A number of deals")},
        radio=True,
    )
    deals = forms.IntegerField(
        label=gettext_lazy("Number of deals"), min_value=1, max_value=50, initial=5
    )
    visibility = _choice(
        gettext_lazy("Who can join"),
        {"private": gettext_lazy("People I invite"), "public": gettext_lazy("Anyone")},
        radio=True,
    )
    clock = _choice(
        gettext_lazy("Turn clock"),
        {"usual": gettext_lazy("None if private, 60 seconds if public"), **CLOCKS},
    )
    hints = _choice(gettext_lazy("Hints"), _ON_OR_OFF)
    chat = _choice(gettext_lazy("Chat"), _ON_OR_OFF)
    watchable = _choice(
        gettext_lazy("Spectators"),
        {True: gettext_lazy("Anyone with the link"), False: gettext_lazy("Nobody")},
    )
    takebacks = _choice(
        gettext_lazy("Taking a move back"),
        {
            Takebacks.ASK: gettext_lazy("If an opponent agrees"),
            Takebacks.FREE: gettext_lazy("Freely"),
            Takebacks.OFF: gettext_lazy("Never"),
        },
    )
    rated = forms.BooleanField(
        label=gettext_lazy("Rated match"),
        required=False,
        help_text=gettext_lazy(
            "For signed-up players only, with the usual rules, a clock, and no hints, "
            "take-backs or breaks."
        ),
    )

    def add_fields(self) -> None:
        asked = self.data.get("game") or self.initial.get("game", "")
        self.chosen_game = game = GAMES.get(asked, GAMES[DEFAULT_GAME])
        self.fields["seats"] = forms.TypedChoiceField(
            label=_("Seats"),
            choices={seats: str(seats) for seats in game.rulebook.seats},
            coerce=int,
            initial=game.about.default_seats,
            widget=forms.RadioSelect,
            help_text=_("You can start with fewer, or fill seats with bots.")
            * (len(game.rulebook.seats) > 1),
            error_messages={"invalid_choice": _("This game cannot be played by %(value)s.")},
        )
        self._add_length()
        self._add_house_rules()

    def _add_length(self) -> None:
        about = self.chosen_game.about
        self.fields["target"] = forms.IntegerField(
            label=_("Target score"),
            min_value=about.targets[0],
            max_value=about.targets[-1],
            initial=about.default_target,
        )
        if about.default_deals:
            self.fields["deals"].initial = about.default_deals
            # A request that names only a target means to play to it.
            self.fields["length"].initial = "target" if self.data.get("target") else "deals"
        length = self.data.get("length") or self.fields["length"].initial
        unused = "target" if length == "deals" else "deals"
        self.data = {name: value for name, value in self.data.items() if name != unused}

    def _add_house_rules(self) -> None:
        last = self.initial.get("rules", {}).get(self.chosen_game.key, {})
        wanted = last | self.initial.get("asked", {})
        for option in self.chosen_game.rulebook.options:
            values = {value: as_text(wording) for value, wording in option.values.items()}
            self.fields[option.name] = _choice(as_text(option.heading), values)
            if (value := _as_posted(wanted.get(option.name))) in map(_as_posted, values):
                self.initial[option.name] = value

    def _fields_for(self, rules: Mapping[str, Choice]) -> dict[str, str]:
        options = self.chosen_game.rulebook.options
        return {each.name: _as_posted(rules.get(each.name, each.default)) for each in options}

    def named_rules(self) -> list[NamedRules]:
        now = {field.name: field.value() for field in self.house_rules()}
        return [
            NamedRules(as_text(name), as_text(description), json.dumps(fields), fields == now)
            for name, description, rules in self.chosen_game.about.presets
            for fields in [self._fields_for(rules)]
        ]

    def has_rules_of_its_own(self) -> bool:
        """Says whether the rules match no preset. If so they start unfolded, to be noticed."""
        now = {field.name: field.value() for field in self.house_rules()}
        return now != self._fields_for({}) and not any(n.is_chosen for n in self.named_rules())

    def rules_in_brief(self) -> RulesInBrief | None:
        """Says back the rules that the fields show, whether or not the rest of it is valid."""
        rulebook = self.chosen_game.rulebook
        shown = {
            option.name: value
            for option in rulebook.options
            for value in option.values
            if _as_posted(value) == self[option.name].value()
        }
        return rules_in_brief(self.chosen_game, rulebook.rules_from(shown))

    def house_rules(self) -> list[forms.BoundField]:
        return [self[option.name] for option in self.chosen_game.rulebook.options]

    def clean_name(self) -> str:
        return plain_line(self.cleaned_data["name"])

    def clean(self) -> None:
        if self.errors:
            return
        terms = self.terms()
        if objection := terms.game.rulebook.objection(terms.rules, terms.size):
            self.add_error("seats", as_text(objection))
        if terms.rated and terms.has_house_rules:
            self.add_error("rated", _("A rated match has no house rules."))
        if terms.rated and not terms.clock:
            self.add_error("rated", _("A rated match needs a turn clock."))

    def terms(self) -> Terms:
        chosen, game = self.cleaned_data, self.chosen_game
        public, rated = chosen["visibility"] == "public", chosen["rated"]
        usual_clock = PUBLIC_CLOCK if public or rated else 0
        return Terms(
            game=game,
            size=chosen["seats"],
            length=Length(**{chosen["length"]: chosen[chosen["length"]]}),
            rules=game.rulebook.rules_from(
                {option.name: chosen[option.name] for option in game.rulebook.options}
            ),
            clock=usual_clock if chosen["clock"] == "usual" else chosen["clock"],
            public=public,
            rated=rated,
            hints=chosen["hints"] and not rated,
            chat=chosen["chat"],
            watchable=chosen["watchable"],
            takebacks=chosen["takebacks"],
        )


class ComputerForm(FormWithDefaults):
    game = forms.ChoiceField(label=gettext_lazy("Game"), choices=game_names, initial=DEFAULT_GAME)
    level = _choice(pgettext_lazy("of a bot", "Level"), LEVEL_NAMES)
    opponents = _choice(
        gettext_lazy("Bots"),
        {0: gettext_lazy("The usual number"), **{n: str(n) for n in range(1, 6)}},
    )


def seats_with_bots(game: AnyGame, opponents: int) -> int:
    """Returns the nearest size that the game allows. The usual is two, or full partnerships."""
    if opponents:
        return min(game.rulebook.seats, key=lambda seats: abs(seats - 1 - opponents))
    return (
        game.about.default_seats
        if has_partners(game, game.about.default_seats)
        else game.rulebook.seats[0]
    )
