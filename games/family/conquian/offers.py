"""What a selection can do, and why it cannot. The judge is asked about every move."""

from functools import partial

from games.engine.board import DISCARD, FELT, STOCK, Gauge, Spot, meld_spot
from games.engine.cards import Card, Cards
from games.engine.cautions import caution_if_avoidable, part_of_meld
from games.engine.moves import refusal
from games.engine.offers import NO_OFFERS, NOT_YOUR_TURN, Caution, Offer, Offers, Selection
from games.engine.words import SeatName, Words, say
from games.family.conquian.cards import BIT, ELEVEN, cards_in, set_of
from games.family.conquian.judge import check, uses, winning_use, wins
from games.family.conquian.melds import Layout, all_meld, melds_within, rearranged
from games.family.conquian.moves import PASS, Move, use
from games.family.conquian.seat_view import SeatView

LABELS = {"use": say("Use"), "pass": say("Pass"), "discard": say("Discard")}
# Where to tap for each kind of move. A hint points at the first.
SPOTS: dict[str, tuple[Spot, ...]] = {
    "use": ("use", DISCARD, FELT),
    "pass": ("pass",),
    "discard": ("throw", DISCARD),
}
_MOST_MELDS = 3
_MOST_NAMED = 3  # More cards would not fit the prompt.
_MELDED = say("Melded")
_ONE_CARD = say("Select just one card to discard.")


def gauge(layout: Layout, selected: int = 0) -> Gauge:
    return Gauge(_MELDED, layout.size, ELEVEN, at_least=True, selected=selected)


def meld_number(seat: int, index: int) -> int:
    return seat * _MOST_MELDS + index + 1


def likely_selections(view: SeatView) -> list[Cards]:
    if not view.on_turn:
        return [()]
    groups = [move.cards for move in uses(view) if len(move.cards) > 1]
    return [(), *((card,) for card in cards_in(view.hand)), *groups]


def offers(view: SeatView, selection: Selection) -> Offers:
    selected = selection.cards
    if not view.on_turn:
        return NO_OFFERS
    if view.offer:
        return _for_the_offer(view, view.offer, use(*selected))
    if len(selected) != 1:
        return Offers(advice=_ONE_CARD if selected else None)
    move = Move("discard", selected)
    if why := refusal(check, view, move):
        return Offers(advice=why)
    caution = caution_if_avoidable(partial(_doubt, view), selected[0], cards_in(view.hand))
    return Offers((_offer(move, caution),), say("Discard %(card)s.", card=selected[0]))


def why_not(view: SeatView, selection: Selection, spot: Spot) -> Words:
    selected = selection.cards
    if not view.on_turn:
        return NOT_YOUR_TURN
    if spot == STOCK:
        return say("Nobody draws. A card is turned up when the last one is dead.")
    if (spot == DISCARD and not view.offer) or spot == "throw":
        meant = refusal(check, view, Move("discard", selected)) if len(selected) == 1 else None
        return meant or _ONE_CARD
    why = refusal(check, view, PASS if spot == "pass" else use(*selected))
    return why or say("The card does not go on that meld. Press Use, and it finds its place.")


def _for_the_offer(view: SeatView, offer: Card, move: Move) -> Offers:
    why, win = refusal(check, view, move), winning_use(view)
    holds_them = len(set(move.cards).intersection(cards_in(view.hand))) == len(move.cards)
    caution = win and Caution(
        say("%(card)s makes eleven with all your cards, which wins the deal.", card=offer),
        _offer(win)._replace(label=say("Meld eleven")),
    )
    passes = (_offer(PASS, caution),) if holds_them and not view.is_forced else ()
    if why:
        return Offers(passes, why if move.cards else None)
    after = rearranged(view.layout, view.offered | set_of(move.cards))
    using = _offer(move, None if wins(view, move) else caution)
    using = using._replace(spots=using.spots + _meld_joined(view, after))
    return Offers(
        (using, *passes),
        _advice(offer, move, after) if move.cards else None,
        gauge(view.layout, len(move.cards) + 1),
        borrowed=cards_in(after.borrowed),
    )


def _offer(move: Move, caution: Caution | None = None) -> Offer:
    return Offer((str(move),), LABELS[move.kind], SPOTS[move.kind], caution)


def _doubt(view: SeatView, card: Card) -> Caution | None:
    """Returns a warning if the discard may be a slip."""
    if all_meld(view.layout.cards | BIT[card]):
        return Caution(say("%(card)s fits your melds.", card=card))
    if melds := [meld for meld in melds_within(view.hand) if meld & BIT[card]]:
        return part_of_meld(card, cards_in(max(melds, key=int.bit_count)))
    if all_meld(view.other_layout.cards | BIT[card]):
        words = say("%(card)s fits %(player)s’s melds.", card=card, player=SeatName(1 - view.turn))
        return Caution(words)
    return None


def _meld_joined(view: SeatView, after: Layout) -> tuple[Spot, ...]:
    """Returns the laid meld that the offered card would go on, if any."""
    home = next(meld for meld in after.melds if meld & view.offered) & ~after.borrowed
    joined = [index for index, meld in enumerate(view.layout.melds) if meld & home]
    return tuple(meld_spot(meld_number(view.turn, index)) for index in joined[:1])


def _advice(offer: Card, move: Move, after: Layout) -> Words:
    if after.size == ELEVEN:
        return say("Use %(card)s with your whole hand to win the deal.", card=offer)
    if after.borrowed:
        words = say("Use %(card)s and borrow %(borrowed)s to reach %(melded)s of 11.")
        return words.filled(card=offer, borrowed=cards_in(after.borrowed), melded=after.size)
    if len(move.cards) > _MOST_NAMED:
        return say(
            "Use %(card)s with these to reach %(melded)s of 11.", card=offer, melded=after.size
        )
    words = say("Use %(card)s with %(cards)s to reach %(melded)s of 11.")
    return words.filled(card=offer, cards=move.cards, melded=after.size)
