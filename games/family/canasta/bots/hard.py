"""The hard bot makes whichever choice its network says will leave its side furthest ahead.

It needs NumPy, which is slow to load, so the rest of it is imported when it is first asked.
"""

from collections.abc import Sequence

from games.engine.cards import Card
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.moves import Move


def choose(view: SeatView, seed: int) -> Move:
    from games.family.canasta.bots.best_move import best_move

    return best_move(view)


def worth_of(view: SeatView, line: Sequence[Move]) -> float:
    from games.family.canasta.bots import values

    return values.worth_of(view, line)


def danger_of(view: SeatView, card: Card) -> float:
    from games.family.canasta.bots import values

    return values.danger_of(view, card)
