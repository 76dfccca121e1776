"""The moments of a finished deal that a player can learn from, judged by what they could see."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.engine.advice import BetterMove, Finding, Moment, worst_moments
from games.engine.cards import JOKER, Card, unnamed
from games.engine.words import SeatName, Words, say, say_count
from games.family.common.buttons import DISCARD_LABEL, LAY_OFF_LABEL, MELD_LABEL
from games.family.rummy.bots import hard
from games.family.rummy.bots.arrangements import (
    Line,
    after_taking,
    layoff_of,
    smallest_meld_with,
)
from games.family.rummy.bots.card_sets import ANY, OVERDRAWN, cards_in, melding_pairs, set_of
from games.family.rummy.bots.going_out import way_out
from games.family.rummy.bots.hand_analysis import (
    HandAnalyser,
    brings_a_joker,
    melds_more,
    throwable,
)
from games.family.rummy.bots.hand_summary import meld_name
from games.family.rummy.bots.hints import held_cards, spot_of
from games.family.rummy.bots.memory import next_seat, recall
from games.family.rummy.moves import DRAW, TAKE, Move
from games.family.rummy.scoring import JOKER_IN_HAND, hand_value
from games.family.rummy.seat_view import SeatView
from games.family.rummy.spot_offers import SWAP_LABEL
from games.family.rummy.state import State, play, view_of

_SEED = 0
# A smaller loss, in points, is a matter of taste.
_CLEAR_LOSS = 1
_TAGS = {"meld": MELD_LABEL, "layoff": LAY_OFF_LABEL, "swap": SWAP_LABEL, "discard": DISCARD_LABEL}


class _Played(NamedTuple):
    """A move that was played, and the position before it."""

    number: int
    state: State
    view: SeatView
    move: Move


def review(opening: State, moves: Sequence[Move]) -> list[Moment]:
    return worst_moments(found for turn in _turns(opening, moves) for found in _judge(turn))


def _turns(state: State, moves: Sequence[Move]) -> Iterator[list[_Played]]:
    """Yields every turn but one that went out, which cannot be bettered."""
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
    if brings_a_joker(taken.my_turn):
        if top == JOKER:
            reason = say("A joker was on top of the pile, and can stand for any card.")
        else:
            reason = say("%(card)s was on top of the pile, and would have won a joker.", card=top)
        return _opinion(step, say("Joker passed up"), reason, JOKER_IN_HAND)
    if not melds_more(taken.my_turn):
        return None
    worths = {p.line[0]: p.worth for p in hard.plans(step.view, hard.judge_for(step.view))}
    if (loss := worths[TAKE] - worths[DRAW]) < _CLEAR_LOSS:
        return None
    if meld := smallest_meld_with(top, taken):
        reason = say(
            "%(card)s was on top of the pile, and would have completed %(meld)s.",
            card=top,
            meld=meld_name(meld),
        )
        return _opinion(step, say("Missed meld"), reason, loss)
    if not taken.my_turn.may_lay_off:
        return None
    reason = say("%(card)s was on top of the pile, and could have been laid off.", card=top)
    return _opinion(step, say("Useful discard passed up"), reason, loss)


def _judge_discard(step: _Played) -> Finding | None:
    view, card = step.view, step.move.cards[0]
    layoff = layoff_of(card, view.my_turn)
    # While a rummy is still possible, laying off has a price, so the error is not certain.
    if layoff and (view.has_laid or not view.rules.rummy_doubles):
        return _missed_layoff(step, layoff)
    # Laying changes the table, and with it which discard the hard bot ends its turn with.
    *lays, throw = _rest_of_turn_by_hard(step)
    better = throw.cards[0]
    if throw.kind != "discard" or better == card:
        return None
    if card == JOKER or card in (mine for _, mine in view.my_turn.possible_swaps()):
        return _opinion(step, say("Joker thrown away"), _joker_lost(card, better), JOKER_IN_HAND)
    # A joker that was won by a swap is not in the hand that is weighed.
    loss = hard.worth_of(better, view) - hard.worth_of(card, view) if better in view.hand else 0
    if loss < _CLEAR_LOSS:
        return None
    loose_without = HandAnalyser(view.my_turn).loose_count
    if layoff:
        title, reason = say("Lay-off thrown away"), _better_use(card, lays)
    elif loose_without(better) < loose_without(card) and (meld := smallest_meld_with(card, view)):
        title = say("Meld card thrown away")
        reason = say(
            "%(card)s was part of the meld %(meld)s. %(better_card)s was the better discard.",
            meld=meld_name(meld),
        )
    elif (clues := _cards_taken_near(card, view)) and not _cards_taken_near(better, view):
        title, reason = say("Card handed over"), _seen_collecting(next_seat(view), clues)
    else:
        return None
    return _opinion(step, title, reason.filled(card=card, better_card=better), loss)


def _joker_lost(card: Card, better: Card) -> Words:
    if card == JOKER:
        return say(
            "A joker can stand for any card. %(better_card)s was the better discard.",
            better_card=better,
        )
    return say(
        "%(card)s could have been swapped for a joker. %(better_card)s was the better discard.",
        card=card,
        better_card=better,
    )


def _better_use(card: Card, lays: Sequence[Move]) -> Words:
    """Says what the better line does with the card."""
    match next((move.kind for move in lays if card in held_cards(move)), None):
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
    better = max(throwable(view.my_turn), key=lambda card: hard.worth_of(card, view))
    kept = _points_kept(step)
    could_keep = hand_value(view.hand, view.rules) - hand_value([better], view.rules)
    reason = say_count(
        "%(card)s fitted a meld on the table. Laying it off and discarding %(better_card)s "
        "leaves %(count)s point in hand instead of %(kept)s.",
        "%(card)s fitted a meld on the table. Laying it off and discarding %(better_card)s "
        "leaves %(count)s points in hand instead of %(kept)s.",
        count=could_keep,
        card=unnamed(layoff.cards[0]),
        better_card=better,
        kept=kept,
    )
    line = (layoff, Move("discard", (better,)))
    return _error(step, say("Missed lay-off"), reason, line, kept - could_keep)


def _cards_taken_near(card: Card, view: SeatView) -> list[Card]:
    """Returns the cards that the next player took and still holds, which could meld the discard."""
    memory, seat = recall(view), next_seat(view)
    taken = memory.taken[seat]
    has_hidden_card = view.hand_sizes[seat] > len(cards_in(taken))
    possible = taken + (memory.unseen if has_hidden_card else 0)
    pairs = map(set_of, melding_pairs(view.rules.ace)[card])
    held = [cards_in(pair) for pair in pairs if not (possible - pair) & OVERDRAWN]
    return max(([c for c in pair if taken & ANY[c]] for pair in held), key=len, default=[])


def _points_kept(discarding: _Played) -> int:
    view = discarding.view
    return hand_value(view.hand, view.rules) - hand_value(discarding.move.cards, view.rules)


def _error(step: _Played, title: Words, reason: Words, better: Line, cost: int) -> Finding:
    moves = _shown(better)
    return Finding(Moment(step.number, step.view.turn, True, cost, title, reason, moves), cost)


def _opinion(step: _Played, title: Words, reason: Words, loss: float) -> Finding:
    moves = _shown(_rest_of_turn_by_hard(step))
    return Finding(Moment(step.number, step.view.turn, False, None, title, reason, moves), loss)


def _shown(line: Iterable[Move]) -> tuple[BetterMove, ...]:
    return tuple(
        BetterMove(
            str(move),
            held_cards(move),
            _TAGS.get(move.kind),
            spot_of(move) if move.meld or not move.cards else None,
        )
        for move in line
    )


def _rest_of_turn_by_hard(step: _Played) -> Iterator[Move]:
    state, seat = step.state, step.view.turn
    while state.outcome is None and state.turn == seat:
        move = hard.choose(view_of(state, seat), _SEED)
        yield move
        state = play(state, move)
