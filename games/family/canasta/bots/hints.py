"""The hard bot's move, with a reason that the player can check on the table."""

from games.engine.advice import Hint
from games.engine.board import STOCK, Spot, meld_spot
from games.engine.cards import Card, Cards
from games.engine.offers import Aside, Selection
from games.engine.words import SeatName, Words, say, say_count
from games.family.canasta.bots import easy, hard
from games.family.canasta.bots.asking_partner import partner_size
from games.family.canasta.bots.discards import next_seat, open_set
from games.family.canasta.bots.memory import Memory
from games.family.canasta.judge import is_legal, laying, takeable
from games.family.canasta.moves import parse_move
from games.family.canasta.offers import offers
from games.family.canasta.plans import take_to_go_out, takes, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import RANK, RANK_NAMES, THREE, WILDS, value_of
from games.family.common.canastas.moves import PASS, Move, discard


def hint(view: SeatView, seed: int) -> Hint:
    plans = (hard.choose(view, seed), easy.fallback(view), discard(easy.spare_card(view)))
    return next(found for plan in plans if (found := _hint(view, plan)))


def _hint(view: SeatView, plan: Move) -> Hint | None:
    """Returns the plan, or its first step, as the table offers it."""
    cards, spot, aside = _taps(view, plan)
    offer = offers(view, Selection(cards, aside)).at(spot)
    if offer is None or not offer.moves:
        return None
    move = parse_move(offer.moves[0])
    reason = _reason(view, move, plan)
    if _stays_in(view, plan):
        first = say("You could go out, but playing on looks better.")
        reason = say("%(first)s %(rest)s", first=first, rest=reason)
    return Hint(str(move), reason, cards, spot, aside)


def _stays_in(view: SeatView, plan: Move) -> bool:
    """Says whether the plan passes up a way out."""
    if view.turn.phase == "draw":
        take = take_to_go_out(view, Memory(view).pile)
        return take not in (None, plan)
    is_choosing = view.turn.phase == "discard" and plan.kind != "ask" and len(view.hand) > 1
    return is_choosing and way_out(view) not in (None, plan)


def _taps(view: SeatView, plan: Move) -> tuple[Cards, Spot, Aside]:
    if plan.kind not in ("meld", "take"):
        return plan.cards, {"draw": STOCK, "discard": "throw"}.get(plan.kind, plan.kind), ()
    if view.minimum and len(plan.lays) > 1:
        return (), plan.kind, tuple(lay.cards for lay in plan.lays)
    # Laid melds are added to first, or the Meld button might join a new sequence on to one.
    in_order = sorted(plan.lays, key=lambda lay: not lay.on)
    for lay in in_order if plan.kind == "meld" else plan.lays[:1]:
        if is_legal(view, Move(plan.kind, (lay,))):
            return lay.cards, meld_spot(lay.on) if lay.on else plan.kind, ()
    return plan.cards, plan.kind, ()


def _reason(view: SeatView, move: Move, plan: Move) -> Words:
    match move.kind:
        case "draw" if takes(view):
            return say("Draw. You could take the top card, but fresh cards look better.")
        case "draw":
            return say("Draw: your cards show no way to take the pile.")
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
            return say_count(
                "You can go out, but ask first: your partner holds %(count)s card.",
                "You can go out, but ask first: your partner holds %(count)s cards.",
                count=partner_size(view),
            )
        case "yes":
            words = say("Say yes: it looks a good time, though your hand costs %(points)s.")
        case _:
            words = say("Say no: playing on looks better, and your hand would cost %(points)s.")
    return words.filled(points=value_of(view.hand))


def _take_reason(view: SeatView, move: Move) -> Words:
    laid = laying(view, move)
    if not view.stock_size and not is_legal(view, PASS):
        return say("Take it: the stock is empty, and the top card goes on one of your melds.")
    if not laid.whole_pile:
        return say("Take the top card: it lengthens your sequence.")
    if not view.pile_gain:
        return say("Take the pile: its top card is melded at once.")
    return say_count(
        "Take the pile: you meld its top card, and gain %(count)s more.",
        "Take the pile: you meld its top card, and gain %(count)s more.",
        count=view.pile_gain,
    )


def _meld_reason(view: SeatView, move: Move, plan: Move) -> Words:
    laid, before = laying(view, move), {meld.number: meld for meld in view.ours}
    changed = next(meld for meld in laid.melds if meld not in view.ours)
    was = before.get(changed.number)
    if laid.left < 2:
        words = say("Meld %(cards)s, and go out.")
    elif laying(view, plan).left < 2:
        words = say("Meld %(cards)s: you can go out in this turn.")
    elif view.minimum:
        words = say("Meld %(cards)s: that makes %(points)s, and you need %(minimum)s to open.")
        words = words.filled(points=value_of(move.cards), minimum=view.minimum)
    elif changed.is_canasta and not (was and was.is_canasta):
        words = say("Meld %(cards)s: that makes a canasta.")
        words = words if changed.rank else say("Meld %(cards)s: that makes a samba.")
    elif changed.is_canasta:
        words = say("Meld %(cards)s: on the table, cards count for you and not against you.")
    else:
        words = say("Meld %(cards)s: that makes %(size)s of the seven cards for a bonus.")
        words = words.filled(size=len(changed.cards))
    return words.filled(cards=move.cards)


def _discard_reason(view: SeatView, card: Card) -> Words:
    rival, rank = next_seat(view), RANK[card]
    player = SeatName(rival)
    if len(view.hand) == 1:
        return say("Discard %(card)s, and go out.")
    if card in WILDS and not view.freezer and not view.terms.always_frozen:
        return say("Discard %(card)s: it freezes the pile, so only a natural pair takes it.")
    if card in WILDS or rank == THREE:
        return say(
            "Discard %(card)s: %(player)s cannot take the pile with it on top.", player=player
        )
    if open_set(view, rival, card):
        words = say("Discard %(card)s. It fits a set of %(player)s’s, but the rest look dearer.")
        return words.filled(player=player)
    if view.is_frozen_for(rival):
        if not Memory(view).chances(rival, rank)[1]:
            words = say(
                "Discard %(card)s: %(player)s cannot hold the pair needed to take the pile."
            )
        else:
            words = say("Discard %(card)s: %(player)s would need a natural pair to take the pile.")
        return words.filled(player=player)
    if sum(RANK[held] == rank for held in view.hand) == 1:
        return say("Discard %(card)s: you hold no other %(rank)s.", rank=RANK_NAMES[rank])
    return say("Discard %(card)s: it looks the easiest to spare.")
