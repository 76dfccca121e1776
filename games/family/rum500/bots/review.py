"""The moments of a finished deal that a player can learn from, judged by what they could see."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engine.advice import BetterMove, Finding, Moment, worst_moments
from games.engine.board import STOCK, meld_spot, pile_spot
from games.engine.cards import JOKER
from games.engine.words import SeatName, Words, say, say_count
from games.family.rum500.bots import facts, hard
from games.family.rum500.bots.choices import Choice, Chooser
from games.family.rum500.bots.melding import way_out
from games.family.rum500.digging import PASS_BUTTON, from_hand
from games.family.rum500.moves import DRAW, PASS, TAKE, Move, discard, meld
from games.family.rum500.seat_view import SeatView
from games.family.rum500.state import State, play, view_of

_CLEAR_LOSS = 12  # A smaller loss, in the hard bot's points, is a matter of taste.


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
    *earlier, last = turns.values()
    found = [_worst_of(turn) for turn in earlier]
    found.append(_points_left(last, view_of(state, state.turn)) or _worst_of(last))
    return worst_moments(filter(None, found))


def _points_left(turn: list[_Played], end: SeatView) -> Finding | None:
    """Finds the last point at which someone who went out could have done so with more."""
    if end.hand:
        return None
    for number, view, _ in reversed(turn[1:]):
        lays = way_out(view.my_turn) or ()
        after = view.my_turn.after_meld(*lays)
        could = view.laid_points[view.turn] + facts.points_of_all(view.my_turn, lays)
        if lays and (cost := could - end.laid_points[view.turn]) > 0:
            reason = say(
                "Laying %(cards)s would also have gone out, with %(points)s more.",
                cards=facts.cards_of(lays),
                points=facts.in_points(cost),
            )
            better = tuple(_steps(view, (meld(*lays), *map(discard, after.hand))))
            title = say("Points left behind")
            return Finding(Moment(number, view.turn, True, cost, title, reason, better), cost)
    return None


def _worst_of(turn: list[_Played]) -> Finding | None:
    return max(filter(None, map(_opinion, turn)), key=lambda found: found.weight, default=None)


def _opinion(played: _Played) -> Finding | None:
    number, view, move = played
    chooser = hard.chooser(view)
    loss, best = chooser.loss(move)
    if loss < _CLEAR_LOSS:
        return None
    title, reason = _what_was_wrong(chooser, move, best)
    # What follows a take would depend on the move just shown, so one is enough.
    line = best.line if view.has_picked or facts.goes_out(best) else best.line[:1]
    better = tuple(_steps(view, line))
    return Finding(Moment(number, view.turn, False, None, title, reason, better), loss)


def _what_was_wrong(chooser: Chooser, move: Move, best: Choice) -> tuple[Words, Words]:
    if facts.goes_out(best) and not facts.goes_out(chooser.after(move)):
        return say("Missed way out"), say_count(
            "There was a way to go out, with %(count)s card left in other hands.",
            "There was a way to go out, with %(count)s cards left in other hands.",
            count=sum(rival.size for rival in chooser.memory.rivals),
        )
    better = best.line[0]
    if not chooser.turn.has_picked:
        return _wrong_pick(chooser, move, better)
    if move.kind == "meld":
        return _wrong_meld(move, better)
    if better.kind == "meld":
        return say("Points held back"), say(
            "Laying %(cards)s would have scored %(points)s.",
            cards=facts.cards_of(better.lays),
            points=facts.in_points(facts.points_of_all(chooser.turn, better.lays)),
        )
    title, reason = _wrong_discard(chooser, move)
    return title, reason.filled(card=move.cards[0], better_card=better.cards[0])


def _wrong_pick(chooser: Chooser, move: Move, better: Move) -> tuple[Words, Words]:
    turn = chooser.turn
    if better.depth:
        title = say("A better dig") if move.depth else say("Missed dig")
        return title, say(
            "Digging to %(card)s was better, to lay %(cards)s.",
            card=turn.pile[-better.depth],
            cards=facts.cards_of(better.lays),
        )
    if better == TAKE:
        reason = say("Taking %(card)s alone was better.", card=turn.pile[-1])
        return say("Costly dig") if move.depth else say("Useful discard passed up"), reason
    if move == TAKE:
        return say("Needless take"), say(
            "Drawing was better than taking %(card)s.", card=turn.pile[-1]
        )
    if better == DRAW:
        reason = say("Drawing was better than digging to %(card)s.")
    else:
        reason = say("Passing was better than digging to %(card)s.")
    return say("Costly dig"), reason.filled(card=turn.pile[-move.depth])


def _wrong_meld(move: Move, better: Move) -> tuple[Words, Words]:
    laid, instead = facts.cards_of(move.lays), facts.cards_of(better.lays)
    if better.kind == "discard" or set(better.lays) < set(move.lays):
        kept = tuple(card for card in laid if better.kind == "discard" or card not in instead)
        return say("Laid too soon"), say(
            "Keeping %(cards)s in hand, and playing on, was better.", cards=kept or laid
        )
    return say("A better way to lay"), say("Laying %(cards)s was better.", cards=instead)


def _wrong_discard(chooser: Chooser, move: Move) -> tuple[Words, Words]:
    turn, (card,), following = chooser.turn, move.cards, chooser.memory.rivals[0]
    if card == JOKER:
        reason = say("%(card)s can stand for any card. %(better_card)s was the better discard.")
        return say("Joker thrown away"), reason
    if facts.fits_the_table(turn, card):
        reason = say("%(card)s fitted a meld on the table. %(better_card)s was the better discard.")
        return say("Lay-off thrown away"), reason
    if pair := facts.pair_among(turn, card, turn.pile + following.known):
        return say("Fed the pile"), say(
            "%(card)s melds with %(cards)s, which %(player)s held or could reach. "
            "%(better_card)s was the better discard.",
            player=SeatName(following.seat),
            cards=pair,
        )
    if partners := facts.partners(turn, card, chooser.memory):
        return say("Useful card thrown away"), say(
            "%(card)s might have melded with %(cards)s. %(better_card)s was the better discard.",
            cards=partners,
        )
    return say("A better discard"), say("%(better_card)s was a better discard than %(card)s.")


def _steps(view: SeatView, line: Sequence[Move]) -> Iterator[BetterMove]:
    for move in line:
        if move in (DRAW, PASS):
            yield BetterMove(str(move), spot=STOCK if move == DRAW else PASS_BUTTON.spot)
        elif move.kind == "take":
            cards = from_hand(view.my_turn, move.depth, *move.lays) if move.lays else ()
            label = say("Meld") if cards else None
            yield BetterMove(str(move), cards, label, pile_spot(move.depth or 1))
        elif move.kind == "discard":
            yield BetterMove(str(move), move.cards, say("Discard"))
        else:
            for group in map(meld, move.lays):
                on = group.lays[0].on
                label, spot = (say("Lay off"), meld_spot(on)) if on else (say("Meld"), None)
                yield BetterMove(str(group), group.cards, label, spot)
