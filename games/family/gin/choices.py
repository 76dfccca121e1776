"""What the seat on turn can do, for the table and the bots alike."""

from games.engine.cards import Card, by_suit
from games.family.gin.card_sets import BIT, set_of
from games.family.gin.deadwood import least_deadwood
from games.family.gin.judge import complete
from games.family.gin.moves import DRAW, PASS, Move
from games.family.gin.seat_view import SeatView


def takeable(view: SeatView) -> Card | None:
    return view.top_discard if view.stage in ("offer", "draw") else None


def decline(view: SeatView) -> Move:
    """Returns the move that leaves the top discard where it is."""
    return PASS if view.stage == "offer" else DRAW


def after_taking(view: SeatView, top: Card) -> SeatView:
    """Returns the view with the top discard in hand. The log and the piles are unchanged."""
    return view._replace(hand=by_suit((*view.hand, top)), picked=top, took=True, stage="discard")


def deadwood_after(view: SeatView) -> dict[Card, int]:
    """Returns what putting down each card would leave."""
    hand = set_of(view.hand)
    return {card: least_deadwood(hand ^ BIT[card]) for card in view.throwable}


def knock_with(view: SeatView, *cards: Card) -> Move:
    return complete(view, Move("knock", cards))


def big_gin(view: SeatView) -> Move | None:
    melds_all = view.rules.big_gin and not least_deadwood(set_of(view.hand))
    return knock_with(view) if melds_all else None


def best_knock(view: SeatView) -> Move | None:
    """Returns a big gin if there is one, or else the knock with the least deadwood."""
    after = deadwood_after(view)
    card = min(after, key=after.__getitem__)
    return big_gin(view) or (knock_with(view, card) if after[card] <= view.limit else None)


def best_gin(view: SeatView) -> Move | None:
    knock = best_knock(view)
    return knock if knock and not left_by(view, knock) else None


def left_by(view: SeatView, knock: Move) -> set[Card]:
    """Returns the deadwood that a knock shows."""
    return set(view.hand).difference(knock.cards, *knock.melds)
