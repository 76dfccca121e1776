"""The moments of a finished deal that a player can learn from, judged by what they could see."""

from collections.abc import Iterator, Sequence

from games.engine.advice import BetterMove, Finding, Moment, worst_moments
from games.engine.board import DISCARD
from games.engine.words import SeatName, say, say_count
from games.family.canasta.bots import hard
from games.family.canasta.bots.discards import Costs, next_seat, open_set
from games.family.canasta.bots.melding import is_ending
from games.family.canasta.bots.when_to_go_out import wants_out
from games.family.canasta.judge import laying
from games.family.canasta.plans import way_out
from games.family.canasta.seat_view import SeatView
from games.family.canasta.state import State, play, view_of
from games.family.common.canastas.cards import RANK
from games.family.common.canastas.moves import Move, discard

_BIG_PILE = 5
_CLEAR_LOSS = 2  # A smaller loss, in the hard bot's costs, is a matter of taste.
_WAY_OUT = 15  # A missed way out ranks with a missed pile of this many cards.


def review(state: State, moves: Sequence[Move]) -> list[Moment]:
    return worst_moments(_findings(state, moves))


def _findings(state: State, moves: Sequence[Move]) -> Iterator[Finding]:
    for index, move in enumerate(moves):
        view, after = view_of(state, state.turn), play(state, move)
        found = None
        if move.kind in ("draw", "pass"):
            found = _missed_pile(index, view)
        elif move.kind == "discard" and after.outcome is None:
            found = _missed_way_out(index, view)
            if not found and index + 1 < len(moves) and moves[index + 1].kind == "take":
                whole = laying(view_of(after, after.turn), moves[index + 1]).whole_pile
                found = _pile_given(index, view, move) if whole else None
        if found:
            yield found
        state = after


def _missed_pile(index: int, view: SeatView) -> Finding | None:
    take = hard.choose(view, 0) if view.pile_size >= _BIG_PILE else None
    if take is None or take.kind != "take" or not laying(view, take).whole_pile:
        return None
    if take.cards:
        reason = say_count(
            "%(cards)s would have taken a pile of %(count)s card.",
            "%(cards)s would have taken a pile of %(count)s cards.",
            count=view.pile_size,
            cards=take.cards,
        )
    else:
        reason = say_count(
            "The top card went on a meld, and would have brought a pile of %(count)s card.",
            "The top card went on a meld, and would have brought a pile of %(count)s cards.",
            count=view.pile_size,
        )
    step = BetterMove(str(take), take.cards, say("Take") if take.cards else None, DISCARD)
    title = say("A pile that could have been taken")
    moment = Moment(index, view.turn.player, False, None, title, reason, (step,))
    return Finding(moment, view.pile_size)


def _missed_way_out(index: int, view: SeatView) -> Finding | None:
    out, promised = way_out(view), view.turn.answer == "yes"
    if out is None or not (promised or wants_out(view, hard.weights_for(view), out)):
        return None
    kept = laying(view, out).kept
    steps = [BetterMove(str(out), out.cards, say("Meld"))]
    steps += [BetterMove(str(discard(card)), (card,), say("Discard")) for card in kept]
    if promised:
        reason = say("Melding %(cards)s would have gone out. Staying in after a yes cost 100.")
    else:
        reason = say("Melding %(cards)s would have gone out, and it looked a good time.")
    title, reason = say("A missed way out"), reason.filled(cards=out.cards)
    moment = Moment(index, view.turn.player, False, None, title, reason, tuple(steps))
    return Finding(moment, _WAY_OUT * (1 + promised))


def _pile_given(index: int, view: SeatView, move: Move) -> Finding | None:
    card, rival, w = move.cards[0], next_seat(view), hard.weights_for(view)
    costs = Costs(view, w, is_ending(view, w))
    better = min(view.hand, key=costs.of)
    if view.pile_size + 1 < _BIG_PILE or costs.of(card) - costs.of(better) < _CLEAR_LOSS:
        return None
    if open_set(view, rival, better):
        return None
    if open_set(view, rival, card):
        why = say("%(card)s went straight on a set of %(player)s’s.")
    elif sum(RANK[known] == RANK[card] for known in costs.memory.known[rival]) >= 2:
        why = say("%(player)s had picked up a pair to match %(card)s.")
    else:
        return None
    reason = say_count(
        "%(why)s That gave away %(count)s card, and %(better_card)s looked safer.",
        "%(why)s That gave away %(count)s cards, and %(better_card)s looked safer.",
        count=view.pile_size + 1,
        why=why.filled(card=card, player=SeatName(rival)),
        better_card=better,
    )
    step = BetterMove(str(discard(better)), (better,), say("Discard"))
    moment = Moment(index, view.turn.player, False, None, say("A pile given away"), reason, (step,))
    return Finding(moment, view.pile_size + 1)
