"""The moments of a finished deal that a player can learn from, judged by what they could see."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.engine.advice import Finding, Moment, Step, weightiest
from games.engine.cards import Card
from games.engine.words import SeatName, Words, say, say_count
from games.family.rummy.bots import hard
from games.family.rummy.bots.arrangements import Line, after_taking, smallest_meld_with, way_out
from games.family.rummy.bots.card_sets import cards_in, melding_pairs, set_of
from games.family.rummy.bots.evaluation import Plan, best_plan, lays_more_with
from games.family.rummy.bots.memory import recall
from games.family.rummy.hints import meld_name, place_of
from games.family.rummy.judge import State, play
from games.family.rummy.moves import DRAW, Move
from games.family.rummy.places import DISCARD_LABEL, LAY_OFF_LABEL, MELD_LABEL
from games.family.rummy.scoring import hand_value
from games.family.rummy.seat_view import SeatView, view_of

_SEED = 0
# In turns. Closer calls are a matter of taste.
_CLEAR_LOSS = 0.25
_TAGS = {"meld": MELD_LABEL, "layoff": LAY_OFF_LABEL, "discard": DISCARD_LABEL}


class _Played(NamedTuple):
    """A move that was played, and the position before it."""

    number: int
    state: State
    view: SeatView
    move: Move


def review_deal(opening: State, moves: Sequence[Move]) -> list[Moment]:
    return weightiest(found for turn in _turns(opening, moves) for found in _judge(turn))


def _turns(state: State, moves: Sequence[Move]) -> Iterator[list[_Played]]:
    """Every turn but one that went out, which cannot be bettered."""
    steps = []
    for number, move in enumerate(moves):
        steps.append(_Played(number, state, view_of(state, state.turn), move))
        if move.kind == "discard" and len(state.hands[state.turn]) > 1:
            yield steps
            steps = []
        state = play(state, move)


def _judge(turn: list[_Played]) -> list[Finding]:
    # The latest way out is the one to show: the move made there is the one that lost it.
    for step in reversed(turn):
        if line := way_out(step.view):
            return [_missed_way_out(step, line, _points_kept(turn[-1]))]
    return [found for found in (_judge_draw(turn[0]), _judge_discard(turn[-1])) if found]


def _missed_way_out(step: _Played, line: Line, kept: int) -> Finding:
    if step.move == DRAW and step.view.top_discard:
        reason = say_count(
            "Taking %(card)s would have let the whole hand be played out. "
            "The turn ended with %(count)s point in hand instead.",
            "Taking %(card)s would have let the whole hand be played out. "
            "The turn ended with %(count)s points in hand instead.",
            count=kept,
            card=step.view.top_discard,
        )
    else:
        reason = say_count(
            "The whole hand could have been played out. "
            "The turn ended with %(count)s point in hand instead.",
            "The whole hand could have been played out. "
            "The turn ended with %(count)s points in hand instead.",
            count=kept,
        )
    return _error(step, say("Missed way out"), reason, line, kept)


def _judge_draw(step: _Played) -> Finding | None:
    top = step.view.top_discard
    if step.move != DRAW or top is None:
        return None
    taken = after_taking(step.view)
    options = hard.wary_plans(taken)
    if not lays_more_with(top, options):
        return None
    loss = options[top].cost - best_plan(taken, options, _SEED).cost
    if loss < _CLEAR_LOSS:
        return None
    if meld := smallest_meld_with(top, taken):
        reason = say(
            "%(card)s was on top of the pile, and would have completed %(meld)s.",
            card=top,
            meld=meld_name(meld),
        )
        return _opinion(step, say("Missed meld"), reason, loss)
    reason = say("%(card)s was on top of the pile, and could have been laid off.", card=top)
    return _opinion(step, say("Useful discard passed up"), reason, loss)


def _judge_discard(step: _Played) -> Finding | None:
    view, card = step.view, step.move.cards[0]
    layoffs = [
        Move("layoff", cards, n) for n, cards in view.my_turn.possible_layoffs() if cards == (card,)
    ]
    # While a rummy is still possible, laying off has a price, so the error is not certain.
    if layoffs and (hard.has_laid(view) or not view.rules.rummy_doubles):
        return _missed_layoff(step, layoffs[0])
    options = hard.wary_plans(view)
    played = options[card]
    loss = played.cost - best_plan(view, options, _SEED).cost
    if loss < _CLEAR_LOSS:
        return None
    # Laying changes the table, and with it which discard the hard bot ends its turn with.
    *lays, throw = _rest_of_turn_by_hard(step)
    best = options[throw.cards[0]]
    if best is played:
        return None
    if layoffs:
        title, reason = say("Lay-off thrown away"), _better_use(card, lays)
    elif len(best.loose) < len(played.loose) and (meld := smallest_meld_with(card, view)):
        title = say("Meld card thrown away")
        reason = say(
            "%(card)s was part of the meld %(meld)s. %(better_card)s was the better discard.",
            meld=meld_name(meld),
        )
    elif (clues := _signs_of_wanting(played, view)) and not _signs_of_wanting(best, view):
        title, reason = say("Card handed over"), _seen_collecting(hard.next_seat(view), clues)
    else:
        return None
    return _opinion(step, title, reason.filled(card=card, better_card=best.discard), loss)


def _better_use(card: Card, lays: Sequence[Move]) -> Words:
    """It says what the better line does with the card."""
    match next((move.kind for move in lays if card in move.cards), None):
        case "layoff":
            return say(
                "%(card)s fitted a meld on the table, and was worth laying off. "
                "%(better_card)s was the better discard."
            )
        case "meld":
            return say(
                "%(card)s fitted a meld on the table, and was worth laying in a new one. "
                "%(better_card)s was the better discard."
            )
    return say(
        "%(card)s fitted a meld on the table, so it was worth keeping. "
        "%(better_card)s was the better discard."
    )


def _seen_collecting(seat: int, clues: Sequence[Card]) -> Words:
    if len(clues) == 1:
        return say(
            "%(player)s had taken %(first_card)s from the pile, so %(card)s was likely to help. "
            "%(better_card)s was the better discard.",
            player=SeatName(seat),
            first_card=clues[0],
        )
    return say(
        "%(player)s had taken %(first_card)s and %(second_card)s from the pile, "
        "so %(card)s was likely to help. %(better_card)s was the better discard.",
        player=SeatName(seat),
        first_card=clues[0],
        second_card=clues[1],
    )


def _missed_layoff(step: _Played, layoff: Move) -> Finding:
    view = view_of(play(step.state, layoff), step.view.seat)
    plan = best_plan(view, hard.wary_plans(view), _SEED)
    kept = _points_kept(step)
    could_keep = hand_value((card for card in view.hand if card != plan.discard), view.rules)
    reason = say_count(
        "%(card)s fitted a meld on the table. Laying it off and discarding %(better_card)s "
        "leaves %(count)s point in hand instead of %(kept)s.",
        "%(card)s fitted a meld on the table. Laying it off and discarding %(better_card)s "
        "leaves %(count)s points in hand instead of %(kept)s.",
        count=could_keep,
        card=layoff.cards[0],
        better_card=plan.discard,
        kept=kept,
    )
    return _error(step, say("Missed lay-off"), reason, (layoff, plan.throw), kept - could_keep)


def _signs_of_wanting(plan: Plan, view: SeatView) -> list[Card]:
    """Cards that the next player took and still holds, with which the discard could meld."""
    memory, seat = recall(view), hard.next_seat(view)
    taken = memory.taken[seat]
    has_hidden_card = view.hand_sizes[seat] > taken.bit_count()
    possible = taken | (memory.unseen if has_hidden_card else 0)
    pairs = map(set_of, melding_pairs(plan.discard, view.rules.ace))
    return max((cards_in(p & taken) for p in pairs if not p & ~possible), key=len, default=[])


def _points_kept(discarding: _Played) -> int:
    view = discarding.view
    return hand_value(view.hand, view.rules) - hand_value(discarding.move.cards, view.rules)


def _error(step: _Played, title: Words, reason: Words, better: Line, cost: int) -> Finding:
    moves = _shown(better)
    return Finding(Moment(step.number, step.view.turn, True, cost, title, reason, moves), cost)


def _opinion(step: _Played, title: Words, reason: Words, loss: float) -> Finding:
    moves = _shown(_rest_of_turn_by_hard(step))
    return Finding(Moment(step.number, step.view.turn, False, None, title, reason, moves), loss)


def _shown(line: Iterable[Move]) -> tuple[Step, ...]:
    return tuple(
        Step(
            str(move),
            move.cards,
            _TAGS.get(move.kind),
            place_of(move) if move.meld or not move.cards else None,
        )
        for move in line
    )


def _rest_of_turn_by_hard(step: _Played) -> Iterator[Move]:
    state, seat = step.state, step.view.turn
    while state.outcome is None and state.turn == seat:
        move = hard.choose(view_of(state, seat), _SEED)
        yield move
        state = play(state, move)
