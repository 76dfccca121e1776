"""Values a seat's decisions against the hard bot's, in points."""

from collections.abc import Sequence

from games.engine.advice import BetterMove
from games.engine.assessment import Assessment, Reviewer, Shortfall
from games.engine.cards import Card
from games.engine.words import say
from games.family.gin.bots import hard, reasons
from games.family.gin.card_sets import set_of, value_of
from games.family.gin.choices import after_taking, best_gin, best_knock, left_by, takeable
from games.family.gin.moves import TAKE, Move
from games.family.gin.offers import SPOTS
from games.family.gin.options import BIG_GIN_BONUS, USUAL_LIMIT
from games.family.gin.seat_view import SeatView

_SEED = 0
_USUAL_WIN = 35
# What one unit of the hard bot's cost of a hand, and of its urge to knock, is worth in points.
_PER_COST, _PER_URGE = 1 / 3, 1 / 2
_LABELS = {"knock": say("Knock"), "discard": say("Discard"), "pass": say("Pass")}


def assess(view: SeatView, moves: Sequence[Move]) -> Assessment:
    if view.stage == "stock":
        return "forced"
    (move,), best = moves, hard.choose(view, _SEED)
    if move == best:
        return "best"
    top = takeable(view)
    found = _of_pick(view, top, best) if top else _of_ending(view, move, best)
    return found if found.loss > 0 else "best"


def stake(view: SeatView) -> float:
    """A spade that doubles the points doubles the losses too, so both leave it out."""
    return _USUAL_WIN


def _of_pick(view: SeatView, top: Card, best: Move) -> Shortfall:
    taken = after_taking(view, top)
    if best == TAKE and (gin := best_gin(taken)):
        line = (_step(best), _step(gin))
        return Shortfall(_bonus(view, gin), *reasons.gin_on_the_pile(top, gin), line)
    bot = hard.HardBot(view)
    gain = _PER_COST * bot.gain_from_taking(top)
    if best == TAKE:
        return Shortfall(gain, *reasons.missed_take(bot, top), (_step(best),))
    return Shortfall(-gain, *reasons.poor_take(view, top), (_step(best),))


def _of_ending(view: SeatView, move: Move, best: Move) -> Shortfall:
    line = (_step(best),)
    if _bonus(view, best):
        return Shortfall(_bonus(view, best) - _bonus(view, move), *reasons.missed_gin(best), line)
    bot = hard.HardBot(view)
    if move.kind == "knock":
        return _of_knock(bot, move, best)
    plan = bot.best_plan()
    loss = _PER_COST * bot.loss(move.cards[0], plan)
    if best.kind == "discard":
        return Shortfall(loss, *reasons.poor_discard(bot, move.cards[0], best.cards[0]), line)
    if hard.is_last_chance(view):
        # No later knock can come, and the lower the deadwood, the surer this one was to win.
        loss = max(loss, USUAL_LIMIT - _deadwood(view, best), 1)
    else:
        loss = max(loss, 0) + _PER_URGE * bot.urge(best, plan)
    return Shortfall(loss, *reasons.missed_knock(view, move.cards[0], best), line)


def _of_knock(bot: hard.HardBot, knock: Move, best: Move) -> Shortfall:
    lowest, line = best_knock(bot.view) or knock, (_step(best),)
    deadwood, least = _deadwood(bot.view, knock), _deadwood(bot.view, lowest)
    haste = 0 if best.kind == "knock" else -_PER_URGE * bot.urge(lowest, bot.best_plan())
    if deadwood - least >= haste:
        why = reasons.poor_knock(deadwood, least, lowest, best)
    else:
        why = reasons.early_knock(bot, deadwood, best.cards[0])
    return Shortfall(deadwood - least + haste, *why, line)


def _deadwood(view: SeatView, knock: Move) -> int:
    return value_of(set_of(left_by(view, knock)))


def _bonus(view: SeatView, move: Move) -> int:
    if move.kind != "knock" or left_by(view, move):
        return 0
    return view.rules.gin_bonus if move.cards else BIG_GIN_BONUS


def _step(move: Move) -> BetterMove:
    spot = None if move.cards else SPOTS[move.kind][0]
    return BetterMove(str(move), move.cards, _LABELS.get(move.kind), spot)


REVIEWER = Reviewer(assess=assess, stake=stake, kinds=reasons.KINDS)
