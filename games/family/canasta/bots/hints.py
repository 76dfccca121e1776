"""The hard bot's move, with a reason that the player can check on the table."""

from functools import partial

from games.engine.advice import Hint
from games.engine.cards import Card
from games.engine.offers import Selection
from games.engine.words import SeatName, Words, say
from games.family.canasta.bots import easy, hard
from games.family.canasta.bots.asking_partner import partner_size
from games.family.canasta.bots.discards import open_set
from games.family.canasta.judge import is_legal, laying, takeable
from games.family.canasta.moves import parse_move
from games.family.canasta.offers import offers
from games.family.canasta.plans import take_to_go_out, takes, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas import hints as shared
from games.family.common.canastas.cards import RANK, RANK_NAMES, THREE, WILDS, value_of
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import PASS, Move, discard
from games.family.common.canastas.turns import next_seat


def hint(view: SeatView, seed: int) -> Hint:
    plans = (hard.choose(view, seed), easy.fallback(view), discard(easy.spare_card(view)))
    return next(found for plan in plans if (found := _hint(view, plan)))


def _hint(view: SeatView, plan: Move) -> Hint | None:
    """Returns the plan, or its first step, as the table offers it."""
    cards, spot, aside = shared.taps_for(plan, view.minimum, partial(is_legal, view))
    offer = offers(view, Selection(cards, aside)).at(spot)
    if offer is None or not offer.moves:
        return None
    move = parse_move(offer.moves[0])
    reason = _reason(view, move, plan)
    if _stays_in(view, plan):
        reason = shared.though_it_could_go_out(reason)
    return Hint(str(move), reason, cards, spot, aside)


def _stays_in(view: SeatView, plan: Move) -> bool:
    """Says whether the plan passes up a way out."""
    if view.turn.phase == "draw":
        take = take_to_go_out(view, Memory(view).pile)
        return take not in (None, plan)
    is_choosing = view.turn.phase == "discard" and plan.kind != "ask" and len(view.hand) > 1
    return is_choosing and way_out(view) not in (None, plan)


def _reason(view: SeatView, move: Move, plan: Move) -> Words:
    match move.kind:
        case "draw" if takes(view):
            return say("Draw. You could take the top card, but fresh cards look better.")
        case "draw":
            return shared.NO_TAKE
        case "pass":
            return say("Pass: the stock is empty, and the deal ends.")
        case "take" if plan == take_to_go_out(view, Memory(view).pile):
            return say("Take %(card)s: you can go out this turn.", card=takeable(view))
        case "take":
            return _take_reason(view, move)
        case "meld":
            return _meld_reason(view, move, plan)
        case "discard":
            return _discard_reason(view, move.cards[0]).filled(card=move.cards[0])
        case "ask":
            return shared.ask_reason(partner_size(view))
        case "yes":
            words = shared.SAY_YES
        case _:
            words = shared.SAY_NO
    return words.filled(points=value_of(view.hand))


def _take_reason(view: SeatView, move: Move) -> Words:
    laid = laying(view, move)
    if not view.stock_size and not is_legal(view, PASS):
        return say("Take it: the stock is empty, and the top card goes on one of your melds.")
    if not laid.whole_pile:
        return say("Take the top card: it lengthens your sequence.")
    return shared.take_reason(view.pile_gain)


def _meld_reason(view: SeatView, move: Move, plan: Move) -> Words:
    laid, before = laying(view, move), {meld.number: meld for meld in view.ours}
    changed = next(meld for meld in laid.melds if meld not in view.ours)
    was = before.get(changed.number)
    if laid.left < 2:
        words = shared.MELD_AND_GO_OUT
    elif laying(view, plan).left < 2:
        words = shared.MELD_TOWARDS_OUT
    elif view.minimum:
        words = shared.MELD_TO_OPEN
        words = words.filled(points=value_of(move.cards), minimum=view.minimum)
    elif changed.is_canasta and not (was and was.is_canasta):
        words = say("Meld %(cards)s: that makes a canasta.")
        words = words if changed.rank else say("Meld %(cards)s: that makes a samba.")
    elif changed.is_canasta:
        words = shared.MELD_FOR_POINTS
    else:
        words = shared.MELD_TOWARDS_SEVEN
        words = words.filled(size=len(changed.cards))
    return words.filled(cards=move.cards)


def _discard_reason(view: SeatView, card: Card) -> Words:
    rival, rank = next_seat(view), RANK[card]
    player = SeatName(rival)
    if len(view.hand) == 1:
        return shared.DISCARD_AND_GO_OUT
    if card in WILDS and not view.freezer and not view.terms.always_frozen:
        return say("Discard %(card)s: it freezes the pile, so only a natural pair takes it.")
    if card in WILDS or rank == THREE:
        return shared.DISCARD_TO_BLOCK.filled(player=player)
    if open_set(view, rival, card):
        words = shared.DISCARD_THOUGH_IT_FITS
        return words.filled(player=player)
    if view.is_frozen_for(rival):
        if not Memory(view).chances(rival, rank)[1]:
            words = shared.DISCARD_PAST_NO_PAIR
        else:
            words = say("Discard %(card)s: %(player)s would need a natural pair to take the pile.")
        return words.filled(player=player)
    if sum(RANK[held] == rank for held in view.hand) == 1:
        return shared.DISCARD_A_SINGLE.filled(rank=RANK_NAMES[rank])
    return shared.DISCARD_A_SPARE
