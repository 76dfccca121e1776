"""A deal, and what each move does to it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from games.engine.cards import Card
from games.engine.scoring import seats_by_side
from games.engine.state import Event, Outcome, Phase, Setup
from games.family.canasta.cards import FREEZERS, RED_THREES, in_order, value_of
from games.family.canasta.judge import check, laying, without
from games.family.canasta.melds import Meld, canastas_in
from games.family.canasta.moves import Move
from games.family.canasta.options import HouseRules, terms_of
from games.family.canasta.scoring import Score, score
from games.family.canasta.seat_view import SeatView, SideView, Turn
from games.family.canasta.variants import DealRules

T = TypeVar("T")


class State(NamedTuple):
    setup: Setup[HouseRules]
    terms: DealRules
    hands: tuple[tuple[Card, ...], ...]  # Each in order.
    stock: tuple[Card, ...]  # Top card first.
    pile: tuple[Card, ...]  # Top card last.
    sides: tuple[SideView, ...]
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
    def side(self) -> SideView:
        return self.sides[self.terms.sides[self.turn]]


def start(setup: Setup[HouseRules]) -> State:
    terms, players = terms_of(setup.rules, setup.players), setup.players
    rest = setup.deck[terms.hand_size * players :]
    turned = next(count for count, card in enumerate(rest, 1) if card not in FREEZERS)
    hands, sides = setup.hands(terms.hand_size), (SideView(),) * len(set(terms.sides))
    dealer = setup.dealer
    state = State(setup, terms, hands, rest[turned:], rest[:turned], sides, Turn(dealer), dealer)
    state = _logged(state, "turnup", state.pile)
    for step in range(1, players + 1):
        seat = (dealer + step) % players
        dealt = [card for card in hands[seat] if card in RED_THREES]
        drawn, threes, stock = _from_stock(state.stock, len(dealt))
        state = _holding(state._replace(turn=seat, stock=stock), without(hands[seat], dealt), drawn)
        state = _lay_out(state, "replace", (*dealt, *threes))
    return _next_turn(state)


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
        return _draw(state)
    state, now = _logged(state, move.kind, move.cards), state.now
    if move.kind == "discard":
        return _discard(state, move.cards)
    if move.kind == "yes" or move.kind == "no":
        return _handed_to(state, now.player, now._replace(phase="discard", answer=move.kind))
    partner = state.terms.partner(now.player)
    if move.kind == "ask" and partner is not None:
        return _handed_to(state, partner, now._replace(phase="answer"))
    return _ended(state, None, "stock")


def _draw(state: State) -> State:
    drawn, threes, stock = _from_stock(state.stock, state.terms.draws)
    state = _logged(state, "draw", (), len(drawn))
    state = state._replace(stock=stock, new=in_order(drawn), now=Turn(state.turn, "discard"))
    state = _lay_out(_holding(state, state.hands[state.turn], drawn), "replace", threes)
    return state if drawn else _ended(state, None, "stock")


def _from_stock(stock: tuple[Card, ...], due: int) -> tuple[tuple[Card, ...], ...]:
    """Returns the cards gained, the red threes met on the way, and the stock that is left."""
    drawn: list[Card] = []
    threes: list[Card] = []
    for card in stock:
        if len(drawn) == due:
            break
        (threes if card in RED_THREES else drawn).append(card)
    return tuple(drawn), tuple(threes), stock[len(drawn) + len(threes) :]


def _lay(state: State, view: SeatView, move: Move) -> State:
    laid = laying(view, move)
    state = _with_side(state, state.side._replace(melds=laid.melds))
    if move.kind == "meld":
        new = [card for card in set(state.new) for _ in range(_still(card, state.new, laid.kept))]
        state = state._replace(new=in_order(new), now=state.now._replace(has_melded=True))
        state = _holding(_logged(state, "meld", _as_laid(move)), laid.kept)
    else:
        taken = state.pile if laid.whole_pile else state.pile[-1:]
        gained = in_order(card for card in taken[:-1] if card not in RED_THREES)
        state = _logged(state, "take", taken[-1:], len(taken))
        state = _logged(state, "meld", taken[-1:] + _as_laid(move))
        state = state._replace(
            pile=state.pile[: -len(taken)], new=gained, now=Turn(state.turn, "discard")
        )
        threes = tuple(card for card in taken if card in RED_THREES)
        state = _lay_out(_holding(state, laid.kept, gained), "lay_out", threes)
    return state if laid.left else _gone_out(state)


def _still(card: Card, new: Sequence[Card], kept: Sequence[Card]) -> int:
    return min(new.count(card), kept.count(card))


def _as_laid(move: Move) -> tuple[Card, ...]:
    return tuple(card for lay in move.lays for card in in_order(lay.cards)[::-1])


def _discard(state: State, cards: tuple[Card, ...]) -> State:
    kept = without(state.hands[state.turn], cards)
    state = state._replace(hands=_put(state.hands, state.turn, kept), pile=state.pile + cards)
    if not kept:
        return _gone_out(state)
    if state.now.answer == "yes":
        state = _with_side(state, state.side._replace(stayed_in=state.side.stayed_in + 1))
        state = _logged(state, "stay", ())
    if state.side.melds != state.melds_before:
        state = state._replace(shown=state.shown | {state.turn})
    return _next_turn(state)


def _next_turn(state: State) -> State:
    seat = (state.turn + 1) % len(state.hands)
    return state._replace(
        now=Turn(seat),
        turn=seat,
        turn_number=state.turn_number + 1,
        new=(),
        melds_before=state.sides[state.terms.sides[seat]].melds,
    )


def _handed_to(state: State, seat: int, now: Turn) -> State:
    return state._replace(now=now, turn=seat, turn_number=state.turn_number + 1)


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


def _lay_out(state: State, kind: str, threes: tuple[Card, ...]) -> State:
    if not threes:
        return state
    side = state.side._replace(red_threes=in_order(state.side.red_threes + threes))
    return _logged(_with_side(state, side), kind, in_order(threes))


def _logged(state: State, kind: str, cards: tuple[Card, ...], size: int = 1) -> State:
    return state._replace(log=(*state.log, Event(state.turn, kind, cards, state.turn_number, size)))


def _holding(state: State, kept: Iterable[Card], gained: Iterable[Card] = ()) -> State:
    return state._replace(hands=_put(state.hands, state.turn, in_order((*kept, *gained))))


def _with_side(state: State, side: SideView) -> State:
    return state._replace(sides=_put(state.sides, state.terms.sides[state.turn], side))


def _put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
