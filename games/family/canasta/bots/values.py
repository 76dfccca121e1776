"""What each of a seat's choices is worth, in points, to the hard bot and so to the review."""

from collections.abc import Sequence

from games.engine.cards import Card
from games.family.canasta.bots.answers import thrown_away_by_yes
from games.family.canasta.bots.choices import discards
from games.family.canasta.bots.looking_ahead import view_after
from games.family.canasta.bots.match_end import final_lead
from games.family.canasta.bots.positions import BLACK_THREE, Stage, place_of, suits_in
from games.family.canasta.bots.reading import position_of
from games.family.canasta.bots.turn_search import TurnSearch, discard_worths
from games.family.canasta.bots.worth import worths
from games.family.canasta.melds import canastas_in
from games.family.canasta.plans import way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import RANK
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import Move
from games.family.common.canastas.partners import STAYING_IN
from games.family.common.canastas.turns import next_seat

# Going out makes a lead safe, where playing on might lose it. So where that ends the match, each
# point of the lead counts this many times more, up to a limit.
_SURER, _MOST_FOR_THE_MATCH = 4, 1000


def worth_of(view: SeatView, line: Sequence[Move]) -> float:
    """Values a whole decision, other than an ask. A take is valued by the best turn after it."""
    last = line[-1]
    match last.kind:
        case "yes":
            # The network meets few answers, and takes too little account of a good hand.
            worth = _worth(view, Stage.YES) - thrown_away_by_yes(view)
            return worth + _for_the_match(final_lead(view, None))
        case "no":
            return _worth(view, Stage.NO)
        case "draw" | "pass":
            return _worth(view, Stage.DRAW)
        case "take":
            return _after_take(view, view_after(view, last))
    after = view
    for move in line:
        after = view_after(after, move) if move.kind == "meld" else after
    if len(after.hand) <= 1:
        return of_going_out(view, after)
    thrown = discard_worths(after)[last.cards[0]]
    return thrown - STAYING_IN * (view.turn.answer == "yes")


def of_going_out(start: SeatView, after: SeatView) -> float:
    """Values going out, given the views before and after the melds that do it."""
    variant, position = start.terms.variant, position_of(after, Stage.OUT)
    position.hand[:] = 0
    position.lead += variant.concealed if _is_concealed(start, after) else variant.going_out
    return float(worths(position)[0]) + _for_the_match(final_lead(after, after.ours))


def danger_of(view: SeatView, card: Card) -> float:
    """Returns what a discard loses by lying on top, where the next player may take the pile."""
    rival = next_seat(view)
    if view.is_frozen_for(rival) and not Memory(view).chances(rival, RANK[card])[1]:
        return 0
    _, tried = discards(position_of(view, Stage.MELDED))
    suit, rank = place_of(card, suits_in(view.terms.variant))
    twice = tried.take(((tried.top_suit == suit) & (tried.top == rank)).nonzero()[0].repeat(2))
    twice.top[0] = BLACK_THREE
    covered, on_top = worths(twice).tolist()
    return float(covered - on_top)


def _worth(view: SeatView, stage: Stage) -> float:
    return float(worths(position_of(view, stage))[0])


def _after_take(start: SeatView, after: SeatView) -> float:
    if len(after.hand) <= 1:
        return of_going_out(start, after)
    staying, out = TurnSearch(after).worth, way_out(after)
    return max(staying, of_going_out(start, view_after(after, out))) if out else staying


def _for_the_match(lead: int | None) -> float:
    return max(-_MOST_FOR_THE_MATCH, min(_SURER * (lead or 0), _MOST_FOR_THE_MATCH))


def _is_concealed(start: SeatView, after: SeatView) -> bool:
    """Says whether all that the player has laid is in melds of their own, begun in this turn."""
    me, laid = start.turn.player, 0
    for seat, kind, cards, *_ in start.log:
        if seat == me and kind == "discard" and laid:
            return False
        laid += len(cards) * (seat == me and kind == "meld")
    own = [meld for meld in after.ours if meld.owner == me]
    return (
        laid == sum(len(meld.cards) for meld in start.ours if meld.owner == me)
        and all(meld in start.ours for meld in after.ours if meld.owner != me)
        and canastas_in(own) > 0
    )
