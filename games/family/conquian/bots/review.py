"""The moments of a finished deal that a player can learn from, judged by what they could see."""

from collections.abc import Sequence

from games.engine.advice import BetterMove, Finding, Moment, worst_moments
from games.engine.board import DISCARD
from games.engine.cards import Card
from games.engine.words import SeatName, Words, say
from games.family.conquian.bots.evaluation import MoveEvaluator
from games.family.conquian.judge import melded_after, wins
from games.family.conquian.moves import PASS, Move
from games.family.conquian.offers import LABELS
from games.family.conquian.seat_view import SeatView
from games.family.conquian.state import State, play, view_of

# A smaller loss, in the hard bot's measure of worth, is a matter of taste.
_CLEAR_LOSS = 0.08


def review(state: State, moves: Sequence[Move]) -> list[Moment]:
    findings = []
    for number, move in enumerate(moves):
        findings.append(_judge(number, view_of(state, state.turn), move))
        state = play(state, move)
    return worst_moments(filter(None, findings))


def _judge(number: int, view: SeatView, move: Move) -> Finding | None:
    evaluator = MoveEvaluator(view)
    best = evaluator.best(evaluator.legal_moves())
    if best == move:
        return None
    if error := _error(evaluator, move, best):
        line = [best]
        if best.kind == "use" and not wins(view, best):
            line.append(evaluator.discard_after(best))
        moment = Moment(number, view.turn, True, view.stake, *error, tuple(map(_step, line)))
        return Finding(moment, view.stake)
    loss = evaluator.worth(best) - evaluator.worth(move)
    if loss < _CLEAR_LOSS:
        return None
    words = (
        _on_use(view, view.offer, move, best) if view.offer else _on_discard(evaluator, move, best)
    )
    return Finding(Moment(number, view.turn, False, None, *words, (_step(best),)), loss)


def _error(evaluator: MoveEvaluator, move: Move, best: Move) -> tuple[Words, Words] | None:
    """Returns a title and a reason, if the move let a win go or made a loss certain."""
    view = evaluator.view
    if view.offer and wins(view, best):
        reason = say("%(card)s and the whole hand would have made eleven.", card=view.offer)
        return say("Missed eleven"), reason
    if evaluator.risk(move) < 1 or evaluator.risk(best) == 1:
        return None
    let_go = evaluator.discard_after(move).cards[0]
    if move.kind == "use":
        reason = say("That left only discards that gave %(player)s eleven, such as %(card)s.")
    else:
        reason = say("%(card)s was sure to give %(player)s eleven, and could have been kept back.")
    return say("Gave the deal away"), reason.filled(card=let_go, player=SeatName(1 - view.turn))


def _on_use(view: SeatView, card: Card, move: Move, best: Move) -> tuple[Words, Words]:
    if best == PASS:
        reason = say(
            "Using %(card)s tied up cards and cost a discard. A pass was better.", card=card
        )
        return say("Used a card best passed"), reason
    melded = melded_after(view, best).bit_count()
    if move == PASS:
        reason = say("Using %(card)s would have made %(melded)s of 11.", card=card, melded=melded)
        return say("Passed a useful card"), reason
    if best.cards:
        reason = say(
            "Using %(card)s with %(cards)s left better chances.", card=card, cards=best.cards
        )
    else:
        reason = say("Using %(card)s by itself left better chances.", card=card)
    return say("A better use"), reason


def _on_discard(evaluator: MoveEvaluator, move: Move, best: Move) -> tuple[Words, Words]:
    card, better = move.cards[0], best.cards[0]
    if evaluator.risk(move) > evaluator.risk(best):
        return say("Risky discard"), say(
            "%(player)s could have won with %(card)s. %(better_card)s was safer.",
            player=SeatName(1 - evaluator.view.turn),
            card=card,
            better_card=better,
        )
    return say("Discarded a useful card"), say(
        "%(card)s was likelier than %(better_card)s to be part of an eleven.",
        card=card,
        better_card=better,
    )


def _step(move: Move) -> BetterMove:
    spot = None if move.kind == "discard" else DISCARD
    return BetterMove(str(move), move.cards, LABELS[move.kind], spot)
