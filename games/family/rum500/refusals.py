"""Why a selection can do nothing at a spot. The judge is asked about the move that was meant."""

from games.engine.board import DISCARD, STOCK, Spot
from games.engine.cards import Cards
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import NOT_YOUR_TURN, Selection
from games.engine.words import Words, say
from games.family.common import prompts
from games.family.common.buttons import MELD_BUTTON, MELD_SPOTS, THROW_SPOTS
from games.family.common.groups import Lay
from games.family.rum500.digging import PASS_BUTTON, why_not_dig
from games.family.rum500.judge import Turn
from games.family.rum500.seat_view import SeatView
from games.family.rum500.ways import ways_to_lay


def why_not(view: SeatView, selection: Selection, spot: Spot) -> Words:
    if not view.on_turn:
        return NOT_YOUR_TURN
    turn, cards = view.my_turn, selection.cards
    if not turn.has_picked and spot == MELD_BUTTON and selection.depth:
        return why_not_dig(turn, selection.depth)
    if not turn.has_picked and spot == DISCARD and not cards:
        return say("Tap the deepest card that you want, and then press Take.")
    try:
        if spot == STOCK:
            turn.check_may_draw()
        if spot == PASS_BUTTON.spot:
            turn.check_may_pass()
        turn.check_has_picked()
    except IllegalMove as illegal:
        return illegal.words
    return _why_not_play(turn, cards, spot) or prompts.NOTHING_THERE


def _why_not_play(turn: Turn, cards: Cards, spot: Spot) -> Words | None:
    if spot in THROW_SPOTS:
        return refusal(turn.after_discard, *cards) if len(cards) == 1 else prompts.ONE_TO_DISCARD
    if spot in MELD_SPOTS:
        return _why_not_lay(turn, Lay(cards)) if cards else prompts.NOTHING_TO_MELD
    for meld in turn.melds:
        if spot == meld.spot:
            lay = Lay(cards, meld.number)
            return _why_not_lay(turn, lay) if cards else prompts.NOTHING_TO_LAY_OFF
    return None


def _why_not_lay(turn: Turn, meant: Lay) -> Words | None:
    """Jokers are named if they can be, so that a refusal is never about their names."""
    free = turn.ignoring_final_discard()
    named = (lay for lay in ways_to_lay(free, meant.cards) if lay.on == meant.on)
    return refusal(turn.after_meld, next(named, meant))
