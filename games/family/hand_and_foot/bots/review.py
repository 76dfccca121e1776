"""The moments of a finished deal that a player can learn from, judged by what they could see.

A moment is a move that the hard bot values well below its own, for a reason that can be named.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engine.advice import BetterMove, Finding, Moment, worst_moments
from games.engine.board import DISCARD, STOCK
from games.engine.words import SeatName, Words, say, say_count
from games.family.common.canastas.cards import RANK, RED_THREES, THREE, WILDS
from games.family.common.canastas.moves import DRAW, Move, discard
from games.family.hand_and_foot.bots.values import Values
from games.family.hand_and_foot.judge import PAIR, laying
from games.family.hand_and_foot.melds import books_in
from games.family.hand_and_foot.plans import takes, way_out
from games.family.hand_and_foot.seat_view import SeatView
from games.family.hand_and_foot.state import State, play, view_of

CLEAR_LOSS = 60  # A smaller loss, in the hard bot's points, is a matter of taste.


class _Fault(NamedTuple):
    title: Words
    reason: Words
    better: Move


def review(state: State, moves: Sequence[Move]) -> list[Moment]:
    return worst_moments(_findings(state, moves))


def _findings(state: State, moves: Sequence[Move]) -> Iterator[Finding]:
    for index, move in enumerate(moves):
        view, state = view_of(state, state.turn), play(state, move)
        if view.turn.phase == "answer" or (move == DRAW and not takes(view)):
            continue
        values = Values(view)
        is_taken = index + 1 < len(moves) and moves[index + 1].kind == "take"
        for title, reason, better in _faults(values, move, is_taken):
            if (loss := values.of(better) - values.of(move)) >= CLEAR_LOSS:
                line = _line(view, better)
                yield Finding(
                    Moment(index, view.turn.player, False, None, title, reason, line), loss
                )
                break


def _faults(values: Values, move: Move, is_taken: bool) -> Iterator[_Fault]:
    """Yields what might be said against a move, the plainest first."""
    if move.kind == "discard":
        yield from _of_a_discard(values, move, is_taken)
    elif move.kind == "meld":
        yield from _of_a_meld(values, move)
    elif move.kind in ("draw", "take"):
        yield from _of_the_pile(values, move)


def _of_the_pile(values: Values, move: Move) -> Iterator[_Fault]:
    view = values.view
    if move == DRAW:
        take = max(takes(view), key=values.of)
        reason = say_count(
            "%(cards)s would have taken %(count)s card from the pile.",
            "%(cards)s would have taken %(count)s cards from the pile.",
            count=view.take_size,
            cards=take.cards,
        )
        yield _Fault(say("A pile that could have been taken"), reason, take)
    elif threes := sum(RANK[card] == THREE for card in view.under_the_top):
        reason = say_count(
            "It held %(count)s three, which can only be discarded.",
            "It held %(count)s threes, which can only be discarded, one in a turn.",
            count=threes,
        )
        yield _Fault(say("A pile not worth taking"), reason, DRAW)


def _of_a_meld(values: Values, move: Move) -> Iterator[_Fault]:
    view = values.view
    spoilt = _spoilt(view, move)
    if spoilt and (best := values.best().move).kind != "ask" and not spoilt & _spoilt(view, best):
        meld = max((m for m in view.ours if m.number in spoilt), key=lambda m: len(m.cards))
        reason = say(
            "Your %(rank)s were %(size)s of the seven cards for a clean book, which is worth 200 "
            "more than a dirty one."
        )
        reason = reason.filled(rank=meld.name, size=len(meld.cards))
        yield _Fault(say("A clean set made dirty"), reason, best)


def _spoilt(view: SeatView, move: Move) -> set[int]:
    """Returns the numbers of the clean sets on which a move puts a wild."""
    clean = {meld.number for meld in view.ours if not meld.wilds}
    return {on for cards, on in move.lays if on in clean and not WILDS.isdisjoint(cards)}


def _of_a_discard(values: Values, move: Move, is_taken: bool) -> Iterator[_Fault]:
    view, card = values.view, move.cards[0]
    if len(view.hand) > 1 and (out := way_out(view)):
        if view.turn.answer == "yes":
            reason = say("Melding %(cards)s would have gone out. Staying in after a yes cost 100.")
        else:
            reason = say("Melding %(cards)s would have gone out, and it looked a good time.")
        yield _Fault(say("A missed way out"), reason.filled(cards=out.cards), out)
    if (best := values.best().move).kind == "meld":
        yield from _not_laid(view, best)
    better = values.best_discard().move
    other = better.cards[0]
    if other in RED_THREES and card not in RED_THREES:
        reason = say(
            "%(card)s can never be melded, and costs %(points)s if it is left.", card=other
        )
        reason = reason.filled(points=view.terms.red_three_cost)
        yield _Fault(say("A red three kept"), reason, better)
    if card in WILDS and other not in WILDS:
        reason = say("%(card)s could have helped to finish a book.", card=card)
        yield _Fault(say("A wild card thrown away"), reason, better)
    if is_taken and RANK[other] != RANK[card]:
        outlook = values.outlook
        known = outlook.memory.known[outlook.next_seat]
        if sum(RANK[each] == RANK[card] for each in known) >= PAIR:
            reason = say(
                "%(player)s had picked up a pair to match %(card)s, and %(better_card)s looked "
                "safer."
            )
            reason = reason.filled(player=SeatName(outlook.next_seat), card=card, better_card=other)
            yield _Fault(say("A pile given away"), reason, better)


def _not_laid(view: SeatView, meld: Move) -> Iterator[_Fault]:
    laid = laying(view, meld)
    if not view.in_foot and laid.left < 2 <= len(view.hand):
        reason = say("Melding %(cards)s would have reached the foot in this turn.")
        yield _Fault(say("A foot left lying"), reason.filled(cards=meld.cards), meld)
    if any(books := books_in(laid.melds).less(books_in(view.ours))):
        reason = say("Melding %(cards)s would have made %(books)s.", books=books.in_words)
        yield _Fault(say("A book not made"), reason.filled(cards=meld.cards), meld)
    if view.minimum:
        reason = say("Melding %(cards)s would have reached the minimum of %(minimum)s.")
        reason = reason.filled(cards=meld.cards, minimum=view.minimum)
        yield _Fault(say("A first meld put off"), reason, meld)


def _line(view: SeatView, move: Move) -> tuple[BetterMove, ...]:
    """Returns the move as a replay shows it, with the discard if that is all that it leaves."""
    if move == DRAW:
        return (BetterMove(str(move), spot=STOCK),)
    if move.kind == "discard":
        return (BetterMove(str(move), move.cards, say("Discard")),)
    if move.kind == "take":
        return (BetterMove(str(move), move.cards, say("Take"), DISCARD),)
    kept = laying(view, move).kept
    last = _line(view, discard(kept[0])) if len(kept) == 1 else ()
    return (BetterMove(str(move), move.cards, say("Meld")), *last)
