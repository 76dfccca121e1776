"""What a selection can do, and what Canasta and Samba say of it."""

from games.engine.board import Spot
from games.engine.cards import Card
from games.engine.offers import Offers, Selection
from games.engine.words import Words, say
from games.family.canasta.cautions import caution_for
from games.family.canasta.intended_move import TAPS
from games.family.canasta.judge import laying
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.board import LABELS
from games.family.common.canastas.cards import WILDS
from games.family.common.canastas.moves import Move
from games.family.common.canastas.offers import OfferRules, first_meld_advice, offers_by, why_not_by


def offers(view: SeatView, selection: Selection) -> Offers:
    return offers_by(_RULES, view, selection)


def why_not(view: SeatView, selection: Selection, spot: Spot) -> Words:
    return why_not_by(_RULES, view, selection, spot)


def _take_label(view: SeatView, move: Move) -> Words:
    return LABELS["take"] if laying(view, move).whole_pile else say("Take the card")


def _discard_advice(view: SeatView, card: Card) -> Words:
    if len(view.hand) == 1:
        return say("Discard %(card)s to go out.", card=card)
    if card in WILDS and not view.freezer and not view.terms.always_frozen:
        return say("Discarding %(card)s freezes the pile.", card=card)
    return say("Discard %(card)s.", card=card)


def _laying_advice(view: SeatView, move: Move) -> Words:
    laid = laying(view, move)
    if move.kind == "take":
        if not laid.whole_pile:
            return say("You can take the top card alone, for your sequence.")
        if not move.cards:
            return say("You can take the pile: its top card goes on your meld.")
        return say("You can take the pile with %(cards)s.", cards=move.cards)
    if laid.left < 2:
        return say("Meld these to go out.")
    if view.minimum:
        return first_meld_advice(move)
    before = next((meld for meld in view.ours if meld.number == move.lays[0].on), None)
    after = next(meld for meld in laid.melds if meld not in view.ours)
    if after.is_canasta and not (before and before.is_canasta):
        return say("Meld for a canasta.") if after.rank else say("Meld for a samba.")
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
