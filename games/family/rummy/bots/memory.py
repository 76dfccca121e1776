"""What an attentive player remembers of a deal, and infers about the other hands."""

from collections.abc import Iterable
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from games.engine.cards import JOKER, Card, unnamed
from games.engine.melds import Ace
from games.family.rummy.bots.card_sets import (
    ANY,
    ONE,
    CardSet,
    cards_in,
    copies_in,
    partners,
    set_of,
)
from games.family.rummy.options import HouseRules
from games.family.rummy.seat_view import SeatView

# How a take or a discard changes the odds that its player holds a partner of that card.
NEAR_TAKEN, NEAR_THROWN = 2.0, 0.4
# How having been in the pile that became the stock changes the odds that a card is held.
IN_OLD_PILE = 0.1
# A card in another hand is not quite lost: it may be thrown.
HELD_CARD_STAYS = 0.8


class Memory(NamedTuple):
    """What a seat remembers. It holds sets, so the order of a turned-over pile cannot be used."""

    pile: CardSet
    unseen: CardSet  # In the stock or in another hand, and I cannot tell which hand.
    turned_over: CardSet  # The pile when it last became the stock, if it has.
    taken: list[CardSet]  # What each opponent took from the pile or the table, and still holds.
    thrown: list[CardSet]  # What each seat discarded since the pile was last turned over.


def recall(view: SeatView) -> Memory:
    taken, thrown = [0] * len(view.hand_sizes), [0] * len(view.hand_sizes)
    pile, turned_over = ONE[view.first_discard], 0
    for event in view.log:
        for card in event.cards:
            seat, kind, one = event.seat, event.kind, ONE[card]
            if kind == "take":
                pile -= one
                taken[seat] += one
            elif kind == "turnover":
                turned_over, pile, thrown = pile, one, [0] * len(thrown)
            elif taken[seat] & ANY[card]:
                taken[seat] -= one
            if kind == "swap":
                taken[seat] += ONE[JOKER]
            elif kind == "discard":
                pile += one
                thrown[seat] |= one
    taken[view.turn] = 0
    laid = set_of(unnamed(card) for meld in view.melds for card in meld.cards)
    unseen = _pack(view.rules) - pile - laid - set_of(view.hand) - sum(taken)
    return Memory(pile, unseen, turned_over, taken, thrown)


def next_seat(view: SeatView) -> int:
    return (view.turn + 1) % len(view.hand_sizes)


def likely_hand(seat: int, view: SeatView, memory: Memory) -> list[float]:
    """Returns how many copies of each card an opponent is expected to hold, in `ONE`'s order."""
    odds = _odds(memory.taken[seat], memory.thrown[seat], memory.turned_over, view.rules.ace)
    known, unseen = copies_in(memory.taken[seat]), copies_in(memory.unseen)
    share = (view.hand_sizes[seat] - sum(known)) / (sum(map(mul, odds, unseen)) or 1)
    return [
        sure + copies * (chance if (chance := share * each) < 1 else 1) if copies else sure
        for each, copies, sure in zip(odds, unseen, known, strict=True)
    ]


def copies_in_play(memory: Memory) -> dict[Card, float]:
    """Counts the copies of each card that can still come: in the stock or in another hand."""
    return dict(zip(ONE, copies_in(memory.unseen + sum(memory.taken)), strict=True))


def live_cards(view: SeatView, memory: Memory, hands: Iterable[list[float]]) -> dict[Card, float]:
    """Returns how likely each card is to come, where 1 is a copy known to be in the stock."""
    # The pile comes round again, and soon at a full table.
    returns = (view.rules.stock != "block") / (1 + view.stock_size / len(view.hand_sizes))
    in_play, in_pile = copies_in(memory.unseen + sum(memory.taken)), copies_in(memory.pile)
    in_hands = map(sum, zip(*hands, strict=True))
    return {
        card: copies - HELD_CARD_STAYS * (held if held < copies else copies) + returns * thrown
        for card, copies, held, thrown in zip(ONE, in_play, in_hands, in_pile, strict=True)
    }


@lru_cache(maxsize=256)
def _odds(taken: CardSet, thrown: CardSet, turned_over: CardSet, ace: Ace) -> list[float]:
    """Returns how much likelier a seat is to hold each unseen card, for what it took and threw."""
    masks = _partners_of(taken, ace), _partners_of(thrown, ace), turned_over
    return [
        (NEAR_TAKEN if wanted else 1.0)
        * (NEAR_THROWN if shunned else 1.0)
        * (IN_OLD_PILE if was_thrown else 1.0)
        for wanted, shunned, was_thrown in zip(*map(copies_in, masks), strict=True)
    ]


@lru_cache(maxsize=64)
def _pack(rules: HouseRules) -> CardSet:
    return set_of(rules.pack)


def _partners_of(cards: CardSet, ace: Ace) -> CardSet:
    found, of = 0, partners(ace)
    for card in cards_in(cards):
        found |= of[card]
    return found
