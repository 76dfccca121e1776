"""A deal of Conquian, and what each move does to it.

To the shuffle check the offer is a pile of one card. A use takes it and melds it at once.
"""

from itertools import takewhile
from typing import NamedTuple, TypeVar

from games.engine.cards import Card
from games.engine.state import Event, MatchScore, Outcome, Phase, Setup
from games.family.conquian.cards import BIT, ELEVEN, HAND_SIZE, CardSet, cards_in, set_of
from games.family.conquian.judge import check
from games.family.conquian.melds import Layout, rearranged
from games.family.conquian.moves import Move
from games.family.conquian.options import HouseRules
from games.family.conquian.seat_view import SeatView, Source

T = TypeVar("T")

_DEALT = 2 * HAND_SIZE
DRAWN = Outcome((0, 0), None, "drawn")


class State(NamedTuple):
    setup: Setup[HouseRules]
    hands: tuple[CardSet, ...]
    stock: tuple[Card, ...]  # Top card first.
    offer: Card | None
    turn: int
    turn_number: int = 1  # A turn lasts until a card is offered to the other player.
    source: Source = "turned"
    layouts: tuple[Layout, ...] = (Layout(), Layout())
    dead: CardSet = 0
    log: tuple[Event, ...] = ()
    outcome: Outcome | None = None  # A won deal's ending is the source of its last card.

    @property
    def phase(self) -> Phase:
        return "draw" if self.offer else "discard"


def stake_at(standing: MatchScore) -> int:
    """A deal is worth one point, and one more for each drawn deal since the last that was won."""
    return 1 + len(list(takewhile(lambda deal: deal.winner is None, reversed(standing.outcomes))))


def start(setup: Setup[HouseRules]) -> State:
    hands = tuple(map(set_of, setup.hands(HAND_SIZE)))
    return State(setup, hands, setup.deck[_DEALT + 1 :], setup.deck[_DEALT], 1 - setup.dealer)


def view_of(state: State, seat: int | None) -> SeatView:
    return SeatView(
        seat=seat,
        hand=0 if seat is None else state.hands[seat],
        rules=state.setup.rules,
        standing=state.setup.standing,
        stake=stake_at(state.setup.standing),
        turn=state.turn,
        offer=state.offer,
        source=state.source,
        is_over=state.outcome is not None,
        hand_sizes=tuple(hand.bit_count() for hand in state.hands),
        layouts=state.layouts,
        stock_size=len(state.stock),
        dead=state.dead,
        log=state.log,
    )


def play(state: State, move: Move) -> State:
    check(view_of(state, state.turn), move)
    if state.offer is None:
        (card,) = move.cards
        return _offer_to_other(_without(_logged(state, "discard", card), BIT[card]), card)
    if move.kind == "use":
        return _use(state, state.offer, set_of(move.cards))
    passed = Event(state.turn, "pass", (), state.turn_number, declined=state.offer)
    state = state._replace(log=(*state.log, passed))
    return _offer_to_other(state) if state.source == "turned" else _bury_and_turn_up(state)


def _use(state: State, offer: Card, cards: CardSet) -> State:
    added = cards | BIT[offer]
    layout = rearranged(state.layouts[state.turn], added)
    state = _logged(_logged(state, "take", offer), "meld", *cards_in(added))
    state = _without(state, cards)._replace(
        offer=None, layouts=_with(state.layouts, state.turn, layout)
    )
    if layout.size < ELEVEN:
        return state
    points = _with(DRAWN.points, state.turn, stake_at(state.setup.standing))
    return state._replace(outcome=Outcome(points, state.turn, state.source))


def _offer_to_other(state: State, discarded: Card | None = None) -> State:
    other = 1 - state.turn
    return state._replace(
        turn=other,
        turn_number=state.turn_number + 1,
        offer=discarded or state.offer,
        source="discarded" if discarded else "passed",
        # Both players have had time to see what was borrowed.
        layouts=_with(state.layouts, other, Layout(state.layouts[other].melds)),
    )


def _bury_and_turn_up(state: State) -> State:
    assert state.offer is not None
    state = _logged(state, "bury", state.offer)._replace(dead=state.dead | BIT[state.offer])
    if not state.stock:
        return state._replace(offer=None, outcome=DRAWN)
    card, stock = state.stock[0], state.stock[1:]
    return _logged(state, "turnup", card)._replace(offer=card, source="turned", stock=stock)


def _logged(state: State, kind: str, *cards: Card) -> State:
    return state._replace(log=(*state.log, Event(state.turn, kind, cards, state.turn_number)))


def _without(state: State, cards: CardSet) -> State:
    return state._replace(hands=_with(state.hands, state.turn, state.hands[state.turn] ^ cards))


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (by_seat[0], value) if seat else (value, by_seat[1])
