"""The rules of 500 Rum, put together."""

from games.engine.rulebook import Rulebook
from games.engine.words import say
from games.family.rum500 import state
from games.family.rum500.moves import Move, parse_move
from games.family.rum500.options import OPTIONS, SEATS, HouseRules, dealing
from games.family.rum500.score_sheet import describe_outcome
from games.family.rum500.seat_view import SeatView

RULEBOOK: Rulebook[HouseRules, state.State, SeatView, Move] = Rulebook(
    key="rum500",
    seats=SEATS,
    options=OPTIONS,
    rules_type=HouseRules,
    dealing=dealing,
    parse_move=parse_move,
    start=state.start,
    play=state.play,
    undoable=frozenset({"meld"}),
    nothing_to_undo=say("Only cards laid after this turn’s draw or take can be taken back."),
    hands=state.hands_of,
    view=state.view_of,
    describe_outcome=describe_outcome,
)
