"""The hard bot's move, with a reason that the player can check on the table."""

from collections.abc import Iterator
from functools import partial

from games.engine.advice import Hint
from games.engine.cards import Card
from games.engine.offers import Selection
from games.engine.words import SeatName, Words, say
from games.family.common.canastas import hints as shared
from games.family.common.canastas.cards import (
    RANK,
    RANK_NAMES,
    RED_THREES,
    THREE,
    is_natural,
    value_of,
)
from games.family.common.canastas.moves import ASK, Move, discard
from games.family.hand_and_foot.bots import easy
from games.family.hand_and_foot.bots.asking_partner import (
    ask_or_go_out,
    asker_could_go_out,
    partner_size,
)
from games.family.hand_and_foot.bots.outlook import Outlook
from games.family.hand_and_foot.bots.values import Values
from games.family.hand_and_foot.judge import is_legal, laying
from games.family.hand_and_foot.move_draft import MoveDraft
from games.family.hand_and_foot.moves import parse_move
from games.family.hand_and_foot.offers import offers
from games.family.hand_and_foot.plans import opening, takes, way_out
from games.family.hand_and_foot.seat_view import SeatView

_FOR_A_BOOK = {
    "clean": say("Meld %(cards)s: that makes a clean book."),
    "dirty": say("Meld %(cards)s: that makes a dirty book."),
    "wild": say("Meld %(cards)s: that makes a wild book."),
}


def hint(view: SeatView, seed: int) -> Hint:
    values = Values(view)
    return next(found for plan in _plans(values) if (found := _hint(values.outlook, plan)))


def _plans(values: Values) -> Iterator[Move]:
    """Yields the best move, and then simpler ones, in case the table has no taps for it."""
    view = values.view
    yield values.best().move
    if view.turn.phase == "discard" and (first := opening(MoveDraft(view))) and first.lays:
        yield first.move
    yield easy.fallback(view)
    yield discard(easy.spare_card(view))


def _hint(outlook: Outlook, plan: Move) -> Hint | None:
    """Returns the plan, or its first step, as the table offers it."""
    view = outlook.view
    cards, spot, aside = shared.taps_for(plan, view.minimum, partial(is_legal, view))
    offer = offers(view, Selection(cards, aside)).at(spot)
    if offer is None or not offer.moves:
        return None
    move = parse_move(offer.moves[0])
    reason = _reason(outlook, move, plan)
    out = view.turn.phase == "discard" and len(view.hand) > 1 and way_out(view)
    if out and plan not in (out, ASK):
        if ask_or_go_out(view, out):
            reason = shared.though_it_could_go_out(reason)
        else:
            first = say("You could go out, but it is too late in this turn to ask your partner.")
            reason = say("%(first)s %(rest)s", first=first, rest=reason)
    return Hint(str(move), reason, cards, spot, aside)


def _reason(outlook: Outlook, move: Move, plan: Move) -> Words:
    view = outlook.view
    match move.kind:
        case "draw" if takes(view):
            return say("Draw. You could take the pile, but fresh cards look better.")
        case "draw" if not view.terms.take_size:
            return say("Draw: at this table, the pile is never taken.")
        case "draw":
            return shared.NO_TAKE
        case "take":
            return shared.take_reason(view.pile_gain)
        case "meld":
            return _meld_reason(view, move, plan).filled(cards=move.cards)
        case "discard":
            return _discard_reason(outlook, move.cards[0]).filled(card=move.cards[0])
        case "ask":
            return shared.ask_reason(partner_size(view))
        case "no" if not asker_could_go_out(view):
            return say("Say no: your side cannot go out until you are in your foot.")
    words = shared.SAY_YES if move.kind == "yes" else shared.SAY_NO
    return words.filled(points=view.terms.cost_of(*view.hand))


def _meld_reason(view: SeatView, move: Move, plan: Move) -> Words:
    laid, left = laying(view, move), laying(view, plan).left
    if view.in_foot and left < 2:
        return shared.MELD_AND_GO_OUT if laid.left < 2 else shared.MELD_TOWARDS_OUT
    if laid.brings_up_foot:
        return say("Meld %(cards)s, and pick up your foot.")
    if view.minimum:
        return shared.MELD_TO_OPEN.filled(points=value_of(move.cards), minimum=view.minimum)
    changed = next(meld for meld in laid.melds if meld not in view.ours)
    was_a_book = any(meld.number == changed.number and meld.is_book for meld in view.ours)
    if changed.is_book and not was_a_book:
        return _FOR_A_BOOK[changed.kind]
    if left < 2:
        return say("Meld %(cards)s: you can reach your foot in this turn.")
    if was_a_book:
        return shared.MELD_FOR_POINTS
    return shared.MELD_TOWARDS_SEVEN.filled(size=len(changed.cards))


def _discard_reason(outlook: Outlook, card: Card) -> Words:
    view, rank, player = outlook.view, RANK[card], SeatName(outlook.next_seat)
    if len(view.hand) == 1:
        if view.in_foot:
            return shared.DISCARD_AND_GO_OUT
        return say("Discard %(card)s, and pick up your foot.")
    if card in RED_THREES:
        words = say("Discard %(card)s: left in your hand, it costs %(points)s.")
        return words.filled(points=view.terms.red_three_cost)
    if view.terms.take_size and view.stock_size:
        if not is_natural(card):
            return shared.DISCARD_TO_BLOCK.filled(player=player)
        if not outlook.memory.chances(outlook.next_seat, rank)[1]:
            return shared.DISCARD_PAST_NO_PAIR.filled(player=player)
        if outlook.their_set(rank):
            return shared.DISCARD_THOUGH_IT_FITS.filled(player=player)
    if rank == THREE:
        return say("Discard %(card)s: threes are never melded.")
    if is_natural(card) and sum(RANK[held] == rank for held in view.hand) == 1:
        return shared.DISCARD_A_SINGLE.filled(rank=RANK_NAMES[rank])
    return shared.DISCARD_A_SPARE
