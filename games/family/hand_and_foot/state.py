"""A deal, and what each move does to it."""

from typing import NamedTuple

from games.engine.cards import Cards
from games.engine.scoring import seats_by_side
from games.engine.state import Event, Outcome, Phase, Setup
from games.family.common.canastas import steps
from games.family.common.canastas.cards import in_order
from games.family.common.canastas.melds import SideView
from games.family.common.canastas.moves import Move
from games.family.common.canastas.partners import Turn
from games.family.hand_and_foot.deal_rules import DRAWS, DealRules, terms_of
from games.family.hand_and_foot.judge import check, laying
from games.family.hand_and_foot.melds import Meld
from games.family.hand_and_foot.options import HouseRules
from games.family.hand_and_foot.scoring import Score, score
from games.family.hand_and_foot.seat_view import SeatView


class State(NamedTuple):
    setup: Setup[HouseRules]
    terms: DealRules
    hands: tuple[Cards, ...]  # Each in order.
    feet: tuple[Cards, ...]  # Each in order, and empty once it has been picked up.
    stock: Cards  # Top card first.
    pile: Cards  # Top card last.
    sides: tuple[SideView[Meld], ...]
    now: Turn
    turn: int
    turn_number: int = 0  # An ask and its answer each begin a new one.
    new: Cards = ()
    log: tuple[Event, ...] = ()
    scores: tuple[Score, ...] = ()  # By side, once it is over.
    outcome: Outcome | None = None

    @property
    def phase(self) -> Phase:
        return self.now.phase


def start(setup: Setup[HouseRules]) -> State:
    terms, dealer = terms_of(setup.rules, setup.players), setup.dealer
    size = terms.hand_size
    hands, feet = setup.hands(size), tuple(map(in_order, setup.feet(size)))
    stock = setup.deck[2 * size * setup.players :]
    sides = (SideView[Meld](),) * len(set(terms.sides))
    dealt = State(setup, terms, hands, feet, stock, (), sides, Turn(dealer), dealer)
    return steps.next_turn(steps.turned_up(dealt))


def view_of(state: State, seat: int | None) -> SeatView:
    standing = state.setup.standing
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
        foot_sizes=tuple(map(len, state.feet)),
        sides=state.sides,
        pile=state.pile,
        stock_size=len(state.stock),
        log=state.log,
    )


def play(state: State, move: Move) -> State:
    view = view_of(state, state.turn)
    if move.kind in ("meld", "take"):
        laid = laying(view, move)
        if move.kind == "meld":
            return _refilled(steps.after_melding(state, move, laid.melds, laid.kept))
        return _refilled(steps.after_taking(state, move, laid.melds, laid.kept, view.take_size))
    check(view, move)
    if move.kind == "draw":
        state = steps.after_drawing(state, DRAWS)
        return state if state.new else _ended(state, None)
    if move.kind == "discard":
        state = _refilled(steps.after_discarding(state, move.cards))
        if state.outcome:
            return state
        state = steps.stayed_in(state)
        return steps.next_turn(state) if state.stock else _ended(state, None)
    return steps.after_asking(state, move)


def _refilled(state: State) -> State:
    """An empty hand brings up the foot, or else goes out."""
    seat = state.turn
    if state.hands[seat]:
        return state
    foot = state.feet[seat]
    if not foot:
        return _ended(state, seat)
    state = state._replace(feet=steps.put(state.feet, seat, ()))
    state = steps.threes_replaced(steps.holding(steps.logged(state, "foot", (), len(foot)), foot))
    return state if state.hands[seat] else _ended(state, None)


def _ended(state: State, winner: int | None) -> State:
    terms, scores = state.terms, []
    for side, seats in zip(state.sides, seats_by_side(terms.sides), strict=True):
        held = tuple(card for seat in seats for card in state.hands[seat])
        feet = tuple(card for seat in seats for card in state.feet[seat])
        scores.append(score(side, terms, held, feet, winner in seats))
    points = tuple(sum(scores[side]) for side in terms.sides)
    outcome = Outcome(points, winner, "stock" if winner is None else "out")
    return state._replace(new=(), scores=tuple(scores), outcome=outcome)
