"""What the melds on the table can take from a hand."""

from functools import lru_cache

from games.engine.board import LaidMeld
from games.engine.cards import JOKER, PACK, Card, unnamed
from games.engine.melds import Ace, is_set
from games.family.common.joker_melds import (
    Meld,
    extensions,
    layoff_orders,
    swaps,
)
from games.family.rummy.bots.card_sets import (
    ANY,
    ONE,
    CardSet,
    any_of,
    cards_in,
    set_of,
)
from games.family.rummy.judge import Turn
from games.family.rummy.moves import Move

# More would slow the search, and spare jokers are added afterwards anyway.
_JOKERS_IN_A_LAYOFF = 2


def layoff_of(card: Card, turn: Turn) -> Move | None:
    for meld in turn.melds if turn.may_lay_off else ():
        for fitting in extensions(meld.cards, turn.rules.ace):
            if unnamed(fitting) == card:
                return Move("layoff", (fitting,), meld.number)
    return None


def first_swap(turn: Turn) -> Move | None:
    return next((Move("swap", (card,), number) for number, card in turn.possible_swaps()), None)


def swappable_cards(turn: Turn) -> list[Card]:
    """Returns the cards that could take a joker's place on the table."""
    if turn.rules.jokers == "none":
        return []
    return [card for meld in turn.melds for card in swaps(meld.cards)]


def fitting_cards(turn: Turn) -> tuple[Card, ...]:
    """Returns the cards, in order, that some meld on the table takes as it stands. Jokers are left
    out.
    """
    return _fitting_cards(turn.melds, turn.rules.ace)


@lru_cache(maxsize=256)
def _fitting_cards(melds: tuple[LaidMeld, ...], ace: Ace) -> tuple[Card, ...]:
    fitting = (card for meld in melds for card in extensions(meld.cards, ace))
    return tuple(dict.fromkeys(card for card in fitting if unnamed(card) != JOKER))


def layoffs(hand: CardSet, meld: Meld, ace: Ace) -> dict[CardSet, tuple[Card, ...]]:
    """Returns each group that fits a meld, except jokers alone, with a workable order."""
    related, jokers = hand & related_to(meld), min(hand & ANY[JOKER], _JOKERS_IN_A_LAYOFF)
    return _layoffs(related + jokers * ONE[JOKER], meld, ace) if related else {}


@lru_cache(maxsize=2048)
def related_to(meld: Meld) -> CardSet:
    """Returns a mask of a set's rank, or of a run's suit."""
    plain = next(card for card in meld if unnamed(card) != JOKER)
    return any_of(card for card in PACK if plain[0 if is_set(meld) else 1] in card)


@lru_cache(maxsize=2048)
def _layoffs(cards: CardSet, meld: Meld, ace: Ace) -> dict[CardSet, tuple[Card, ...]]:
    found = layoff_orders(cards_in(cards), meld, ace)
    orders = {set_of(map(unnamed, order)): order for order in found}
    return {held: order for held, order in orders.items() if held > ANY[JOKER]}
