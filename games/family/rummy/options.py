"""What a table agrees before it plays: the house rules and the length of the match."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, TypeAlias

Ace: TypeAlias = Literal["low", "high_or_low", "wrap"]

HAND_SIZES = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}
MIN_PLAYERS, MAX_PLAYERS = min(HAND_SIZES), max(HAND_SIZES)
DEFAULT_TARGET = 100

# The first value of each is its default.
CHOICES: dict[str, tuple[str | bool, ...]] = {
    "scoring": ("penalty", "winner"),
    "ace": ("low", "high_or_low", "wrap"),
    "stock": ("turn", "shuffle", "block"),
    "rediscard": (False, True),
    "meld_first": (False, True),
    "final_discard": (False, True),
    "rummy_doubles": (True, False),
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    scoring: Literal["penalty", "winner"] = "penalty"
    ace: Ace = "low"
    stock: Literal["turn", "shuffle", "block"] = "turn"
    rediscard: bool = False
    meld_first: bool = False
    final_discard: bool = False
    rummy_doubles: bool = True

    @classmethod
    def from_dict(cls, chosen: Mapping[str, Any]) -> Self:
        """Raises ValueError, naming the rule, for an unknown rule or value."""
        for name, value in chosen.items():
            if name not in CHOICES:
                raise ValueError(f"unknown rule {name!r:.40}; the rules are {', '.join(CHOICES)}")
            # The type matters because 1 == True.
            if not isinstance(value, str | bool) or value not in CHOICES[name]:
                allowed = " or ".join(json.dumps(choice) for choice in CHOICES[name])
                raise ValueError(f"the rule {name} must be {allowed}, not {json.dumps(value):.40}")
        return cls(**chosen)


@dataclass(frozen=True, slots=True)
class Length:
    """A target score or a number of deals; the other is None."""

    target: int | None = None
    deals: int | None = None

    def is_reached(self, totals: Sequence[int], deals_played: int) -> bool:
        if self.target is not None:
            return max(totals) >= self.target
        return self.deals is not None and deals_played >= self.deals
