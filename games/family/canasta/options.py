"""The house rules of Canasta and Samba."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Literal

from games.engine.options import Option
from games.engine.words import Words, say
from games.family.canasta.variants import CLASSIC, WITH_SAMBAS, DealRules, Variant


@dataclass(frozen=True)
class HouseRules:
    variant: ClassVar[Variant] = CLASSIC

    draw: Literal["usual", "one", "two"] = "usual"
    canastas: Literal["usual", "one", "two"] = "usual"
    always_frozen: bool = False


class SambaRules(HouseRules):
    variant = WITH_SAMBAS


@cache
def terms_of(rules: HouseRules, players: int) -> DealRules:
    sides, hand_size, draws, canastas = rules.variant.seating(players)
    numbers = {"one": 1, "two": 2}
    draws, canastas = numbers.get(rules.draw, draws), numbers.get(rules.canastas, canastas)
    return DealRules(rules.variant, sides, hand_size, draws, canastas, rules.always_frozen)


def options(usual_draw: Words, usual_canastas: Words) -> tuple[Option, ...]:
    return (
        Option(
            "draw",
            say("Drawing"),
            {
                "usual": usual_draw,
                "one": say("Always draw one card"),
                "two": say("Always draw two cards"),
            },
        ),
        Option(
            "canastas",
            say("Going out"),
            {
                "usual": usual_canastas,
                "one": say("Going out always needs one canasta"),
                "two": say("Going out always needs two canastas"),
            },
        ),
        Option(
            "always_frozen",
            say("The pile"),
            {
                False: say("A wild card or a red three freezes the pile"),
                True: say("The pile is always frozen"),
            },
        ),
    )
