"""Checks that a move is legal. It needs only one seat's view, so offers use the same checks."""

from games.engine.cards import Card
from games.engine.melds import SMALLEST_MELD
from games.engine.moves import IllegalMove
from games.engine.words import Words, say
from games.family.conquian.cards import BIT, ELEVEN, CardSet, cards_in, set_of
from games.family.conquian.melds import all_meld, meldable, melds_within
from games.family.conquian.moves import PASS, Move, discard, use
from games.family.conquian.seat_view import SeatView


def check(view: SeatView, move: Move) -> None:
    """Raises IllegalMove unless the seat on turn may make the move."""
    if view.offer is None:
        if move.kind != "discard":
            raise IllegalMove(say("You have used your card. Now discard one from your hand."))
        _check_held(view, move.cards)
    elif move.kind == "discard":
        raise IllegalMove(
            say("You discard only after using a card. Use %(card)s, or pass.", card=view.offer)
        )
    elif move.kind == "use":
        _check_held(view, move.cards)
        if not all_meld(melded_after(view, move)):
            raise IllegalMove(_why_no_melds(view, view.offer, move.cards))
    elif view.is_forced:
        raise IllegalMove(why_forced(view.offer))


def why_forced(offer: Card) -> Words:
    return say("You must use %(card)s: it fits your melds by itself.", card=offer)


def melded_after(view: SeatView, move: Move) -> CardSet:
    """Returns all the player's melded cards after a `use`."""
    return view.layout.cards | view.offered | set_of(move.cards)


def uses(view: SeatView) -> list[Move]:
    """Returns every legal use, those with the fewest cards first."""
    needed = view.layout.cards | view.offered
    parts = meldable(needed | view.hand) if view.offer else ()
    found = [use(*cards_in(part ^ needed)) for part in parts if part & needed == needed]
    return sorted(found, key=lambda move: (len(move.cards), move.cards))


def legal_moves(view: SeatView) -> list[Move]:
    if view.offer is None:
        return list(map(discard, cards_in(view.hand)))
    found = uses(view)
    return found if found and view.is_forced else [*found, PASS]


def winning_use(view: SeatView) -> Move | None:
    cards = view.layout.cards | view.offered | view.hand
    return use(*cards_in(view.hand)) if view.offer and all_meld(cards) else None


def wins(view: SeatView, move: Move) -> bool:
    return move.kind == "use" and melded_after(view, move).bit_count() == ELEVEN


def _check_held(view: SeatView, cards: tuple[Card, ...]) -> None:
    for card in cards:
        if cards.count(card) > 1:
            raise IllegalMove(say("%(card)s can be used only once.", card=card))
        if BIT.get(card, 0) & view.layout.cards:
            raise IllegalMove(say("%(card)s is in your melds, not in your hand.", card=card))
        if card == view.offer:
            raise IllegalMove(
                say("%(card)s is on offer: name only cards that you hold.", card=card)
            )
        if not BIT.get(card, 0) & view.hand:
            raise IllegalMove(say("You do not hold %(card)s.", card=card))


def _why_no_melds(view: SeatView, offer: Card, named: tuple[Card, ...]) -> Words:
    if not view.layout.melds and len(named) < SMALLEST_MELD - 1:
        return say("%(card)s needs at least two of your cards to make a meld.", card=offer)
    cards = view.layout.cards | view.offered | set_of(named)
    strays = cards
    for meld in melds_within(cards):
        strays &= ~meld
    if strays & view.offered:
        if not named:
            return say("%(card)s does not fit your melds by itself.", card=offer)
        return say("%(card)s makes no set or run with those cards.", card=offer)
    if strays:
        return say("%(card)s would be left out of every meld.", card=cards_in(strays)[0])
    return say("However those cards and your melds are arranged, some are left over.")
