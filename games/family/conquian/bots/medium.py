"""The medium bot plays for the likeliest eleven, but never passes a card that it can use."""

from games.family.conquian.bots.outlook import Outlook
from games.family.conquian.judge import uses
from games.family.conquian.moves import Move
from games.family.conquian.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    outlook = Outlook(view, wary=False)
    return outlook.best(uses(view) or outlook.legal_moves())
