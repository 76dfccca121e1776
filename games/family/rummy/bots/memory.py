"""What an attentive player remembers of a deal, and infers about the other hands."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from games.engine.cards import JOKER, Card, unnamed
from games.engine.melds import Ace
from games.family.rummy.bots.card_sets import ANY, ONE, CardSet, cards_in, partners, set_of
from games.family.rummy.options import HouseRules
from games.family.rummy.seat_view import SeatView

# How a take or a discard changes the odds that its player holds a partner of that card.
_NEAR_TAKEN, _NEAR_THROWN = 2.0, 0.4
# How having been in the pile that became the stock changes the odds that a card is held.
_IN_OLD_PILE = 0.1
# A card in another hand is not quite lost: it may be thrown.
_HELD_CARD_STAYS = 0.8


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
    for seat, kind, cards, *_ in view.log:
        for card in cards:
            one = ONE[card]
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


def likely_hand(seat: int, view: SeatView, memory: Memory) -> dict[Card, float]:
    """Returns how many copies of each card an opponent is expected to hold."""
    known, unseen = cards_in(memory.taken[seat]), cards_in(memory.unseen)
    wanted = _partners_of(known, view.rules.ace)
    shunned = _partners_of(cards_in(memory.thrown[seat]), view.rules.ace)
    odds = [
        (_NEAR_TAKEN if wanted & (copies := ANY[card]) else 1)
        * (_NEAR_THROWN if shunned & copies else 1)
        * (_IN_OLD_PILE if memory.turned_over & copies else 1)
        for card in unseen
    ]
    share = (view.hand_sizes[seat] - len(known)) / (sum(odds) or 1)
    hand = dict.fromkeys(ONE, 0.0)
    for card, each in zip(unseen, odds, strict=True):
        hand[card] += min(1, share * each)
    for card in known:
        hand[card] += 1
    return hand


def copies_in_play(memory: Memory) -> dict[Card, float]:
    """Counts the copies of each card that can still come: in the stock or in another hand."""
    copies = dict.fromkeys(ONE, 0.0)
    for card in cards_in(memory.unseen + sum(memory.taken)):
        copies[card] += 1
    return copies


def live_cards(
    view: SeatView, memory: Memory, hands: Iterable[Mapping[Card, float]]
) -> dict[Card, float]:
    """Returns how likely each card is to come, where 1 is a copy known to be in the stock."""
    live = copies_in_play(memory)
    held = map(sum, zip(*(hand.values() for hand in hands), strict=True))
    for (card, copies), each in zip(live.items(), held, strict=True):
        live[card] -= _HELD_CARD_STAYS * (each if each < copies else copies)
    if view.rules.stock != "block":
        # The pile comes round again, and soon at a full table.
        rounds_left = view.stock_size / len(view.hand_sizes)
        for card in cards_in(memory.pile):
            live[card] += 1 / (1 + rounds_left)
    return live


@lru_cache(maxsize=64)
def _pack(rules: HouseRules) -> CardSet:
    return set_of(rules.pack)


def _partners_of(cards: Iterable[Card], ace: Ace) -> CardSet:
    found, of = 0, partners(ace)
    for card in cards:
        found |= of[card]
    return found
