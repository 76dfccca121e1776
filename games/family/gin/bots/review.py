"""The moments of a finished deal that a player can learn from, judged by what they could see."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.advice import BetterMove, Finding, Moment, worst_moments
from games.engine.board import DISCARD
from games.engine.words import SeatName, Words, say, say_count
from games.family.gin.bots import hard
from games.family.gin.bots.memory import Memory
from games.family.gin.card_sets import BIT, CardSet, cards_in, set_of, value_of
from games.family.gin.choices import after_taking, best_gin, left_by, takeable
from games.family.gin.moves import TAKE, Move, discard
from games.family.gin.options import BIG_GIN_BONUS
from games.family.gin.seat_view import SeatView
from games.family.gin.state import State, play, view_of

_SEED = 0
# A smaller loss, in the hard bot's costs, is a matter of taste.
_CLEAR_LOSS = 2
# A knock is risky with this much deadwood, when the opponent seems this near to knocking.
_RISKY_DEADWOOD, _RISKY_NEARNESS = 4, 0.8


class _Played(NamedTuple):
    number: int
    view: SeatView  # Before the move.
    move: Move


def review(state: State, moves: Sequence[Move]) -> list[Moment]:
    turns: dict[int, list[_Played]] = {}
    for number, move in enumerate(moves):
        played = _Played(number, view_of(state, state.turn), move)
        turns.setdefault(state.turn_number, []).append(played)
        state = play(state, move)
    return worst_moments(found for turn in turns.values() if (found := _judge(turn)))


def _judge(turn: list[_Played]) -> Finding | None:
    last = turn[-1]
    # The latest chance of gin is the one to show: the move made there is the one that lost it.
    for played in reversed(turn):
        if found := _missed_gin(played, _bonus(last.view, last.move)):
            return found
    if last.move.kind == "knock":
        return _risky_knock(last)
    return _fed_meld(last) if last.move.kind == "discard" else None


def _missed_gin(played: _Played, earned: int) -> Finding | None:
    view = played.view
    top = takeable(view) if played.move != TAKE else None
    if top:
        view = after_taking(view, top)
    gin = best_gin(view) if view.stage == "discard" else None
    if gin is None or (cost := _bonus(view, gin) - earned) <= 0:
        return None
    if top and gin.cards:
        reason = say("Taking %(card)s would have made gin.", card=top)
    elif top:
        reason = say("Taking %(card)s would have made big gin.", card=top)
    elif gin.cards:
        reason = say("Knocking with %(card)s would have been gin.", card=gin.cards[0])
    else:
        reason = say("All eleven cards melded, so a knock with no card would have been big gin.")
    title = say("Missed gin") if gin.cards else say("Missed big gin")
    better = (BetterMove(str(TAKE), spot=DISCARD), _step(gin)) if top else (_step(gin),)
    return Finding(Moment(played.number, view.turn, True, cost, title, reason, better), cost)


def _bonus(view: SeatView, move: Move) -> int:
    if move.kind != "knock" or left_by(view, move):
        return 0
    bonus = view.rules.gin_bonus if move.cards else BIG_GIN_BONUS
    return bonus * view.rules.multiplier(view.first_card)


def _risky_knock(played: _Played) -> Finding | None:
    view, bot = played.view, hard.HardBot(played.view)
    deadwood = value_of(set_of(left_by(view, played.move)))
    if deadwood < _RISKY_DEADWOOD or bot.nearness < _RISKY_NEARNESS:
        return None
    better = hard.choose(view, _SEED)
    if better.kind == "knock":
        return None
    reason = say_count(
        "%(player)s had played %(count)s turn, so deadwood of %(deadwood)s risked an undercut. "
        "Discarding %(card)s and playing on was better.",
        "%(player)s had played %(count)s turns, so deadwood of %(deadwood)s risked an undercut. "
        "Discarding %(card)s and playing on was better.",
        count=bot.memory.turns,
        player=SeatName(1 - view.turn),
        deadwood=deadwood,
        card=better.cards[0],
    )
    return _opinion(played, say("Risky knock"), reason, better, deadwood)


def _fed_meld(played: _Played) -> Finding | None:
    view, card, bot = played.view, played.move.cards[0], hard.HardBot(played.view)
    clues = _clues(bot.memory, BIT[card])
    if not clues or hard.choose(view, _SEED).kind == "knock":
        return None
    best = bot.best_plan()
    loss = bot.loss(card, best)
    if loss < _CLEAR_LOSS or _clues(bot.memory, BIT[best.card]):
        return None
    player, taken = SeatName(1 - view.turn), cards_in(clues)
    if len(taken) > 1:
        title = say("Fed a known meld")
        reason = say(
            "%(player)s had taken %(taken)s from the pile, and %(card)s melds with them. "
            "%(better_card)s was the better discard.",
            player=player,
            taken=taken,
            card=card,
            better_card=best.card,
        )
    else:
        title = say("Risky discard")
        reason = say(
            "%(player)s had taken %(taken)s from the pile, and %(card)s could meld with it. "
            "%(better_card)s was the better discard.",
            player=player,
            taken=taken,
            card=card,
            better_card=best.card,
        )
    return _opinion(played, title, reason, discard(best.card), loss)


def _clues(memory: Memory, card: CardSet) -> CardSet:
    """Returns the most cards that the opponent took and still holds which could meld a card."""
    known = (pair & memory.taken for pair in memory.possible_pairs(card))
    return max(known, key=int.bit_count, default=0)


def _opinion(played: _Played, title: Words, reason: Words, better: Move, weight: float) -> Finding:
    moment = Moment(played.number, played.view.turn, False, None, title, reason, (_step(better),))
    return Finding(moment, weight)


def _step(move: Move) -> BetterMove:
    return BetterMove(
        str(move), move.cards, say("Knock") if move.kind == "knock" else say("Discard")
    )
