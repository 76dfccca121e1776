"""The moments of a finished deal that a player can learn from, judged by what they could see."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.bots import hard
from games.bots.arrangements import Line, after_taking, smallest_meld_with, way_out
from games.bots.card_sets import cards_in, melding_pairs, set_of
from games.bots.evaluation import Plan, best_plan, lays_more_with
from games.bots.hints import meld_in_words, points_in_words
from games.bots.memory import recall
from games.rules.cards import Card, label
from games.rules.deal import Deal
from games.rules.moves import DRAW, Move
from games.rules.scoring import hand_value
from games.rules.seat_view import SeatView, Standing, view_of

MOMENTS_PER_PLAYER = 3
_SEED = 0
# In turns. Closer calls are a matter of taste.
_CLEAR_LOSS = 0.25


class Moment(NamedTuple):
    index: int  # type: ignore[assignment]  # Of the move in question; it hides tuple.index.
    seat: int
    certain: bool  # Otherwise it is the hard bot's opinion.
    cost: int | None  # Of a certain error: the extra points in hand when that turn ended.
    title: str
    reason: str  # "{2}" stands for the name of seat 2.
    better: tuple[str, ...]  # To play in order, from the position before the move.


class _Step(NamedTuple):
    """A move that was played, and the position before it."""

    number: int
    deal: Deal
    view: SeatView
    move: Move


class _Finding(NamedTuple):
    moment: Moment
    weight: float  # Ranks certain errors among themselves, and opinions likewise.


def review_deal(opening: Deal, moves: Sequence[Move], standing: Standing) -> list[Moment]:
    """Each player's few weightiest moments, certain errors before opinions, in order of play."""
    findings = [found for turn in _turns(opening, moves, standing) for found in _judge(turn)]
    findings.sort(key=lambda found: (not found.moment.certain, -found.weight))
    counts: Counter[int] = Counter()
    kept = []
    for moment, _ in findings:
        counts[moment.seat] += 1
        if counts[moment.seat] <= MOMENTS_PER_PLAYER:
            kept.append(moment)
    return sorted(kept, key=lambda moment: moment.index)


def _turns(deal: Deal, moves: Sequence[Move], standing: Standing) -> Iterator[list[_Step]]:
    """Every turn but one that went out, which cannot be bettered."""
    steps = []
    for number, move in enumerate(moves):
        steps.append(_Step(number, deal, view_of(deal, deal.turn, standing), move))
        if move.kind == "discard" and len(deal.hands[deal.turn]) > 1:
            yield steps
            steps = []
        deal = deal.after(move)


def _judge(turn: list[_Step]) -> list[_Finding]:
    # The latest way out is the one to show: the move made there is the one that lost it.
    for step in reversed(turn):
        if line := way_out(step.view):
            return [_missed_way_out(step, line, _points_kept(turn[-1]))]
    return [found for found in (_judge_draw(turn[0]), _judge_discard(turn[-1])) if found]


def _missed_way_out(step: _Step, line: Line, kept: int) -> _Finding:
    if step.move == DRAW and step.view.top_discard:
        how = f"Taking {label(step.view.top_discard)} would have let the whole hand be played out."
    else:
        how = "The whole hand could have been played out."
    reason = f"{how} The turn ended with {points_in_words(kept)} in hand instead."
    return _error(step, "Missed way out", reason, line, kept)


def _judge_draw(step: _Step) -> _Finding | None:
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
        title, use = "Missed meld", f"would have completed {meld_in_words(meld)}"
    else:
        title, use = "Useful discard passed up", "could have been laid off"
    return _opinion(step, title, f"{label(top)} was on top of the pile, and {use}.", loss)


def _judge_discard(step: _Step) -> _Finding | None:
    view, card = step.view, step.move.cards[0]
    layoffs = [Move("layoff", cards, n) for n, cards in view.possible_layoffs() if cards == (card,)]
    # While a rummy is still possible, laying off has a price, so the error is not certain.
    if layoffs and (hard.has_laid(view) or not view.rules.rummy_doubles):
        return _missed_layoff(step, layoffs[0])
    options = hard.wary_plans(view)
    played = options[card]
    loss = played.cost - best_plan(view, options, _SEED).cost
    if loss < _CLEAR_LOSS:
        return None
    # Laying changes the table, and with it which discard the hard bot ends its turn with.
    *_, throw = _rest_of_turn_by_hard(step)
    best = options[throw.cards[0]]
    if best is played:
        return None
    instead = f"{label(best.discard)} was the better discard."
    if layoffs:
        reason = f"{label(card)} fitted a meld on the table, so it was worth keeping. {instead}"
        return _opinion(step, "Lay-off thrown away", reason, loss)
    if len(best.loose) < len(played.loose) and (meld := smallest_meld_with(card, view)):
        reason = f"{label(card)} was part of the meld {meld_in_words(meld)}. {instead}"
        return _opinion(step, "Meld card thrown away", reason, loss)
    if (clues := _signs_of_wanting(played, view)) and not _signs_of_wanting(best, view):
        reason = (
            f"{{{hard.next_seat(view)}}} had taken {' and '.join(map(label, clues))} from the "
            f"pile, so {label(card)} was likely to help. {instead}"
        )
        return _opinion(step, "Card handed over", reason, loss)
    return None


def _missed_layoff(step: _Step, layoff: Move) -> _Finding:
    view = view_of(step.deal.after(layoff), step.view.seat, step.view.standing)
    plan = best_plan(view, hard.wary_plans(view), _SEED)
    kept = _points_kept(step)
    could_keep = hand_value((card for card in view.hand if card != plan.discard), view.rules)
    reason = (
        f"{label(layoff.cards[0])} fitted a meld on the table. Laying it off and discarding "
        f"{label(plan.discard)} leaves {points_in_words(could_keep)} in hand instead of {kept}."
    )
    return _error(step, "Missed lay-off", reason, (layoff, plan.throw), kept - could_keep)


def _signs_of_wanting(plan: Plan, view: SeatView) -> list[Card]:
    """Cards that the next player took and still holds, with which the discard could meld."""
    memory, seat = recall(view), hard.next_seat(view)
    taken = memory.taken[seat]
    has_hidden_card = view.hand_sizes[seat] > taken.bit_count()
    possible = taken | (memory.unseen if has_hidden_card else 0)
    pairs = map(set_of, melding_pairs(plan.discard, view.rules.ace))
    return max((cards_in(p & taken) for p in pairs if not p & ~possible), key=len, default=[])


def _points_kept(discarding: _Step) -> int:
    view = discarding.view
    return hand_value(view.hand, view.rules) - hand_value(discarding.move.cards, view.rules)


def _error(step: _Step, title: str, reason: str, better: Line, cost: int) -> _Finding:
    moves = tuple(map(str, better))
    return _Finding(Moment(step.number, step.view.turn, True, cost, title, reason, moves), cost)


def _opinion(step: _Step, title: str, reason: str, loss: float) -> _Finding:
    moves = tuple(map(str, _rest_of_turn_by_hard(step)))
    return _Finding(Moment(step.number, step.view.turn, False, None, title, reason, moves), loss)


def _rest_of_turn_by_hard(step: _Step) -> Iterator[Move]:
    deal, seat = step.deal, step.view.turn
    while deal.outcome is None and deal.turn == seat:
        move = hard.choose(view_of(deal, seat, step.view.standing), _SEED)
        yield move
        deal = deal.after(move)
