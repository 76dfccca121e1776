"""What an attentive player remembers of a deal, and infers about the other hands."""

from collections import Counter
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.melds import Ace
from games.family.rummy.seat_view import SeatView
from tuning.rummy_wary.card_sets import BIT, WHOLE_PACK, CardSet, cards_in, partners, set_of
from tuning.rummy_wary.weights import Wariness


class Memory(NamedTuple):
    """What a seat remembers. It holds sets, so the order of a turned-over pile cannot be used."""

    pile: CardSet
    unseen: CardSet  # In the stock or in another hand, and I cannot tell which hand.
    outside_stock: CardSet  # Unseen cards that were not in the pile when it was turned over.
    taken: dict[int, CardSet]  # What each opponent took from the pile and still holds.
    thrown: dict[int, CardSet]  # What each discarded since the pile was last turned over.
    turns: Counter[int]


def recall(view: SeatView) -> Memory:
    seats = range(len(view.hand_sizes))
    taken, thrown = [0 for _ in seats], [0 for _ in seats]
    turns: Counter[int] = Counter()
    pile, maybe_in_stock = BIT[view.first_discard], WHOLE_PACK
    for event in view.log:
        cards = set_of(event.cards)
        if event.kind == "take":
            pile &= ~cards
            taken[event.seat] |= cards
        elif event.kind == "turnover":
            maybe_in_stock, pile = pile, cards
            thrown = [0 for _ in seats]
        else:
            taken[event.seat] &= ~cards
        if event.kind == "discard":
            pile |= cards
            thrown[event.seat] |= cards
            turns[event.seat] += 1
    opponents = [seat for seat in seats if seat != view.seat]
    seen = pile | set_of(view.hand) | set_of(card for meld in view.melds for card in meld.cards)
    for seat in opponents:
        seen |= taken[seat]
    return Memory(
        pile=pile,
        unseen=WHOLE_PACK & ~seen,
        outside_stock=WHOLE_PACK & ~seen & ~maybe_in_stock,
        taken={seat: taken[seat] for seat in opponents},
        thrown={seat: thrown[seat] for seat in opponents},
        turns=turns,
    )


def cards_in_play(memory: Memory) -> CardSet:
    """Returns the cards that can still come: those in the stock or in another hand."""
    cards = memory.unseen
    for taken in memory.taken.values():
        cards |= taken
    return cards


def likely_hands(
    view: SeatView, memory: Memory, wariness: Wariness
) -> dict[int, dict[Card, float]]:
    """Returns, for each opponent, the chance that they hold each card in play."""
    hidden = {seat: view.hand_sizes[seat] - held.bit_count() for seat, held in memory.taken.items()}
    all_hidden = max(1, sum(hidden.values()))
    from_stock = max(0, 1 - memory.outside_stock.bit_count() / all_hidden)
    candidates = cards_in(memory.unseen ^ memory.outside_stock)
    hands = {}
    for seat, count in hidden.items():
        wanted = _partners_of(memory.taken[seat], view.rules.ace)
        shunned = _partners_of(memory.thrown[seat], view.rules.ace)
        odds = {
            card: (wariness.near_taken if BIT[card] & wanted else 1)
            * (wariness.near_thrown if BIT[card] & shunned else 1)
            for card in candidates
        }
        total = sum(odds.values())
        hands[seat] = (
            {card: min(1, count * from_stock * odds[card] / total) for card in candidates}
            | dict.fromkeys(cards_in(memory.outside_stock), count / all_hidden)
            | dict.fromkeys(cards_in(memory.taken[seat]), 1.0)
        )
    return hands


def _partners_of(cards: CardSet, ace: Ace) -> CardSet:
    found = 0
    for card in cards_in(cards):
        found |= partners(card, ace)
    return found
