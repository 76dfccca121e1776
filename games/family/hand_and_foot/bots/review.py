"""What the review needs of Hand and Foot. The values are the hard bot's own."""

from collections.abc import Callable, Sequence

from games.engine.cards import Card
from games.engine.words import say, say_count
from games.family.common.canastas.cards import RANK, RED_THREES, THREE, is_natural
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import Move
from games.family.common.canastas.review import reviewer
from games.family.common.canastas.turns import End, Judge, Why, next_seat
from games.family.hand_and_foot.bots import hard
from games.family.hand_and_foot.bots.values import Values, view_after
from games.family.hand_and_foot.judge import laying
from games.family.hand_and_foot.plans import takes, way_out
from games.family.hand_and_foot.seat_view import SeatView

_STAKE = 700


def _after(view: SeatView, move: Move) -> SeatView:
    return view_after(view, move, laying(view, move))


def _danger(view: SeatView, card: Card) -> float:
    return Values(view).outlook.danger(RANK[card]) if is_natural(card) else 0


def _own_reason(view: SeatView, mine: End, best: End) -> Why | None:
    if view.turn.phase == "draw":
        return _threes_taken(view)
    return _foot_missed(view, mine, best) or _three_kept(view, mine, best)


def _threes_taken(view: SeatView) -> Why | None:
    if not (threes := sum(RANK[card] == THREE for card in view.under_the_top)):
        return None
    return "poor_take", say_count(
        "This took %(count)s three from the pile, which can only be discarded.",
        "This took %(count)s threes from the pile, which can only be discarded, one in a turn.",
        count=threes,
    )


def _foot_missed(view: SeatView, mine: End, best: End) -> Why | None:
    if view.in_foot or best.kept:
        return None
    if mine.kept:
        words = say("Melding %(cards)s would have reached the foot in this turn.")
    elif mine.thrown and not best.thrown:
        words = say("Melding %(cards)s would have brought up the foot with the turn still to play.")
    else:
        return None
    return "missed_foot", words.filled(cards=best.laid)


def _three_kept(view: SeatView, mine: End, best: End) -> Why | None:
    three = best.thrown
    if three in RED_THREES and mine.thrown not in RED_THREES:
        words = say("%(card)s can never be melded, and costs %(points)s if it is left.", card=three)
        return "three_kept", words.filled(points=view.terms.red_three_cost)
    return None


def _has_a_pick(view: SeatView) -> bool:
    return bool(takes(view))


def _is_last_hand(view: SeatView) -> bool:
    return view.in_foot


def _values(view: SeatView) -> Callable[[Sequence[Move]], float]:
    return Values(view).of_line


def _known_to_next(view: SeatView) -> Sequence[Card]:
    return Memory(view).known[next_seat(view)]


def _stake(view: SeatView) -> float:
    return _STAKE


JUDGE = Judge[SeatView](
    choose=hard.choose,
    values=_values,
    after=_after,
    has_a_pick=_has_a_pick,
    way_out=way_out,
    is_last_hand=_is_last_hand,
    danger=_danger,
    known_to_next=_known_to_next,
    own_reason=_own_reason,
    stake=_stake,
)
REVIEWER = reviewer(
    JUDGE, {"missed_foot": say("Left the foot lying"), "three_kept": say("Kept a red three")}
)
