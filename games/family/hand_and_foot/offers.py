"""What a selection can do, and what Hand and Foot says of it."""

from games.engine.board import FOOT, Spot
from games.engine.cards import Card
from games.engine.offers import Offers, Selection
from games.engine.words import Words, say, say_count
from games.family.common.canastas.board import LABELS
from games.family.common.canastas.cards import RED_THREES
from games.family.common.canastas.moves import Move
from games.family.common.canastas.offers import OfferRules, first_meld_advice, offers_by, why_not_by
from games.family.hand_and_foot.cautions import caution_for
from games.family.hand_and_foot.intended_move import TAPS
from games.family.hand_and_foot.judge import laying
from games.family.hand_and_foot.seat_view import SeatView

_FOR_A_BOOK = {
    "clean": say("Meld for a clean book."),
    "dirty": say("Meld for a dirty book."),
    "wild": say("Meld for a wild book."),
}


def offers(view: SeatView, selection: Selection) -> Offers:
    return offers_by(_RULES, view, selection)


def why_not(view: SeatView, selection: Selection, spot: Spot) -> Words:
    if spot == FOOT and view.on_turn:
        if view.in_foot:
            return say("You have picked up your foot already.")
        return say("You pick up your foot when your hand is empty.")
    return why_not_by(_RULES, view, selection, spot)


def _take_label(view: SeatView, move: Move) -> Words:
    return LABELS["take"]


def _discard_advice(view: SeatView, card: Card) -> Words:
    if len(view.hand) == 1 and view.in_foot:
        return say("Discard %(card)s to go out.", card=card)
    if len(view.hand) == 1:
        return say("Discard %(card)s, and pick up your foot.", card=card)
    if card in RED_THREES:
        words = say("Discard %(card)s: left in your hand, it costs %(points)s.", card=card)
        return words.filled(points=view.terms.red_three_cost)
    return say("Discard %(card)s.", card=card)


def _laying_advice(view: SeatView, move: Move) -> Words:
    laid = laying(view, move)
    if move.kind == "take":
        return say_count(
            "You can take %(count)s card with %(cards)s.",
            "You can take %(count)s cards with %(cards)s.",
            count=view.take_size,
            cards=move.cards,
        )
    if laid.brings_up_foot:
        return say("Meld these, and pick up your foot.")
    if view.in_foot and laid.left < 2:
        return say("Meld these to go out.")
    if view.minimum:
        return first_meld_advice(move)
    before = next((meld for meld in view.ours if meld.number == move.lays[0].on), None)
    after = next(meld for meld in laid.melds if meld not in view.ours)
    if after.is_book and not (before and before.is_book):
        return _FOR_A_BOOK[after.kind]
    if before:
        return say("Add to your %(meld)s.", meld=before.name)
    return say("Begin a meld of %(meld)s.", meld=after.name)


_RULES = OfferRules(
    taps=TAPS,
    take_label=_take_label,
    caution=caution_for,
    laying_advice=_laying_advice,
    discard_advice=_discard_advice,
)
