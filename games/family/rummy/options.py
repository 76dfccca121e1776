"""The house rules."""

from typing import Literal, NamedTuple

from games.engine.melds import Ace
from games.engine.options import Option
from games.engine.words import say

HAND_SIZES = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}


class HouseRules(NamedTuple):
    scoring: Literal["penalty", "winner"]
    ace: Ace
    stock: Literal["turn", "shuffle", "block"]
    rediscard: bool
    meld_first: bool
    final_discard: bool
    rummy_doubles: bool


OPTIONS = (
    Option(
        "scoring",
        say("Scoring"),
        {
            "penalty": say("Cards left in hand count against you"),
            "winner": say("Whoever goes out scores the other hands"),
        },
    ),
    Option(
        "ace",
        say("Aces"),
        {
            "low": say("Aces are low, and count 1"),
            "high_or_low": say("Aces are high or low, and count 15"),
            "wrap": say("Runs may go round K-A-2, and aces count 15"),
        },
    ),
    Option(
        "stock",
        say("When the stock runs out"),
        {
            "turn": say("The discards are turned over as a new stock"),
            "shuffle": say("The discards are shuffled into a new stock"),
            "block": say("The deal ends when the stock runs out"),
        },
    ),
    Option(
        "rediscard",
        say("The card just taken"),
        {
            False: say("A discard you take cannot go straight back"),
            True: say("A discard you take may go straight back"),
        },
    ),
    Option(
        "meld_first",
        say("Laying off"),
        {
            False: say("You may lay off before you have melded"),
            True: say("You must meld before you lay off"),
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
    Option(
        "rummy_doubles",
        say("Going rummy"),
        {
            True: say("Going out in one turn doubles the points"),
            False: say("Going out in one turn scores as usual"),
        },
    ),
)
