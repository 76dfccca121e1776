"""Whether going out would end the match, and with what lead."""

from games.engine.scoring import seats_by_side
from games.family.canasta.melds import Meld
from games.family.canasta.scoring import score
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import value_of

_USUAL_CARD = 13  # What a card that I cannot see is taken to count.


def final_lead(view: SeatView, melds: tuple[Meld, ...] | None) -> int | None:
    """Returns my side's likely lead, if I go out with these melds or, with none, my partner does.

    It is None if the match would go on.
    """
    totals = []
    for number, seats in enumerate(seats_by_side(view.terms.sides)):
        side, mine = view.sides[number], number == view.side
        held = _USUAL_CARD * sum(view.hand_sizes[s] for s in seats if s != view.turn.player)
        if mine and melds:
            side = side._replace(melds=melds)
        elif mine:
            held = value_of(view.hand) - _USUAL_CARD * view.hand_sizes[view.turn.player]
        points = sum(score(side, view.terms, held, "out" if mine else ""))
        totals.append(view.standing.totals[seats[0]] + points)
    if not view.standing.length.is_reached(totals, len(view.standing.outcomes) + 1):
        return None
    return totals.pop(view.side) - max(totals)
