"""The easy bot uses every card that it can, and lays down all that it can with it."""

from random import Random

from games.engine.cards import Card
from games.family.conquian.bots.neighbours import THREES
from games.family.conquian.cards import BIT, CardSet, cards_in
from games.family.conquian.judge import uses
from games.family.conquian.moves import PASS, Move, discard
from games.family.conquian.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    if view.offer:
        return [PASS, *uses(view)][-1]
    partners = {card: _partners(card, view.hand) for card in cards_in(view.hand)}
    loneliest = [card for card, count in partners.items() if count == min(partners.values())]
    return discard(Random(f"{seed}:{view.hand}").choice(loneliest))


def fallback(view: SeatView) -> Move:
    return choose(view, 0)


def _partners(card: Card, hand: CardSet) -> int:
    """Counts the held cards that could join this one, over each meld of three that it fits."""
    return sum((meld & hand).bit_count() - 1 for meld in THREES if meld & BIT[card])
