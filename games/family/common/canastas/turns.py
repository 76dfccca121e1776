"""Follows a turn from one seat's view, for the review: what it lays, and where it ends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from games.engine.cards import Card, Cards
from games.engine.state import Event
from games.engine.words import Words
from games.family.common.canastas import seat_view
from games.family.common.canastas.cards import in_order
from games.family.common.canastas.melds import LaidMeld
from games.family.common.canastas.moves import ASK, Move, discard
from games.family.common.canastas.partners import Turn
from games.family.common.canastas.steps import put
from games.family.common.groups import without


class View(seat_view.View, Protocol):
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def log(self) -> tuple[Event, ...]: ...
    def melds_of(self, seat: int) -> tuple[LaidMeld, ...]: ...
    def _replace(self, *args: Any, **changes: Any) -> Self: ...


V = TypeVar("V", bound=View)
Line: TypeAlias = tuple[Move, ...]
Why: TypeAlias = tuple[str, Words]  # A kind of mistake, and the reason.


class End(NamedTuple):
    """Where some moves leave a seat."""

    laid: Cards  # From the hand.
    melds: tuple[LaidMeld, ...]
    thrown: Card | None
    kept: Cards
    is_out: bool


def _no_least_loss(view: View, mine: End, best: End) -> float:
    return 0


@dataclass(frozen=True, eq=False, kw_only=True)
class Judge(Generic[V]):
    """What the review asks of a game."""

    choose: Callable[[V, int], Move]
    """The hard bot."""
    values: Callable[[V], Callable[[Sequence[Move]], float]]
    """Gives the value in points of any whole decision from a view, except an ask."""
    after: Callable[[V, Move], V]
    """Gives the view after a meld or a take, before any foot is picked up."""
    has_a_pick: Callable[[V], bool]
    """Says whether the seat may choose to take the pile or to leave it."""
    way_out: Callable[[V], Move | None]
    is_last_hand: Callable[[V], bool]
    """Says whether emptying the hand goes out."""
    danger: Callable[[V, Card], float]
    """Gives the points that the next player should gain if this card is discarded."""
    known_to_next: Callable[[V], Sequence[Card]]
    """Gives the cards that the next player was seen to take, and still holds."""
    own_reason: Callable[[V, End, End], Why | None]
    """Compares the end that was reached with a better one, for a fault that only this game has."""
    stake: Callable[[V], float]
    least_loss: Callable[[V, End, End], float] = _no_least_loss
    """Compares the end of a turn with the hard bot's, and gives the price of any plain error."""

    def line(self, view: V) -> Line:
        """Returns the hard bot's moves, to the end of its decision."""
        move = self.choose(view, 0)
        if move.kind == "meld" and (after := self.after(view, move)).hand:
            return (move, *self.line(after))
        return (move,)

    def meant(self, view: V, line: Line) -> Line:
        """Returns the line, or in place of an ask, the way out that it asks about."""
        if line == (ASK,) and (out := self.way_out(view)):
            return (out, *map(discard, self.after(view, out).hand))
        return line

    def end(self, view: V, line: Sequence[Move]) -> End:
        after, thrown = view, line[-1].cards if line[-1].kind == "discard" else ()
        layings = [move for move in line if move.kind in ("meld", "take")]
        for move in layings:
            after = self.after(after, move)
        laid = in_order(card for move in layings for card in move.cards)
        kept = without(after.hand, thrown)
        is_out = not kept and self.is_last_hand(view)
        return End(laid, after.ours, thrown[0] if thrown else None, kept, is_out)


def next_seat(view: View) -> int:
    return (view.turn.player + 1) % len(view.hand_sizes)


def after_laying(view: V, move: Move, melds: tuple[LaidMeld, ...], hand: Cards) -> V:
    """Returns the view with these melds and this hand. The pile is left as it was."""
    me = view.turn.player
    side = view.terms.sides[me]
    return view._replace(
        hand=in_order(hand),
        hand_sizes=put(view.hand_sizes, me, len(hand)),
        sides=put(view.sides, side, view.sides[side]._replace(melds=melds)),
        turn=Turn(me, "discard", view.turn.answer, move.kind == "meld"),
    )


def with_take_logged(view: V, size: int) -> V:
    """Adds a take to the log, from which `Memory` follows the pile."""
    take = Event(view.turn.player, "take", (), 0, size)
    return view._replace(log=(*view.log, take))
