"""What the review needs of Canasta and Samba."""

from games.engine.cards import Card
from games.family.canasta.bots import hard
from games.family.canasta.bots.discards import Costs
from games.family.canasta.bots.values import PER_COST, Values, view_after
from games.family.canasta.judge import is_legal
from games.family.canasta.plans import takes, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import is_natural
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import PASS
from games.family.common.canastas.review import reviewer
from games.family.common.canastas.turns import Judge, next_seat

_STAKE = 700


def _has_a_pick(view: SeatView) -> bool:
    return bool(takes(view)) and (view.stock_size > 0 or is_legal(view, PASS))


def _danger(view: SeatView, card: Card) -> float:
    costs = Costs(view, hard.weights_for(view), ending=False)
    return PER_COST * costs.danger(card) if is_natural(card) else 0


JUDGE = Judge[SeatView](
    choose=hard.choose,
    values=lambda view: Values(view).of_line,
    after=view_after,
    has_a_pick=_has_a_pick,
    way_out=way_out,
    is_last_hand=lambda view: True,
    danger=_danger,
    known_to_next=lambda view: Memory(view).known[next_seat(view)],
    own_reason=lambda view, mine, best: None,
    stake=lambda view: _STAKE,
)
REVIEWER = reviewer(JUDGE, {})
