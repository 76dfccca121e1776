"""One seat's table, and the moves in words."""

from games.engine.board import Board, Button, Group, stock_and_discards
from games.engine.cards import Card
from games.engine.melds import is_set
from games.engine.state import Event
from games.engine.words import SeatName, Words, say, say_count
from games.family.gin.choices import best_knock, left_by
from games.family.gin.deadwood import Meld, best_arrangement
from games.family.gin.offers import gauge
from games.family.gin.seat_view import MOST_DISCARDS, VOID_STOCK, SeatView

_KNOCK = Button("knock", say("Knock"), "K", apart=True)
_PASS = Button("pass", say("Pass"), "P")
_DISCARD = Button("throw", say("Discard"), "X")
_WARNING_TURNS = 4

_PROMPTS = {
    "offer": say("Take the first card, or pass."),
    "stock": say("You have both passed. Draw from the stock."),
    "draw": say("Draw from the stock, or take the discard."),
    "discard": say("Select a card to discard or to knock with."),
}


def board(view: SeatView) -> Board:
    best = best_arrangement(view.hand)
    groups = [Group(meld, meld_name(meld), ticked=True) for meld in best.melds]
    if best.deadwood:
        groups.append(Group(best.deadwood, say("Deadwood")))
    return Board(
        hand=tuple(groups),
        new=(view.picked,) if view.picked else (),
        held=best.points,
        hand_sizes=view.hand_sizes,
        piles=stock_and_discards(view.stock_size, view.pile_size, view.top_discard),
        melds=(),
        has_meld_area=False,
        notices=() if view.is_over else _notices(view),
        prompt=_prompt(view) if view.on_turn else None,
        plain_prompt=_PROMPTS[view.stage] if view.on_turn else None,
        buttons=(_KNOCK, _PASS._replace(hidden=view.stage != "offer"), _DISCARD),
        gauge=None if view.seat is None else gauge(view),
    )


def meld_name(meld: Meld) -> Words:
    return say("Set") if is_set(meld) else say("Run")


def describe_event(event: Event, viewer: int | None, new: tuple[Card, ...]) -> Words:
    if event.seat == viewer:
        return _my_move(event, new)
    player = SeatName(event.seat)
    match event.kind, event.cards:
        case "draw", _ if new:
            return say("%(player)s drew %(card)s", player=player, card=new[0])
        case "draw", _:
            return say("%(player)s drew from the stock", player=player)
        case "take", [card]:
            return say("%(player)s took %(card)s", player=player, card=card)
        case "discard", [card]:
            return say("%(player)s discarded %(card)s", player=player, card=card)
        case "knock", [card]:
            return say("%(player)s knocked with %(card)s", player=player, card=card)
        case "knock", _:
            return say("%(player)s went big gin", player=player)
    assert event.declined
    return say("%(player)s passed %(card)s", player=player, card=event.declined)


def _my_move(event: Event, new: tuple[Card, ...]) -> Words:
    match event.kind, event.cards:
        case "draw", _ if new:
            return say("You drew %(card)s", card=new[0])
        case "draw", _:
            return say("You drew from the stock")
        case "take", [card]:
            return say("You took %(card)s", card=card)
        case "discard", [card]:
            return say("You discarded %(card)s", card=card)
        case "knock", [card]:
            return say("You knocked with %(card)s", card=card)
        case "knock", _:
            return say("You went big gin")
    assert event.declined
    return say("You passed %(card)s", card=event.declined)


def _prompt(view: SeatView) -> Words:
    if view.stage != "discard":
        return _PROMPTS[view.stage]
    knock = best_knock(view)
    if knock is None:
        return say("Select a card to discard.")
    if not knock.cards:
        return say("You have big gin! Knock with no card selected.")
    if left_by(view, knock):
        return say("You can knock, or discard. Select a card.")
    return say("You have gin! Select %(card)s, and knock.", card=knock.cards[0])


def _notices(view: SeatView) -> tuple[Words, ...]:
    notices = []
    if view.rules.multiplier(view.first_card) > 1:
        notices.append(say("The first card was a spade, so this deal counts double."))
    if view.turns_left <= _WARNING_TURNS:
        notices.append(_void_notice(view))
    return tuple(notices)


def _void_notice(view: SeatView) -> Words:
    if view.turns_left == MOST_DISCARDS - view.discards:
        return say_count(
            "The deal is void after %(count)s more discard.",
            "The deal is void after %(count)s more discards.",
            count=view.turns_left,
        )
    if view.stock_size == VOID_STOCK:
        return say("Two cards are left in the stock: a discard now makes the deal void.")
    return say_count(
        "%(count)s draw is left. After it, a discard makes the deal void.",
        "%(count)s draws are left. After them, a discard makes the deal void.",
        count=view.stock_size - VOID_STOCK,
    )
