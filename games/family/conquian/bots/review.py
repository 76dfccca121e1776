"""Values a seat's decisions against the hard bot's, in points, and says why they fell short."""

from collections.abc import Sequence
from math import sqrt

from games.engine.advice import BetterMove
from games.engine.assessment import Assessment, Reviewer, Shortfall
from games.engine.board import DISCARD
from games.engine.cards import Card
from games.engine.words import SeatName, Words, say
from games.family.conquian.bots import hard
from games.family.conquian.bots.evaluation import MoveEvaluator
from games.family.conquian.cards import BIT, cards_in
from games.family.conquian.judge import melded_after, wins
from games.family.conquian.melds import melds_within
from games.family.conquian.moves import PASS, Move
from games.family.conquian.offers import LABELS
from games.family.conquian.seat_view import SeatView

_KINDS = {
    "missed_out": say("Missed eleven"),
    "fed_opponent": say("Let a winning card go"),
    "broke_meld": say("Broke a meld"),
    "poor_discard": say("Discarded a useful card"),
    "missed_take": say("Passed a useful card"),
    "poor_take": say("Used a card best passed"),
    "poor_use": say("Melded the wrong cards"),
}
_SEED = 0
_MOST_NAMED = 4
# The share of the stake that a hand with no hope can expect, and what a sure one adds to that.
_HOPELESS, _PROMISE = -0.5, 0.9


def assess(view: SeatView, moves: Sequence[Move]) -> Assessment:
    evaluator = MoveEvaluator(view)
    if len(evaluator.legal_moves()) == 1:
        return "forced"
    (move,), best = moves, hard.choose(view, _SEED)
    loss = 0 if move == best else _share(evaluator, best) - _share(evaluator, move)
    if loss <= 0:
        return "best"
    step = BetterMove(str(best), best.cards, LABELS[best.kind], DISCARD if view.offer else None)
    return Shortfall(loss * view.stake, *_why(evaluator, move, best), (step,))


def stake(view: SeatView) -> float:
    return view.stake


def _share(evaluator: MoveEvaluator, move: Move) -> float:
    """Returns the share of the stake to expect after a move, from -1 to 1. In play, the first
    hopes of an eleven count for more than the last.
    """
    if wins(evaluator.view, move):
        return 1
    worth = evaluator.worth(move)
    return _HOPELESS + (_PROMISE * sqrt(worth) if worth > 0 else (1 + _HOPELESS) * worth)


def _why(evaluator: MoveEvaluator, move: Move, best: Move) -> tuple[str, Words]:
    view = evaluator.view
    if view.offer and wins(view, best):
        words = say("%(card)s and the whole hand would have made eleven.", card=view.offer)
        return "missed_out", words
    added_risk = evaluator.risk(move) - evaluator.risk(best)
    if added_risk >= (evaluator.worth(best) - evaluator.worth(move)) / 2:
        return "fed_opponent", _let_go(evaluator, move)
    if view.offer:
        return _on_offer(evaluator, view.offer, move, best)
    return _on_discard(evaluator, move, best)


def _on_discard(evaluator: MoveEvaluator, move: Move, best: Move) -> tuple[str, Words]:
    card, better = move.cards[0], best.cards[0]
    melds = melds_within(evaluator.view.hand & ~BIT[better])
    made = max((meld for meld in melds if meld & BIT[card]), key=int.bit_count, default=0)
    if made and not any(made & ~BIT[card] & meld for meld in melds if not meld & BIT[card]):
        words = say("This broke the meld %(meld)s, which was ready in the hand.")
        return "broke_meld", words.filled(meld=cards_in(made))
    wanted, left = evaluator.wanted(best), evaluator.wanted(move)
    if 0 < len(wanted) <= _MOST_NAMED and not 0 < len(left) <= len(wanted):
        words = say(
            "With %(card)s kept, and not %(better_card)s, eleven would have needed only "
            "%(wanted)s.",
            wanted=wanted,
        )
    else:
        words = say("%(card)s was likelier than %(better_card)s to be part of an eleven.")
    return "poor_discard", words.filled(card=card, better_card=better)


def _let_go(evaluator: MoveEvaluator, move: Move) -> Words:
    is_sure = evaluator.risk(move) == 1
    if move.kind == "use" and is_sure:
        words = say("That left only discards that gave %(player)s eleven, such as %(card)s.")
    elif move.kind == "use":
        words = say("That left %(card)s as the best discard, and it could give %(player)s eleven.")
    elif is_sure:
        words = say("%(card)s was sure to give %(player)s eleven, and could have been kept back.")
    else:
        words = say("%(card)s could have given %(player)s eleven, and there was a safer move.")
    card = evaluator.discard_after(move).cards[0]
    return words.filled(card=card, player=SeatName(1 - evaluator.view.turn))


def _on_offer(evaluator: MoveEvaluator, card: Card, move: Move, best: Move) -> tuple[str, Words]:
    if best == PASS:
        words = say("Using %(card)s tied up cards and cost a discard. A pass was better.")
        return "poor_take", words.filled(card=card)
    if move == PASS:
        if 0 < len(wanted := evaluator.wanted(best)) <= _MOST_NAMED:
            words = say("After using %(card)s, the hand would have needed only %(wanted)s.")
            return "missed_take", words.filled(card=card, wanted=wanted)
        melded = melded_after(evaluator.view, best).bit_count()
        words = say("Using %(card)s would have made %(melded)s of 11.")
        return "missed_take", words.filled(card=card, melded=melded)
    if set(best.cards) < set(move.cards):
        spare = tuple(each for each in move.cards if each not in best.cards)
        words = say("There was no need to lay %(cards)s yet. Cards in hand keep more ways open.")
        return "poor_use", words.filled(cards=spare)
    words = say("Using %(card)s with %(cards)s left better chances.")
    return "poor_use", words.filled(card=card, cards=best.cards)


REVIEWER = Reviewer(assess=assess, stake=stake, kinds=_KINDS)
