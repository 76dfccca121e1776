"""Values a seat's decisions against the hard bot's, in points."""

from collections.abc import Sequence

from games.engine.advice import BetterMove
from games.engine.assessment import Assessment, Reviewer, Shortfall
from games.engine.cards import Card
from games.engine.words import say
from games.family.gin.bots import reasons
from games.family.gin.bots.hard import HardBot
from games.family.gin.card_sets import set_of, value_of
from games.family.gin.choices import after_taking, best_gin, best_knock, left_by, takeable
from games.family.gin.moves import TAKE, Move
from games.family.gin.offers import SPOTS
from games.family.gin.options import BIG_GIN_BONUS
from games.family.gin.seat_view import SeatView

_USUAL_WIN = 35
# Only this share of what a hasty knock loses is counted, since few people punish one as hard does.
_HASTE = 1 / 2
_LABELS = {"knock": say("Knock"), "discard": say("Discard"), "pass": say("Pass")}


def assess(view: SeatView, moves: Sequence[Move]) -> Assessment:
    if view.stage == "stock":
        return "forced"
    bot = HardBot(view)
    (move,), best = moves, bot.move()
    if move == best:
        return "best"
    top = takeable(view)
    found = _of_pick(bot, top, move, best) if top else _of_ending(bot, move, best)
    return found if found.loss > 0 else "best"


def stake(view: SeatView) -> float:
    """A spade that doubles the points doubles the losses too, so both leave it out."""
    return _USUAL_WIN


def _of_pick(bot: HardBot, top: Card, move: Move, best: Move) -> Shortfall:
    view = bot.view
    if best == TAKE and (gin := best_gin(after_taking(view, top))):
        line = (_step(best), _step(gin))
        return Shortfall(_bonus(view, gin), *reasons.gin_on_the_pile(top, gin), line)
    why = reasons.missed_take(bot, top) if best == TAKE else reasons.poor_take(view, top)
    return Shortfall(bot.worth(best) - bot.worth(move), *why, (_step(best),))


def _of_ending(bot: HardBot, move: Move, best: Move) -> Shortfall:
    view, line = bot.view, (_step(best),)
    if _bonus(view, best):
        return Shortfall(_bonus(view, best) - _bonus(view, move), *reasons.missed_gin(best), line)
    if move.kind == "knock":
        return _of_knock(bot, move, best)
    loss = bot.worth(best) - bot.worth(move)
    if best.kind == "knock":
        return Shortfall(loss, *reasons.missed_knock(view, move.cards[0], best), line)
    return Shortfall(loss, *reasons.poor_discard(bot, move.cards[0], best.cards[0], loss), line)


def _of_knock(bot: HardBot, knock: Move, best: Move) -> Shortfall:
    lowest, line = best_knock(bot.view) or knock, (_step(best),)
    deadwood, least = _deadwood(bot.view, knock), _deadwood(bot.view, lowest)
    haste = _HASTE * (bot.worth(best) - bot.worth(lowest))
    if deadwood - least >= haste:
        why = reasons.poor_knock(deadwood, least, lowest, best)
    else:
        why = reasons.early_knock(bot, deadwood, best.cards[0], bot.worth(lowest))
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
