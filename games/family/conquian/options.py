"""Conquian's house rule."""

from dataclasses import dataclass

from games.engine.options import Option
from games.engine.words import say

OPTIONS = (
    Option(
        "forcing",
        say("Forcing"),
        {
            True: say("A card that fits your melds by itself must be used"),
            False: say("Any card may be passed"),
        },
    ),
)


@dataclass(frozen=True, slots=True)
class HouseRules:
    forcing: bool = True
