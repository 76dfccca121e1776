"""The house rules."""

from typing import Literal, NamedTuple

from games.engine.cards import JOKER, PACK, Cards
from games.engine.options import Option, Preset
from games.engine.state import Dealing
from games.engine.words import Words, say

SEATS = (2, 3, 4, 5, 6)
_MOST_FOR_ONE_PACK = 4


class HouseRules(NamedTuple):
    jokers: Literal["none", "two"]
    hand: Literal["usual", "seven", "ten"]
    values: Literal["pips", "fives"]
    ace: Literal["high_or_low", "wrap"]
    top_card: Literal["free", "meld"]
    final_discard: bool

    def pack(self, players: int) -> Cards:
        packs = 1 if players <= _MOST_FOR_ONE_PACK else 2
        return PACK * packs + (JOKER,) * (2 * packs if self.jokers == "two" else 0)

    def hand_size(self, players: int) -> int:
        return {"usual": 13 if players == 2 else 7, "seven": 7, "ten": 10}[self.hand]


def dealing(rules: HouseRules, players: int) -> Dealing:
    return Dealing(rules.hand_size(players), reshuffles=False, pack=rules.pack(players))


PRESETS = (
    Preset(say("Classic"), say("No jokers, and each card counts its number."), {}),
    Preset(
        say("With jokers"),
        say("Two jokers join each pack. They are wild, and count 15."),
        {"jokers": "two"},
    ),
    Preset(
        say("Easy counting"),
        say("Seven cards each, and every card counts 5, 10 or 15."),
        {"hand": "seven", "values": "fives"},
    ),
)

OPTIONS = (
    Option(
        "jokers",
        say("Jokers"),
        {"none": say("No jokers"), "two": say("Two wild jokers for each pack")},
    ),
    Option(
        "hand",
        say("Cards in a hand"),
        {
            "usual": say("13 cards for two players, and 7 for more"),
            "seven": say("Everyone is dealt 7 cards"),
            "ten": say("Everyone is dealt 10 cards"),
        },
    ),
    Option(
        "values",
        say("What the cards count"),
        {
            "pips": say("Two to nine count their number, and a low ace 1"),
            "fives": say("Two to nine count 5, and so does a low ace"),
        },
    ),
    Option(
        "ace",
        say("Aces"),
        {
            "high_or_low": say("Aces are high or low, and count 15 unless laid low"),
            "wrap": say("Runs may go round K-A-2, and aces count 15"),
        },
    ),
    Option(
        "top_card",
        say("The top card of the pile"),
        {
            "free": say("The top card may be taken without laying it"),
            "meld": say("Even the top card must be laid at once"),
        },
    ),
    Option(
        "final_discard",
        say("Going out"),
        {
            False: say("You may go out with or without a discard"),
            True: say("Your last card must be discarded"),
        },
    ),
)


def rules_in_brief(rules: HouseRules) -> list[Words]:
    """Lists the jokers, the hand and the values, and any other rule that is not the default."""
    chosen = ((option, getattr(rules, option.name)) for option in OPTIONS)
    return [
        option.values[value]
        for option, value in chosen
        if option.name in ("jokers", "hand", "values") or value != option.default
    ]
