"""A deal of Rummy, and what each move does to it."""

from typing import NamedTuple

from games.engine.board import LaidMeld
from games.engine.cards import Card, by_suit, unnamed
from games.engine.state import Event, Outcome, Phase, Setup
from games.family.rummy.judge import Turn
from games.family.rummy.moves import Move
from games.family.rummy.options import HouseRules
from games.family.rummy.scoring import BLOCKED, OUT, RUMMY, deal_points, hand_value, is_doubled
from games.family.rummy.seat_view import SeatView

IDLE_TURNS_TO_BLOCK = 60


class State(NamedTuple):
    setup: Setup[HouseRules]
    hands: tuple[tuple[Card, ...], ...]
    first_discard: Card
    pile: tuple[Card, ...]  # Top card last.
    stock: tuple[Card, ...]  # Top card first.
    turn: int
    turn_number: int = 1
    melds: tuple[LaidMeld, ...] = ()
    picked: Card | None = None  # What this turn began by drawing or taking.
    took: bool = False
    laid_now: bool = False
    laid_earlier: frozenset[int] = frozenset()  # Seats that can no longer go rummy.
    idle_turns: int = 0
    stock_ends: int = 0
    log: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    @property
    def phase(self) -> Phase:
        return "draw" if self.picked is None else "discard"


def start(setup: Setup[HouseRules]) -> State:
    size = setup.rules.hand_size(setup.players)
    top, *stock = setup.deck[size * setup.players :]
    turn = (setup.dealer + 1) % setup.players
    return State(setup, setup.hands(size), top, (top,), tuple(stock), turn)


def view_of(state: State, seat: int | None) -> SeatView:
    return SeatView(
        seat=seat,
        hand=() if seat is None else by_suit(state.hands[seat]),
        picked=state.picked if seat == state.turn else None,
        rules=state.setup.rules,
        standing=state.setup.standing,
        is_over=state.outcome is not None,
        turn=state.turn,
        has_drawn=state.picked is not None,
        took=state.took,
        laid_now=state.laid_now,
        hand_sizes=tuple(map(len, state.hands)),
        melds=state.melds,
        first_discard=state.first_discard,
        top_discard=state.pile[-1] if state.pile else None,
        pile_size=len(state.pile),
        stock_size=len(state.stock),
        laid_earlier=state.laid_earlier,
        idle_turns=state.idle_turns,
        log=state.log,
    )


def play(state: State, move: Move) -> State:
    hand = state.hands[state.turn]
    turn = Turn(state.turn, hand, state.melds, state.rules, state.picked, state.took)
    match move.kind:
        case "draw":
            turn.check_may_pick()
            card = state.stock[0]
            state = state._replace(picked=card, stock=state.stock[1:])
            return _moved(state, (*hand, card), "draw", ())
        case "take":
            turn.check_may_pick()
            card = state.pile[-1]
            state = state._replace(picked=card, took=True, pile=state.pile[:-1])
            return _moved(state, (*hand, card), "take", (card,))
        case "meld":
            turn = turn.after_meld(*move.groups)
            return _laid(state, turn, "meld", *(m.cards for m in turn.melds[len(state.melds) :]))
        case "swap":
            return _laid(state, turn.after_swap(move.cards[0], move.meld), "swap", move.cards)
        case "layoff":
            return _laid(state, turn.after_layoff(move.cards[0], move.meld), "layoff", move.cards)
        case "discard":
            kept = turn.after_discard(move.cards[0]).hand
            state = _moved(
                state._replace(pile=state.pile + move.cards), kept, "discard", move.cards
            )
            return _next_turn(state) if kept else _ended(state, went_out=state.turn)


def _moved(state: State, hand: tuple[Card, ...], kind: str, shown: tuple[Card, ...]) -> State:
    seat = state.turn
    hands = (*state.hands[:seat], hand, *state.hands[seat + 1 :])
    cards = tuple(map(unnamed, shown))
    event = Event(seat, kind, cards, state.turn_number, as_laid=() if cards == shown else shown)
    return state._replace(hands=hands, log=(*state.log, event))


def _laid(state: State, turn: Turn, kind: str, *groups: tuple[Card, ...]) -> State:
    state = state._replace(melds=turn.melds, laid_now=True)
    for cards in groups:
        state = _moved(state, turn.hand, kind, cards)
    return state if turn.hand else _ended(state, went_out=state.turn)


def _next_turn(state: State) -> State:
    state = state._replace(
        picked=None,
        took=False,
        laid_now=False,
        laid_earlier=state.laid_earlier | {state.turn} if state.laid_now else state.laid_earlier,
        idle_turns=0 if state.laid_now else state.idle_turns + 1,
    )
    if state.idle_turns >= IDLE_TURNS_TO_BLOCK or (
        not state.stock and state.rules.stock == "block"
    ):
        return _ended(state, went_out=None)
    if not state.stock:
        state = _turned_over(state)
    following = (state.turn + 1) % len(state.hands)
    return state._replace(turn=following, turn_number=state.turn_number + 1)


def _turned_over(state: State) -> State:
    cards, ends = state.pile, state.stock_ends + 1
    if state.rules.stock == "shuffle":
        cards = state.setup.shuffle.order(cards, ends)
    event = Event(state.turn, "turnover", cards[:1], state.turn_number)
    return state._replace(pile=cards[:1], stock=cards[1:], stock_ends=ends, log=(*state.log, event))


def _ended(state: State, *, went_out: int | None) -> State:
    rules = state.rules
    ending = BLOCKED if went_out is None else OUT if went_out in state.laid_earlier else RUMMY
    held = [hand_value(hand, rules) for hand in state.hands]
    points = deal_points(held, rules, went_out=went_out, doubled=is_doubled(ending, rules))
    return state._replace(outcome=Outcome(points, went_out, ending))
