"""Points for a deal, and places in a match."""

from collections.abc import Collection, Iterable, Sequence

from games.rules.cards import RANKS, Card
from games.rules.options import HouseRules


def card_value(card: Card, rules: HouseRules) -> int:
    if card[0] == "A" and rules.ace != "low":
        return 15
    return min(RANKS.index(card[0]) + 1, 10)


def hand_value(hand: Iterable[Card], rules: HouseRules) -> int:
    return sum(card_value(card, rules) for card in hand)


def deal_points(
    held: Sequence[int], rules: HouseRules, *, went_out: int | None, doubled: bool
) -> tuple[int, ...]:
    """Each seat's points, from the value of each hand. Nobody went out of a blocked deal."""
    factor = 2 if doubled else 1
    if rules.scoring == "penalty":
        return tuple(value * factor for value in held)
    if went_out is not None:
        return tuple(sum(held) * factor if seat == went_out else 0 for seat in range(len(held)))
    lowest = min(held)
    share = sum(value - lowest for value in held) // held.count(lowest)
    return tuple(share if value == lowest else 0 for value in held)


def totals_of(points: Iterable[Sequence[int]], players: int) -> tuple[int, ...]:
    return tuple(map(sum, zip([0] * players, *points, strict=True)))


def places(
    totals: Sequence[int], rules: HouseRules, leavers: Collection[int] = ()
) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share a place, and leavers share the last."""
    sign = 1 if rules.scoring == "penalty" else -1
    stayed = [sign * total for seat, total in enumerate(totals) if seat not in leavers]
    return tuple(
        len(totals) if seat in leavers else 1 + sum(other < sign * total for other in stayed)
        for seat, total in enumerate(totals)
    )
