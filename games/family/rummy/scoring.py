"""Points for a deal."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from games.engine.cards import JOKER, Card, Cards, face_value, stands_for
from games.family.rummy.options import HouseRules

# How a deal can end.
OUT, RUMMY, BLOCKED = "out", "rummy", "blocked"
JOKER_IN_HAND = 20


def lowest_wins(rules: HouseRules) -> bool:
    return rules.scoring == "penalty"


def is_doubled(ending: str, rules: HouseRules) -> bool:
    return ending == RUMMY and rules.rummy_doubles


def card_value(card: Card, rules: HouseRules) -> int:
    if card == JOKER:
        return JOKER_IN_HAND
    if card[0] == "A" and rules.ace != "low":
        return 15
    return face_value(card)


def hand_value(hand: Iterable[Card], rules: HouseRules) -> int:
    return sum(card_value(card, rules) for card in hand)


@lru_cache(maxsize=4096)
def meld_value(meld: Cards, rules: HouseRules) -> int:
    """Counts an arranged meld toward an opening. A joker counts as the card that it stands for."""
    return hand_value((meld[0] if card == JOKER else stands_for(card) for card in meld), rules)


def deal_points(
    held: Sequence[int], rules: HouseRules, *, went_out: int | None, doubled: bool
) -> tuple[int, ...]:
    """Returns each seat's points, from each hand's value. Nobody went out of a blocked deal."""
    factor = 2 if doubled else 1
    if rules.scoring == "penalty":
        return tuple(value * factor for value in held)
    if went_out is not None:
        return tuple(sum(held) * factor if seat == went_out else 0 for seat in range(len(held)))
    lowest = min(held)
    share = sum(value - lowest for value in held) // held.count(lowest)
    return tuple(share if value == lowest else 0 for value in held)
