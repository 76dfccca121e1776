"""A deal of Gin, and what each move does to it."""

from typing import NamedTuple

from games.engine.cards import Card, by_suit
from games.engine.state import Event, Outcome, Phase, Setup
from games.family.gin.judge import check, shown_by
from games.family.gin.moves import Move
from games.family.gin.options import HouseRules
from games.family.gin.scoring import VOID, Showdown, show_down
from games.family.gin.seat_view import MOST_DISCARDS, VOID_STOCK, SeatView, Stage

HAND_SIZE = 10
_DEALT = 2 * HAND_SIZE


class State(NamedTuple):
    setup: Setup[HouseRules]
    hands: tuple[tuple[Card, ...], ...]  # Each by suit.
    stock: tuple[Card, ...]  # Top card first.
    pile: tuple[Card, ...]  # Top card last.
    turn: int
    turn_number: int = 1
    stage: Stage = "offer"
    picked: Card | None = None
    took: bool = False
    discards: int = 0
    log: tuple[Event, ...] = ()
    showdown: Showdown | None = None
    outcome: Outcome | None = None

    @property
    def phase(self) -> Phase:
        return "discard" if self.stage == "discard" else "draw"

    @property
    def first_card(self) -> Card:
        return self.setup.deck[_DEALT]


def start(setup: Setup[HouseRules]) -> State:
    hands = tuple(map(by_suit, setup.hands(HAND_SIZE)))
    return State(setup, hands, setup.deck[_DEALT + 1 :], (setup.deck[_DEALT],), 1 - setup.dealer)


def view_of(state: State, seat: int | None) -> SeatView:
    return SeatView(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        picked=state.picked if seat == state.turn else None,
        rules=state.setup.rules,
        standing=state.setup.standing,
        turn=state.turn,
        stage=state.stage,
        took=state.took,
        is_over=state.outcome is not None,
        hand_sizes=tuple(map(len, state.hands)),
        first_card=state.first_card,
        top_discard=state.pile[-1] if state.pile else None,
        pile_size=len(state.pile),
        stock_size=len(state.stock),
        discards=state.discards,
        log=state.log,
    )


def play(state: State, move: Move) -> State:
    view = view_of(state, state.turn)
    check(view, move)
    named = state.pile[-1:] if move.kind == "take" else move.cards
    declined = view.top_discard if move.kind == "pass" else None
    event = Event(state.turn, move.kind, named, state.turn_number, declined=declined)
    state = state._replace(log=(*state.log, event))
    match move.kind:
        case "pass":
            return _next_turn(state, "stock" if state.turn == state.setup.dealer else "offer")
        case "draw":
            return _pick_up(state._replace(stock=state.stock[1:]), state.stock[0])
        case "take":
            return _pick_up(state._replace(pile=state.pile[:-1], took=True), state.pile[-1])
        case "discard":
            state = _put_down(state._replace(discards=state.discards + 1), move.cards)
            if len(state.stock) == VOID_STOCK or state.discards == MOST_DISCARDS:
                return state._replace(outcome=VOID)
            return _next_turn(state, "draw")
        case "knock":
            shown, defender = shown_by(view, move), state.hands[1 - state.turn]
            showdown = show_down(
                state.turn, shown, defender, view.rules, view.first_card, big=not move.cards
            )
            return _put_down(state, move.cards)._replace(
                showdown=showdown, outcome=showdown.outcome
            )


def _pick_up(state: State, card: Card) -> State:
    hands = _hands_with(state, by_suit((*state.hands[state.turn], card)))
    return state._replace(hands=hands, picked=card, stage="discard")


def _put_down(state: State, cards: tuple[Card, ...]) -> State:
    hands = _hands_with(state, tuple(c for c in state.hands[state.turn] if c not in cards))
    return state._replace(hands=hands, pile=state.pile + cards, picked=None, took=False)


def _hands_with(state: State, hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
    return (state.hands[0], hand) if state.turn else (hand, state.hands[1])


def _next_turn(state: State, stage: Stage) -> State:
    return state._replace(turn=1 - state.turn, turn_number=state.turn_number + 1, stage=stage)
