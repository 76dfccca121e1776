"""What the moves so far tell one seat about the other hands."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from games.engine.cards import Card, Cards
from games.family.rum500.bots.masks import Mask, mask_of, reckoner
from games.family.rum500.options import HouseRules
from games.family.rum500.seat_view import SeatView


class Rival(NamedTuple):
    seat: int
    size: int
    known: Cards  # Taken from the pile, and still held.
    points: float  # What the whole hand probably counts.


class Memory(NamedTuple):
    rivals: tuple[Rival, ...]  # In the order in which they will play.
    unseen: Mask  # The cards of which a copy is in the stock, or hidden in a hand.


def recall(view: SeatView) -> Memory:
    players, value = len(view.hand_sizes), reckoner(view.rules).value
    known: list[list[Card]] = [[] for _ in range(players)]
    for event in view.log:
        if event.seat == view.turn:
            continue
        held = known[event.seat]
        if event.kind == "take":
            held += event.cards
            continue
        for card in event.cards:
            if card in held:
                held.remove(card)
    left = _copies(view.rules, players).copy()
    for cards in (view.hand, view.pile, *known, *(meld.cards for meld in view.melds)):
        for card in cards:
            left[card[:2]] -= 1
    usual = sum([value[card] * count for card, count in left.items()]) / (sum(left.values()) or 1)
    rivals = []
    for step in range(1, players):
        seat = (view.turn + step) % players
        size, held = view.hand_sizes[seat], known[seat]
        points = sum(map(value.__getitem__, held)) + usual * (size - len(held))
        rivals.append(Rival(seat, size, tuple(held), points))
    return Memory(tuple(rivals), mask_of([card for card, count in left.items() if count]))


@cache
def _copies(rules: HouseRules, players: int) -> dict[Card, int]:
    return dict(Counter(rules.pack(players)))
