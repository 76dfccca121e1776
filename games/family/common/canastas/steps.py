"""The steps that the games' moves are made of. Each acts for the seat on turn."""

from collections.abc import Collection, Iterable
from typing import Any, Protocol, Self, TypeVar

from games.engine.cards import Card, Cards
from games.engine.state import Event
from games.family.common.canastas.cards import FREEZERS, in_order
from games.family.common.canastas.melds import LaidMeld, SideView
from games.family.common.canastas.moves import Move
from games.family.common.canastas.partners import Turn, partner_of
from games.family.common.groups import without


class Terms(Protocol):
    @property
    def sides(self) -> tuple[int, ...]: ...
    @property
    def never_held(self) -> Cards:
        """The cards that are laid out as soon as they reach a hand."""


class State(Protocol):
    """The fields that the games' states, which are named tuples, have in common."""

    @property
    def terms(self) -> Terms: ...
    @property
    def hands(self) -> tuple[Cards, ...]: ...
    @property
    def stock(self) -> Cards: ...
    @property
    def pile(self) -> Cards: ...
    @property
    def sides(self) -> tuple[SideView[LaidMeld], ...]: ...
    @property
    def now(self) -> Turn: ...
    @property
    def turn(self) -> int: ...
    @property
    def turn_number(self) -> int: ...
    @property
    def new(self) -> Cards: ...
    @property
    def log(self) -> tuple[Event, ...]: ...
    def _replace(self, *args: Any, **changes: Any) -> Self: ...


S = TypeVar("S", bound=State)
T = TypeVar("T")


def turned_up(state: S) -> S:
    """Finishes dealing: turns up the pile, and replaces the red threes that were dealt."""
    stock, dealer, players = state.stock, state.turn, len(state.hands)
    turned = next(count for count, card in enumerate(stock, 1) if card not in FREEZERS)
    state = state._replace(stock=stock[turned:], pile=stock[:turned])
    state = logged(state, "turnup", state.pile)
    for step in range(1, players + 1):
        state = threes_replaced(state._replace(turn=(dealer + step) % players))
    return state


def threes_replaced(state: S) -> S:
    """Lays out the hand's red threes, and draws another card for each while the stock lasts."""
    hand, never_held = state.hands[state.turn], state.terms.never_held
    held = [card for card in hand if card in never_held]
    drawn, threes, stock = _from_stock(state.stock, len(held), never_held)
    state = holding(state._replace(stock=stock), without(hand, held), drawn)
    state = laid_out(state, "replace", (*held[: len(drawn)], *threes))
    return laid_out(state, "unreplaced", tuple(held[len(drawn) :]))


def after_drawing(state: S, due: int) -> S:
    """Draws `due` cards, which are then `new`. There are none if only red threes were left."""
    drawn, threes, stock = _from_stock(state.stock, due, state.terms.never_held)
    state = logged(state, "draw", (), len(drawn))
    state = state._replace(stock=stock, new=in_order(drawn), now=Turn(state.turn, "discard"))
    return laid_out(holding(state, state.hands[state.turn], drawn), "replace", threes)


def after_melding(state: S, move: Move, melds: tuple[LaidMeld, ...], kept: Cards) -> S:
    new = [c for c in set(state.new) for _ in range(min(state.new.count(c), kept.count(c)))]
    state = state._replace(new=in_order(new), now=state.now._replace(has_melded=True))
    return holding(logged(_with_side(state, melds=melds), "meld", _as_laid(move)), kept)


def after_taking(state: S, move: Move, melds: tuple[LaidMeld, ...], kept: Cards, size: int) -> S:
    """Takes the pile's top `size` cards, of which the top one is melded."""
    taken, never_held = state.pile[-size:], state.terms.never_held
    gained = in_order(card for card in taken[:-1] if card not in never_held)
    state = logged(_with_side(state, melds=melds), "take", taken[-1:], len(taken))
    state = logged(state, "meld", taken[-1:] + _as_laid(move))
    state = state._replace(pile=state.pile[:-size], new=gained, now=Turn(state.turn, "discard"))
    threes = tuple(card for card in taken if card in never_held)
    return laid_out(holding(state, kept, gained), "lay_out", threes)


def after_discarding(state: S, cards: Cards) -> S:
    hands = put(state.hands, state.turn, without(state.hands[state.turn], cards))
    return logged(state, "discard", cards)._replace(hands=hands, pile=state.pile + cards)


def after_asking(state: S, move: Move) -> S:
    """Plays an ask or its answer. Each passes the turn to the partner."""
    if move.kind == "yes" or move.kind == "no":
        now = state.now._replace(phase="discard", answer=move.kind)
    else:
        now = state.now._replace(phase="answer")
    partner = partner_of(state.terms.sides, state.turn)
    return logged(state, move.kind)._replace(
        now=now, turn=partner, turn_number=state.turn_number + 1
    )


def stayed_in(state: S) -> S:
    """Counts against the side a turn that ends without going out, if the partner said yes."""
    if state.now.answer != "yes":
        return state
    return logged(_with_side(state, stayed_in=_side(state).stayed_in + 1), "stay")


def next_turn(state: S) -> S:
    seat = (state.turn + 1) % len(state.hands)
    return state._replace(now=Turn(seat), turn=seat, turn_number=state.turn_number + 1, new=())


def laid_out(state: S, kind: str, threes: Cards) -> S:
    if not threes:
        return state
    state = _with_side(state, red_threes=in_order(_side(state).red_threes + threes))
    return logged(state, kind, in_order(threes))


def logged(state: S, kind: str, cards: Cards = (), size: int = 1) -> S:
    return state._replace(log=(*state.log, Event(state.turn, kind, cards, state.turn_number, size)))


def holding(state: S, kept: Iterable[Card], gained: Iterable[Card] = ()) -> S:
    return state._replace(hands=put(state.hands, state.turn, in_order((*kept, *gained))))


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def _from_stock(stock: Cards, due: int, never_held: Collection[Card]) -> tuple[Cards, ...]:
    """Returns the cards gained, the red threes met on the way, and the stock that is left."""
    drawn: list[Card] = []
    threes: list[Card] = []
    for card in stock:
        if len(drawn) == due:
            break
        (threes if card in never_held else drawn).append(card)
    return tuple(drawn), tuple(threes), stock[len(drawn) + len(threes) :]


def _as_laid(move: Move) -> Cards:
    return tuple(card for lay in move.lays for card in in_order(lay.cards)[::-1])


def _side(state: State) -> SideView[LaidMeld]:
    return state.sides[state.terms.sides[state.turn]]


def _with_side(state: S, **changes: Any) -> S:
    side = _side(state)._replace(**changes)
    return state._replace(sides=put(state.sides, state.terms.sides[state.turn], side))
