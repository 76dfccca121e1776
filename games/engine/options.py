"""What a table agrees before it plays: the house rules and the length of the match."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from games.engine.words import Words

Choice: TypeAlias = str | bool


class Option(NamedTuple):
    """A house rule. Forms, terms, records and commands all follow from this."""

    name: str
    heading: Words
    values: Mapping[Choice, Words]  # Each with its wording. The first is the default.
    lists_default: bool = True  # Whether a table's list of rules names it at its default.

    @property
    def default(self) -> Choice:
        return next(iter(self.values))


class Preset(NamedTuple):
    """A named choice of house rules, for the form to lead with."""

    name: Words
    description: Words
    rules: Mapping[str, Choice]  # The house rules that differ from their defaults.


def chosen_values(options: Sequence[Option], chosen: Mapping[str, Any]) -> dict[str, Choice]:
    """Returns every option's value. Raises ValueError, naming the rule, for an unknown rule or
    value.
    """
    known = {option.name: option.values for option in options}
    for name, value in chosen.items():
        if name not in known:
            raise ValueError(f"unknown rule {name!r:.40}; the rules are {', '.join(known)}")
        # The type matters because 1 == True.
        if not isinstance(value, str | bool) or value not in known[name]:
            allowed = " or ".join(json.dumps(choice) for choice in known[name])
            raise ValueError(f"the rule {name} must be {allowed}, not {json.dumps(value):.40}")
    return {option.name: chosen.get(option.name, option.default) for option in options}


@dataclass(frozen=True, slots=True)
class Length:
    """The length of a match: a target score or a number of deals. The other is None."""

    target: int | None = None
    deals: int | None = None

    def is_reached(self, totals: Sequence[int], deals_played: int) -> bool:
        if self.target is not None:
            return max(totals) >= self.target
        return self.deals is not None and deals_played >= self.deals
