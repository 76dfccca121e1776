"""Values a seat's decisions against the hard bot's, in points."""

from collections.abc import Sequence

from games.engine.advice import BetterMove
from games.engine.assessment import Assessment, Reviewer, Shortfall
from games.engine.board import DISCARD
from games.family.conquian.bots import reasons
from games.family.conquian.bots.hard import HardBot
from games.family.conquian.judge import legal_moves, wins
from games.family.conquian.moves import Move
from games.family.conquian.offers import LABELS
from games.family.conquian.seat_view import SeatView

# Passing up a win, or giving one away, costs at least this share of the stake, whatever the hand.
_LEAST_FOR_A_WIN = 0.2


def assess(view: SeatView, moves: Sequence[Move]) -> Assessment:
    if len(legal_moves(view)) == 1:
        return "forced"
    bot = HardBot(view)
    (move,), best = moves, bot.move()
    if move == best:
        return "best"
    loss = (1 if wins(view, best) else bot.worth(best)) - bot.worth(move)
    if wins(view, best) or bot.risk(bot.ending(move)) == 1 > bot.risk(bot.ending(best)):
        loss = max(loss, _LEAST_FOR_A_WIN)
    if loss <= 0:
        return "best"
    step = BetterMove(str(best), best.cards, LABELS[best.kind], DISCARD if view.offer else None)
    return Shortfall(loss * view.stake, *reasons.why(bot, move, best), (step,))


def stake(view: SeatView) -> float:
    return view.stake


REVIEWER = Reviewer(assess=assess, stake=stake, kinds=reasons.KINDS)
