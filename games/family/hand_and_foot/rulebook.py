"""The rulebook of Hand and Foot."""

from games.engine.cards import Cards
from games.engine.rulebook import Rulebook
from games.engine.state import Dealing
from games.engine.words import say
from games.family.common.canastas.moves import Move
from games.family.common.canastas.outcomes import who_went_out
from games.family.common.canastas.partners import sides_of
from games.family.hand_and_foot import moves, state
from games.family.hand_and_foot.deal_rules import pack_for, terms_of
from games.family.hand_and_foot.options import OPTIONS, HouseRules
from games.family.hand_and_foot.seat_view import SeatView


def _dealing(rules: HouseRules, players: int) -> Dealing:
    terms = terms_of(rules, players)
    return Dealing(
        terms.hand_size,
        reshuffles=False,
        pack=pack_for(players),
        upcards=0,
        never_held=terms.never_held,
        foot_size=terms.hand_size,
    )


def _hands(deal: state.State) -> tuple[Cards, ...]:
    return deal.hands


RULEBOOK: Rulebook[HouseRules, state.State, SeatView, Move] = Rulebook(
    key="hand_and_foot",
    seats=(2, 3, 4, 5, 6),
    options=OPTIONS,
    rules_type=HouseRules,
    dealing=_dealing,
    sides=sides_of,
    parse_move=moves.parse_move,
    start=state.start,
    play=state.play,
    undoable=frozenset({"meld"}),
    nothing_to_undo=say(
        "Only a meld made in this turn can be undone, and none from before you picked up your foot."
    ),
    hands=_hands,
    view=state.view_of,
    describe_outcome=who_went_out,
)
