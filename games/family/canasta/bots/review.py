"""What the review needs of Canasta and Samba."""

from collections.abc import Callable, Sequence

from games.engine.cards import Card
from games.family.canasta.bots import hard
from games.family.canasta.bots.discards import Costs
from games.family.canasta.bots.values import PER_COST, Values, view_after
from games.family.canasta.judge import is_legal
from games.family.canasta.plans import takes, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import is_natural
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import PASS, Move
from games.family.common.canastas.review import reviewer
from games.family.common.canastas.turns import End, Judge, next_seat

_STAKE = 700


def _has_a_pick(view: SeatView) -> bool:
    return bool(takes(view)) and (view.stock_size > 0 or is_legal(view, PASS))


def _danger(view: SeatView, card: Card) -> float:
    costs = Costs(view, hard.weights_for(view), ending=False)
    return PER_COST * costs.danger(card) if is_natural(card) else 0


def _is_last_hand(view: SeatView) -> bool:
    return True


def _own_reason(view: SeatView, mine: End, best: End) -> None:
    """No fault is these games' alone."""


def _values(view: SeatView) -> Callable[[Sequence[Move]], float]:
    return Values(view).of_line


def _known_to_next(view: SeatView) -> Sequence[Card]:
    return Memory(view).known[next_seat(view)]


def _stake(view: SeatView) -> float:
    return _STAKE


JUDGE = Judge[SeatView](
    choose=hard.choose,
    values=_values,
    after=view_after,
    has_a_pick=_has_a_pick,
    way_out=way_out,
    is_last_hand=_is_last_hand,
    danger=_danger,
    known_to_next=_known_to_next,
    own_reason=_own_reason,
    stake=_stake,
)
REVIEWER = reviewer(JUDGE, {})
