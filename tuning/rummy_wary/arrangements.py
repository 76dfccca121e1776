"""Every way to lay cards from a hand, and so every way to go out."""

from typing import NamedTuple, TypeAlias

from games.engine.cards import by_suit
from games.engine.melds import extensions, is_set, melds_in
from games.family.common.joker_melds import layoff_orders
from games.family.rummy.moves import TAKE, Move
from games.family.rummy.seat_view import SeatView
from tuning.rummy_wary.card_sets import CardSet, cards_in, set_of

Line: TypeAlias = tuple[Move, ...]  # Moves that can be played in this order.


class _Group(NamedTuple):
    cards: CardSet
    line: Line


def arrangements(view: SeatView) -> dict[CardSet, Line]:
    """Returns each set of my cards that can be laid together, the empty set included, and how."""
    found: dict[CardSet, Line] = {0: ()}
    may_lay_off = view.my_turn.may_lay_off
    for group in (*_melds(view), *_layoffs(view)):
        needs_meld = group.line[0].kind == "layoff" and not may_lay_off
        for laid, line in list(found.items()):
            if not laid & group.cards and (laid or not needs_meld):
                found.setdefault(laid | group.cards, line + group.line)
    return found


def way_out(view: SeatView) -> Line:
    """Returns moves that empty my hand in this turn without a draw from the stock, if any do."""
    if not view.has_drawn:
        line = way_out(after_taking(view))
        return (TAKE, *line) if line else ()
    hand = set_of(view.hand)
    found = arrangements(view)
    if hand in found and not view.rules.final_discard:
        return found[hand]
    for laid, line in found.items():
        if (hand ^ laid).bit_count() == 1:
            return (*line, Move("discard", tuple(cards_in(hand ^ laid))))
    return ()


def after_taking(view: SeatView) -> SeatView:
    """Returns the view with the top discard in the hand."""
    top = view.top_discard
    assert top is not None, "a turn always starts with a discard to take"
    return view._replace(hand=by_suit((*view.hand, top)), picked=top, has_drawn=True, took=True)


def fitting_cards(view: SeatView) -> CardSet:
    """Returns the cards that some meld on the table takes as it stands."""
    return set_of(card for meld in view.melds for card in extensions(meld.cards, view.rules.ace))


def _melds(view: SeatView) -> list[_Group]:
    # Longest first, so that a run of six is laid as one meld and not as two.
    melds = sorted(melds_in(view.hand, view.rules.ace), key=len, reverse=True)
    return [_Group(set_of(meld), (Move("meld", meld),)) for meld in melds]


def _layoffs(view: SeatView) -> list[_Group]:
    # Runs first: a card that fits both leaves a run open for the next card, but closes a set.
    numbered = sorted(enumerate(view.melds, 1), key=lambda entry: is_set(entry[1].cards))
    return [
        _Group(set_of(order), tuple(Move("layoff", (card,), number) for card in order))
        for number, meld in numbered
        for order in layoff_orders(view.hand, meld.cards, view.rules.ace)
    ]
