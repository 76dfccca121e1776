"""The hard bot takes the choice that a learnt network values most."""

from pathlib import Path

from games.family.common.network import learnt, table_name
from games.family.rum500.bots.choices import Chooser
from games.family.rum500.moves import Move
from games.family.rum500.seat_view import SeatView

WEIGHTS = Path(__file__).with_name("weights")
_DIGS = 8  # More than in tuning, where time matters more.


def choose(view: SeatView, seed: int) -> Move:
    return chooser(view).choices()[0].line[0]


def chooser(view: SeatView) -> Chooser:
    return Chooser(view, learnt(WEIGHTS, table_name(len(view.hand_sizes))).worths, digs=_DIGS)
