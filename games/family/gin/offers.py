"""What a selection can do, and why it cannot. The judge is asked about every move."""

from functools import lru_cache

from games.engine.board import DISCARD, STOCK, Gauge, Spot
from games.engine.cards import Card, Cards
from games.engine.cautions import part_of_meld
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import NO_OFFERS, NOT_YOUR_TURN, Caution, Offer, Offers, Selection
from games.engine.words import Words, say
from games.family.gin.card_sets import BIT, CardSet, cards_in, set_of
from games.family.gin.choices import best_gin, deadwood_after, left_by
from games.family.gin.deadwood import best_arrangement, least_deadwood, loose_cards
from games.family.gin.judge import check, complete
from games.family.gin.moves import DRAW, PASS, TAKE, Move
from games.family.gin.seat_view import SeatView

# Where to tap for each kind of move. A hint points at the first.
SPOTS: dict[str, tuple[Spot, ...]] = {
    "draw": (STOCK,),
    "take": (DISCARD,),
    "pass": ("pass",),
    "discard": ("throw", DISCARD),
    "knock": ("knock",),
}
_OPENINGS = {DRAW: say("Draw"), TAKE: say("Take"), PASS: say("Pass")}
_DEADWOOD = say("Deadwood")
_ONE_CARD = say("Select just one card, to discard or to knock with.")


def gauge(view: SeatView, without: Cards = ()) -> Gauge:
    aim = say("Knock at %(limit)s or less", limit=view.limit) if view.limit else say("Gin only")
    deadwood = least_deadwood(set_of(view.hand) & ~set_of(without))
    return Gauge(_DEADWOOD, deadwood, view.limit, aim)


def likely_selections(view: SeatView) -> list[Cards]:
    if not view.on_turn or view.stage != "discard":
        return [()]
    return [(), *((card,) for card in view.hand)]


def offers(view: SeatView, selection: Selection) -> Offers:
    selected = selection.cards
    if not view.on_turn:
        return NO_OFFERS
    if view.stage != "discard":
        legal = (move for move in _OPENINGS if not refusal(check, view, move))
        found = (Offer((str(move),), _OPENINGS[move], SPOTS[move.kind]) for move in legal)
        return Offers(tuple(found), for_any_selection=True)
    if len(selected) > 1:
        return Offers(advice=_ONE_CARD)
    knocks = _knocks(view, selected)
    if not selected:
        return Offers(tuple(_offer(view, move) for move in knocks))
    throw = Move("discard", selected)
    if why := refusal(check, view, throw):
        return Offers(advice=why)
    gin = best_gin(view) if _may_have_gin(set_of(view.hand)) else None
    return Offers(
        tuple(
            _offer(view, move)._replace(caution=_caution(view, move, gin))
            for move in (*knocks, throw)
        ),
        _advice(view, throw, bool(knocks)),
        gauge(view, selected),
    )


def why_not(view: SeatView, selection: Selection, spot: Spot) -> Words:
    selected = selection.cards
    if not view.on_turn:
        return NOT_YOUR_TURN
    ending = view.stage == "discard"
    if spot == "knock":
        if ending and len(selected) > 1:
            return _ONE_CARD
        return refusal(complete, view, Move("knock", selected)) or _ONE_CARD
    if spot == "throw" or (spot == DISCARD and ending):
        if ending and len(selected) != 1:
            return _ONE_CARD
        return refusal(check, view, Move("discard", selected)) or _ONE_CARD
    meant = next((move for move in _OPENINGS if spot in SPOTS[move.kind]), None)
    why = meant and refusal(check, view, meant)
    return why or say("Melds stay in your hand until someone knocks.")


@lru_cache(maxsize=256)
def _may_have_gin(hand: CardSet) -> bool:
    """This is cached, because each card of the hand asks it again."""
    kept = (hand, *(hand ^ BIT[card] for card in cards_in(hand)))
    return not all(map(least_deadwood, kept))


def _knocks(view: SeatView, selected: Cards) -> list[Move]:
    # Arranging the hand for the judge would cost far more than counting it.
    if set(selected) <= set(view.hand) and gauge(view, selected).value > view.limit:
        return []
    try:
        return [complete(view, Move("knock", selected))]
    except IllegalMove:
        return []


def _offer(view: SeatView, move: Move) -> Offer:
    if move.kind == "discard":
        label = say("Discard")
    elif left_by(view, move):
        label = say("Knock")
    else:
        label = say("Gin") if move.cards else say("Big gin")
    return Offer((str(move),), label, SPOTS[move.kind])


def _caution(view: SeatView, move: Move, gin: Move | None) -> Caution | None:
    if gin is None:
        return _from_a_meld(view, move.cards[0])
    if not gin.cards:
        warning = say("You have big gin: all eleven of your cards meld.")
    elif move.kind == "discard" or left_by(view, move):
        warning = say("You have gin if you knock with %(card)s.", card=gin.cards[0])
    else:
        return None
    return Caution(warning, _offer(view, gin))


def _from_a_meld(view: SeatView, card: Card) -> Caution | None:
    """Warns of discarding from a meld in the hand, if another card would leave less deadwood."""
    if BIT[card] & loose_cards(set_of(view.hand)):
        return None
    after = deadwood_after(view)
    if after[card] == min(after.values()):
        return None
    return part_of_meld(card, next(m for m in best_arrangement(view.hand).melds if card in m))


def _advice(view: SeatView, throw: Move, may_knock: bool) -> Words:
    card = throw.cards[0]
    if may_knock:
        return say("Knock with %(card)s, or discard it.", card=card)
    if view.turns_left == 1:
        return say("Discarding %(card)s makes the deal void.", card=card)
    return say("Discard %(card)s.", card=card)
