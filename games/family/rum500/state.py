"""A deal of 500 Rum, and what each move does to it."""

from typing import NamedTuple

from games.engine.cards import Card, Cards, by_suit, unnamed
from games.engine.state import Event, Outcome, Phase, Setup
from games.family.common.groups import Lay
from games.family.rum500.judge import Turn
from games.family.rum500.moves import Move
from games.family.rum500.options import HouseRules
from games.family.rum500.scoring import (
    BLOCKED,
    OUT,
    STOCK_ENDED,
    TableMeld,
    hand_value,
    laid_points,
)
from games.family.rum500.seat_view import SeatView

IDLE_TURNS_TO_BLOCK = 60


class State(NamedTuple):
    setup: Setup[HouseRules]
    hands: tuple[Cards, ...]
    pile: Cards  # Top card last.
    stock: Cards  # Top card first.
    turn: int
    turn_number: int = 1
    melds: tuple[TableMeld, ...] = ()
    new: Cards = ()  # What this turn began by drawing or taking.
    taken: Card | None = None  # The top card, if it was taken without a group.
    laid_now: bool = False
    idle_turns: int = 0
    log: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    @property
    def phase(self) -> Phase:
        return "discard" if self.new else "draw"


def start(setup: Setup[HouseRules]) -> State:
    size = setup.rules.hand_size(setup.players)
    top, *stock = setup.deck[size * setup.players :]
    return State(setup, setup.hands(size), (top,), tuple(stock), (setup.dealer + 1) % setup.players)


def hands_of(state: State) -> tuple[Cards, ...]:
    return state.hands


def view_of(state: State, seat: int | None) -> SeatView:
    return SeatView(
        seat=seat,
        hand=() if seat is None else by_suit(state.hands[seat]),
        new=state.new if seat == state.turn else (),
        rules=state.rules,
        standing=state.setup.standing,
        is_over=state.outcome is not None,
        turn=state.turn,
        has_picked=bool(state.new),
        taken=state.taken,
        hand_sizes=tuple(map(len, state.hands)),
        melds=state.melds,
        pile=state.pile,
        stock_size=len(state.stock),
        idle_turns=state.idle_turns,
        log=state.log,
    )


def play(state: State, move: Move) -> State:
    turn = view_of(state, state.turn).my_turn
    match move.kind:
        case "draw":
            turn.check_may_draw()
            state = _after(state, turn.after_draw(state.stock[0]))
            return _logged(state._replace(new=state.stock[:1], stock=state.stock[1:]), "draw")
        case "take":
            turn = turn.after_dig(move.depth, *move.lays) if move.lays else turn.after_take()
            new = state.pile[len(turn.pile) :]
            state = _logged(_after(state, turn)._replace(new=new), "take", new, size=len(new))
            return _laid(state, move.lays)
        case "meld":
            return _laid(_after(state, turn.after_meld(*move.lays)), move.lays)
        case "discard":
            turn = turn.after_discard(*move.cards)
            state = _logged(_after(state, turn), "discard", move.cards)
            return _next_turn(state) if turn.hand else _ended(state, OUT)
        case "pass":
            turn.check_may_pass()
            return _ended(_logged(state, "pass"), STOCK_ENDED)


def _after(state: State, turn: Turn) -> State:
    hands = (*state.hands[: turn.seat], turn.hand, *state.hands[turn.seat + 1 :])
    return state._replace(hands=hands, pile=turn.pile, melds=turn.melds, taken=turn.taken)


def _logged(state: State, kind: str, shown: Cards = (), size: int = 1) -> State:
    cards = tuple(map(unnamed, shown))
    as_laid = () if cards == shown else shown
    event = Event(state.turn, kind, cards, state.turn_number, size, as_laid)
    return state._replace(log=(*state.log, event))


def _laid(state: State, lays: tuple[Lay, ...]) -> State:
    """Logs each group's cards in the order in which they lie."""
    begun = iter(state.melds[len(state.melds) - sum(lay.on is None for lay in lays) :])
    for lay in lays:
        meld = next(begun) if lay.on is None else state.melds[lay.on - 1]
        cards = tuple(sorted(lay.cards, key=meld.cards.index))
        state = _logged(state._replace(laid_now=True), "meld", cards)
    return state if state.hands[state.turn] else _ended(state, OUT)


def _next_turn(state: State) -> State:
    idle_turns = 0 if state.laid_now else state.idle_turns + 1
    state = state._replace(new=(), taken=None, laid_now=False, idle_turns=idle_turns)
    if idle_turns >= IDLE_TURNS_TO_BLOCK:
        return _ended(state, BLOCKED)
    following = (state.turn + 1) % len(state.hands)
    return state._replace(turn=following, turn_number=state.turn_number + 1)


def _ended(state: State, ending: str) -> State:
    laid = laid_points(state.melds, len(state.hands))
    points = tuple(laid[seat] - hand_value(h, state.rules) for seat, h in enumerate(state.hands))
    return state._replace(outcome=Outcome(points, state.turn if ending == OUT else None, ending))
