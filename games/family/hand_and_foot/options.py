"""The house rules, and the form's presets."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.engine.options import Choice, Option, Preset
from games.engine.words import Words, say, say_count

Count: TypeAlias = Literal["one", "two", "three", "four", "five"]

COUNTS = {"two": 2, "one": 1, "three": 3, "four": 4, "five": 5}
HAND_SIZES = {"eleven": 11, "thirteen": 13}
MINIMUMS = {
    "from_50": (50, 90, 120, 150),
    "from_60": (60, 90, 120, 150),
    "from_30": (30, 60, 90, 120),
}
TAKE_SIZES = {"seven": 7, "five": 5, "three": 3}
RED_THREE_COSTS = {"minus_500": 500, "minus_300": 300, "minus_100": 100}


@dataclass(frozen=True)
class HouseRules:
    hand: Literal["eleven", "thirteen"] = "eleven"
    clean: Count = "two"
    dirty: Count = "two"
    minimums: Literal["from_50", "from_60", "from_30"] = "from_50"
    pile: Literal["seven", "five", "three", "whole", "never"] = "seven"
    wilds: Literal["fewer", "half"] = "fewer"
    books: Literal["open", "closed"] = "open"
    wild_books: Literal["none", "allowed", "required"] = "none"
    red_threes: Literal["minus_500", "minus_300", "minus_100", "bonus"] = "minus_500"
    final_discard: bool = False


def _hand(size: int) -> Words:
    return say_count(
        "A hand and a foot of %(count)s card each",
        "A hand and a foot of %(count)s cards each",
        count=size,
    )


def _clean(count: int) -> Words:
    return say_count(
        "Going out needs %(count)s clean book", "Going out needs %(count)s clean books", count=count
    )


def _dirty(count: int) -> Words:
    return say_count(
        "Going out needs %(count)s dirty book", "Going out needs %(count)s dirty books", count=count
    )


def _minimums(first: int, second: int, third: int, later: int) -> Words:
    words = say("First melds need %(first)s, %(second)s, %(third)s and then %(later)s")
    return words.filled(first=first, second=second, third=third, later=later)


def _take(size: int) -> Words:
    return say_count(
        "Taking the pile gives its top %(count)s card",
        "Taking the pile gives its top %(count)s cards",
        count=size,
    )


def _red_three(points: int) -> Words:
    return say("A red three left in a hand or foot costs %(points)s", points=points)


_PILE: dict[Choice, Words] = {
    **{name: _take(size) for name, size in TAKE_SIZES.items()},
    "whole": say("Taking the pile gives all of it"),
    "never": say("The pile is never taken"),
}
_RED_THREES: dict[Choice, Words] = {
    **{name: _red_three(points) for name, points in RED_THREE_COSTS.items()},
    "bonus": say("Red threes are laid out, and score 100 each"),
}

OPTIONS = (
    Option("hand", say("Cards dealt"), {name: _hand(n) for name, n in HAND_SIZES.items()}),
    Option("clean", say("Clean books"), {name: _clean(n) for name, n in COUNTS.items()}),
    Option("dirty", say("Dirty books"), {name: _dirty(n) for name, n in COUNTS.items()}),
    Option("minimums", say("First meld"), {name: _minimums(*n) for name, n in MINIMUMS.items()}),
    Option("pile", say("The pile"), _PILE),
    Option(
        "wilds",
        say("Wild cards"),
        {
            "fewer": say("A set has fewer wild cards than naturals"),
            "half": say("A set has at least two naturals for each wild card"),
        },
    ),
    Option(
        "books",
        say("Finished books"),
        {
            "open": say("Naturals may be added to a book"),
            "closed": say("A book is closed at seven cards"),
        },
    ),
    Option(
        "wild_books",
        say("Wild books"),
        {
            "none": say("Wild cards alone make no set"),
            "allowed": say("Seven wild cards make a book, worth 1,500"),
            "required": say("Going out needs a book of wild cards, worth 1,500"),
        },
    ),
    Option("red_threes", say("Red threes"), _RED_THREES),
    Option(
        "final_discard",
        say("Going out"),
        {
            False: say("You may go out with or without a discard"),
            True: say("Going out needs a last discard"),
        },
    ),
)

PRESETS = (
    Preset(
        say("Family"),
        say("Eleven cards, two clean and two dirty books to go out, and red threes cost 500."),
        {},
    ),
    Preset(
        say("Classic"),
        say("Thirteen cards, books closed at seven, a wild book to go out, and red threes score."),
        {
            "hand": "thirteen",
            "wilds": "half",
            "books": "closed",
            "wild_books": "required",
            "red_threes": "bonus",
        },
    ),
)
