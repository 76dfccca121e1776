"""Checks that a move is legal. It needs only one seat's view, so offers use the same checks."""

from collections import Counter

from games.engine.cards import Card, by_rank
from games.engine.melds import arrange
from games.engine.moves import IllegalMove
from games.engine.words import say, say_count
from games.family.gin.deadwood import Arrangement, best_arrangement
from games.family.gin.moves import Move
from games.family.gin.seat_view import SeatView


def check(view: SeatView, move: Move) -> None:
    """Raises IllegalMove unless the seat on turn may make the move."""
    if move.kind == "knock":
        shown_by(view, move)
    elif move.kind == "discard":
        _kept_after(view, move)
    else:
        _check_opening(view, move)


def complete(view: SeatView, move: Move) -> Move:
    """Spells out a bare knock, with the melds that leave the least deadwood."""
    if move.kind != "knock" or move.melds:
        return move
    best = best_arrangement(_kept_after(view, move))
    _check_deadwood(view, move, best)
    return move._replace(melds=best.melds)


def shown_by(view: SeatView, knock: Move) -> Arrangement:
    """Returns the hand as a knock shows it, or raises IllegalMove."""
    kept = _kept_after(view, knock)
    if not knock.melds:
        raise IllegalMove(say("A knock must name its melds, as in knock KS / 7H 8H 9H / 2C 2D 2S."))
    named = Counter(card for meld in knock.melds for card in meld)
    for card, times in named.items():
        _check_held(view, card)
        if times > 1 or card in knock.cards:
            raise IllegalMove(say("%(card)s can be used only once.", card=card))
    melds = tuple(_meld(cards) for cards in knock.melds)
    shown = Arrangement(melds, by_rank(card for card in kept if card not in named))
    _check_deadwood(view, knock, shown)
    return shown


def _check_opening(view: SeatView, move: Move) -> None:
    match view.stage, move.kind:
        case "discard", _:
            raise IllegalMove(say("You already have your card. Now discard or knock."))
        case "offer", "draw":
            raise IllegalMove(say("Nobody may draw yet. Take the first card, or pass."))
        case "stock", "take" | "pass":
            raise IllegalMove(say("You have both passed the first card, so you must draw."))
        case "draw", "pass":
            raise IllegalMove(say("Only the first card can be passed. Draw, or take the discard."))


def _kept_after(view: SeatView, move: Move) -> tuple[Card, ...]:
    if view.stage == "offer":
        raise IllegalMove(say("First take the card that is turned up, or pass."))
    if view.stage == "stock":
        raise IllegalMove(say("Draw a card first."))
    if view.stage == "draw":
        raise IllegalMove(say("Draw a card, or take the discard, first."))
    if not move.cards and not view.rules.big_gin:
        raise IllegalMove(say("Choose a card to knock with: this table does not play big gin."))
    for card in move.cards:
        _check_held(view, card)
        if card in view.throwable:
            continue
        if move.kind == "knock":
            raise IllegalMove(
                say("You just took %(card)s, so you cannot knock with it.", card=card)
            )
        raise IllegalMove(say("You just took %(card)s, so you cannot discard it.", card=card))
    return tuple(card for card in view.hand if card not in move.cards)


def _check_held(view: SeatView, card: Card) -> None:
    if card not in view.hand:
        raise IllegalMove(say("You do not hold %(card)s.", card=card))


def _meld(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    try:
        return arrange(cards, "low")
    except IllegalMove as illegal:
        words = say("%(cards)s is not a meld. %(reason)s", cards=cards, reason=illegal.words)
        raise IllegalMove(words) from None


def _check_deadwood(view: SeatView, knock: Move, shown: Arrangement) -> None:
    if not knock.cards and shown.deadwood:
        raise IllegalMove(say("Choose a card to knock with: big gin needs all eleven in melds."))
    if shown.points <= view.limit:
        return
    if view.limit:
        words = say_count(
            "That leaves deadwood of %(count)s, and a knock needs %(limit)s or less.",
            "That leaves deadwood of %(count)s, and a knock needs %(limit)s or less.",
            count=shown.points,
            limit=view.limit,
        )
    else:
        words = say(
            "That leaves deadwood of %(deadwood)s, and only gin can end this deal.",
            deadwood=shown.points,
        )
    raise IllegalMove(words)
