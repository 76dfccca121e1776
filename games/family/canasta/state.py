"""A deal, and what each move does to it."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.scoring import seats_by_side
from games.engine.state import Event, Outcome, Phase, Setup
from games.family.canasta.judge import check, laying
from games.family.canasta.melds import Meld, canastas_in
from games.family.canasta.options import HouseRules, terms_of
from games.family.canasta.scoring import Score, score
from games.family.canasta.seat_view import SeatView
from games.family.canasta.variants import DealRules
from games.family.common.canastas import steps
from games.family.common.canastas.cards import FREEZERS, RED_THREES, value_of
from games.family.common.canastas.melds import SideView
from games.family.common.canastas.moves import Move
from games.family.common.canastas.partners import Turn


class State(NamedTuple):
    setup: Setup[HouseRules]
    terms: DealRules
    hands: tuple[tuple[Card, ...], ...]  # Each in order.
    stock: tuple[Card, ...]  # Top card first.
    pile: tuple[Card, ...]  # Top card last.
    sides: tuple[SideView[Meld], ...]
    now: Turn
    turn: int
    turn_number: int = 0  # An ask and its answer each begin a new one.
    new: tuple[Card, ...] = ()
    melds_before: tuple[Meld, ...] = ()  # The side's melds as the turn began.
    shown: frozenset[int] = frozenset()  # The seats that melded in an earlier turn.
    log: tuple[Event, ...] = ()
    scores: tuple[Score, ...] = ()  # By side, once it is over.
    outcome: Outcome | None = None

    @property
    def phase(self) -> Phase:
        return self.now.phase

    @property
    def side(self) -> SideView[Meld]:
        return self.sides[self.terms.sides[self.turn]]


def start(setup: Setup[HouseRules]) -> State:
    terms, players = terms_of(setup.rules, setup.players), setup.players
    hands, stock = setup.hands(terms.hand_size), setup.deck[terms.hand_size * players :]
    sides = (SideView[Meld](),) * len(set(terms.sides))
    dealt = State(setup, terms, hands, stock, (), sides, Turn(setup.dealer), setup.dealer)
    return _next_turn(steps.turned_up(dealt))


def view_of(state: State, seat: int | None) -> SeatView:
    pile, standing = state.pile, state.setup.standing
    return SeatView(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        new=state.new if seat == state.now.player else (),
        terms=state.terms,
        standing=standing,
        totals=(standing.after(state.outcome) if state.outcome else standing).totals,
        turn=state.now,
        on_turn=seat == state.turn and state.outcome is None,
        is_over=state.outcome is not None,
        hand_sizes=tuple(map(len, state.hands)),
        sides=state.sides,
        top=pile[-1] if pile else None,
        freezer=next(filter(FREEZERS.__contains__, pile), None),
        pile_size=len(pile),
        pile_threes=sum(map(pile.count, RED_THREES)),
        stock_size=len(state.stock),
        log=state.log,
    )


def play(state: State, move: Move) -> State:
    view = view_of(state, state.turn)
    if move.kind in ("meld", "take"):
        return _lay(state, view, move)
    check(view, move)
    if move.kind == "draw":
        state = steps.after_drawing(state, state.terms.draws)
        return state if state.new else _ended(state, None, "stock")
    if move.kind == "discard":
        return _discard(state, move.cards)
    if move.kind == "pass":
        return _ended(steps.logged(state, "pass"), None, "stock")
    return steps.after_asking(state, move)


def _lay(state: State, view: SeatView, move: Move) -> State:
    laid = laying(view, move)
    if move.kind == "meld":
        state = steps.after_melding(state, move, laid.melds, laid.kept)
    else:
        size = len(state.pile) if laid.whole_pile else 1
        state = steps.after_taking(state, move, laid.melds, laid.kept, size)
    return state if laid.left else _gone_out(state)


def _discard(state: State, cards: tuple[Card, ...]) -> State:
    state = steps.after_discarding(state, cards)
    if not state.hands[state.turn]:
        return _gone_out(state)
    if state.side.melds != state.melds_before:
        state = state._replace(shown=state.shown | {state.turn})
    return _next_turn(steps.stayed_in(state))


def _next_turn(state: State) -> State:
    state = steps.next_turn(state)
    return state._replace(melds_before=state.side.melds)


def _gone_out(state: State) -> State:
    melds, earlier = state.side.melds, len(state.melds_before)
    concealed = (
        state.turn not in state.shown
        and melds[:earlier] == state.melds_before
        and canastas_in(melds[earlier:])
    )
    return _ended(state, state.turn, "concealed" if concealed else "out")


def _ended(state: State, winner: int | None, ending: str) -> State:
    terms, scores = state.terms, []
    for side, seats in zip(state.sides, seats_by_side(terms.sides), strict=True):
        held = sum(value_of(state.hands[seat]) for seat in seats)
        scores.append(score(side, terms, held, ending if winner in seats else ""))
    outcome = Outcome(tuple(sum(scores[side]) for side in terms.sides), winner, ending)
    return state._replace(new=(), scores=tuple(scores), outcome=outcome)
