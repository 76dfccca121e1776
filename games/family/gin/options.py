"""Gin's house rules."""

from dataclasses import dataclass
from typing import Literal

from games.engine.cards import Card, face_value
from games.engine.options import Option
from games.engine.words import say

OPTIONS = (
    Option(
        "knock",
        say("Knocking"),
        {
            "ten": say("Knock with deadwood of 10 or less"),
            "oklahoma": say("Oklahoma: the first card sets the limit, and an ace means gin only"),
            "gin_only": say("Only gin ends a deal"),
        },
    ),
    Option(
        "bonuses",
        say("Bonuses"),
        {
            "modern": say("25 for gin, and 25 for an undercut"),
            "classic": say("20 for gin, and 10 for an undercut"),
        },
    ),
    Option(
        "big_gin",
        say("Big gin"),
        {False: say("No big gin"), True: say("Melding all eleven cards earns a bonus of 31")},
    ),
    Option(
        "spades_double",
        say("Spades"),
        {
            False: say("Spades do not double the points"),
            True: say("Points are doubled when the first card is a spade"),
        },
    ),
)

USUAL_LIMIT = 10
BIG_GIN_BONUS = 31


@dataclass(frozen=True, slots=True)
class HouseRules:
    knock: Literal["ten", "oklahoma", "gin_only"] = "ten"
    bonuses: Literal["modern", "classic"] = "modern"
    big_gin: bool = False
    spades_double: bool = False

    @property
    def gin_bonus(self) -> int:
        return 25 if self.bonuses == "modern" else 20

    @property
    def undercut_bonus(self) -> int:
        return 25 if self.bonuses == "modern" else 10

    def limit(self, first_card: Card) -> int:
        """Returns the most deadwood that a player may knock with."""
        if self.knock == "ten":
            return USUAL_LIMIT
        return face_value(first_card) if self.knock == "oklahoma" and first_card[0] != "A" else 0

    def multiplier(self, first_card: Card) -> int:
        return 2 if self.spades_double and first_card[1] == "S" else 1
