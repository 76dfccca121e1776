"""The house rules."""

from typing import Literal, NamedTuple

from games.engine.cards import JOKER, PACK, Card
from games.engine.melds import Ace
from games.engine.options import Option, Preset
from games.engine.words import Words, in_cards, say, say_count

HAND_SIZES = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}
FEWEST_LEFT = 12  # After the hands are dealt.
_NUMBERS = {
    "none": 0,
    "one": 1,
    "two": 2,
    "three": 3,
    "ten": 10,
    "thirteen": 13,
    "thirty": 30,
    "forty": 40,
}


class HouseRules(NamedTuple):
    scoring: Literal["penalty", "winner"]
    ace: Ace
    stock: Literal["turn", "shuffle", "block"]
    rediscard: bool
    meld_first: bool
    final_discard: bool
    rummy_doubles: bool
    packs: Literal["one", "two"] = "one"
    jokers: Literal["none", "two", "three"] = "none"
    hand: Literal["usual", "ten", "thirteen"] = "usual"
    opening: Literal["none", "thirty", "forty"] = "none"

    @property
    def pack(self) -> tuple[Card, ...]:
        packs = _NUMBERS[self.packs]
        return PACK * packs + (JOKER,) * (packs * _NUMBERS[self.jokers])

    @property
    def opening_points(self) -> int:
        return _NUMBERS[self.opening]

    @property
    def are_classic(self) -> bool:
        """The classic game has one pack, no jokers, the usual hands and no opening."""
        return all(getattr(self, name) == usual for name, usual in self._field_defaults.items())

    def hand_size(self, players: int) -> int:
        return HAND_SIZES[players] if self.hand == "usual" else _NUMBERS[self.hand]


def objection(rules: HouseRules, players: int) -> Words | None:
    each, cards = rules.hand_size(players), len(rules.pack)
    if cards - players * each >= FEWEST_LEFT:
        return None
    return say_count(
        "%(count)s hand of %(each)s would leave too few of the %(cards)s: at least %(fewest)s "
        "must be left to draw from. Choose two packs, smaller hands or fewer seats.",
        "%(count)s hands of %(each)s leave too few of the %(cards)s: at least %(fewest)s "
        "must be left to draw from. Choose two packs, smaller hands or fewer seats.",
        count=players,
        each=each,
        cards=in_cards(cards),
        fewest=FEWEST_LEFT,
    )


PRESETS = (
    Preset(say("Classic"), say("One pack, no jokers, and any meld to begin."), {}),
    Preset(say("With jokers"), say("Two jokers join the pack, and are wild."), {"jokers": "two"}),
    Preset(
        say("Rommé style"),
        say("Two packs, six jokers, 13 cards, an opening of 30, high or low aces, a last discard."),
        {
            "packs": "two",
            "jokers": "three",
            "hand": "thirteen",
            "opening": "thirty",
            "ace": "high_or_low",
            "final_discard": True,
        },
    ),
)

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
    Option(
        "packs",
        say("Packs"),
        {"one": say("One pack"), "two": say("Two packs, shuffled together")},
        lists_default=False,
    ),
    Option(
        "jokers",
        say("Jokers"),
        {
            "none": say("No jokers"),
            "two": say("Two wild jokers for each pack"),
            "three": say("Three wild jokers for each pack"),
        },
        lists_default=False,
    ),
    Option(
        "hand",
        say("Cards in a hand"),
        {
            "usual": say("10 cards for two players, 7 for three or four, and 6 for more"),
            "ten": say("Everyone is dealt 10 cards"),
            "thirteen": say("Everyone is dealt 13 cards"),
        },
        lists_default=False,
    ),
    Option(
        "opening",
        say("Opening"),
        {
            "none": say("Your first meld may be of any value"),
            "thirty": say("Your first melds must count 30 together"),
            "forty": say("Your first melds must count 40 together"),
        },
        lists_default=False,
    ),
)


def rules_in_brief(rules: HouseRules) -> list[Words]:
    """Tells the pack, the opening and the scoring, and then whatever else is unusual."""
    jokers = rules.pack.count(JOKER)
    wild = say_count("%(count)s wild joker", "%(count)s wild jokers", count=jokers)
    packs = {"one": say("One pack, and %(jokers)s"), "two": say("Two packs, and %(jokers)s")}
    lines = [packs[rules.packs].filled(jokers=wild if jokers else say("no jokers"))]
    for option in OPTIONS:
        value = getattr(rules, option.name)
        is_told = option.name in ("opening", "scoring") or value != option.default
        if is_told and option.name not in ("packs", "jokers"):
            lines.append(option.values[value])
    return lines
