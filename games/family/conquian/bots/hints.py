"""The hard bot's move, with a fact about the position that supports it."""

from games.engine.advice import Hint
from games.engine.cards import Card
from games.engine.words import SeatName, Words, say
from games.family.conquian.bots.evaluation import MoveEvaluator
from games.family.conquian.bots.goals import short_melds
from games.family.conquian.cards import BIT
from games.family.conquian.judge import melded_after, uses, wins
from games.family.conquian.moves import PASS, Move
from games.family.conquian.offers import SPOTS
from games.family.conquian.seat_view import SeatView

_MOST_NAMED = 4


def hint(view: SeatView, seed: int) -> Hint:
    evaluator = MoveEvaluator(view)
    move = evaluator.best(evaluator.legal_moves())
    if view.offer is None:
        reason = _why_discard(evaluator, move)
    elif move == PASS:
        reason = _why_pass(evaluator, view.offer)
    else:
        reason = _why_use(evaluator, view.offer, move)
    return Hint(str(move), reason, move.cards, SPOTS[move.kind][0])


def _why_use(evaluator: MoveEvaluator, card: Card, move: Move) -> Words:
    view = evaluator.view
    if wins(view, move):
        return say("Use %(card)s: it makes eleven, and wins the deal.", card=card)
    if view.is_forced:
        return say("Use %(card)s: it fits your melds, so you cannot pass.", card=card)
    if evaluator.risk(PASS) > evaluator.risk(move):
        player = SeatName(1 - view.turn)
        return say("Use %(card)s: %(player)s could win with it.", card=card, player=player)
    if 0 < len(wanted := evaluator.wanted(move)) <= _MOST_NAMED:
        return say("Use %(card)s: then %(wanted)s would make eleven.", card=card, wanted=wanted)
    melded = melded_after(view, move).bit_count()
    return say("Use %(card)s: that makes %(melded)s of 11.", card=card, melded=melded)


def _why_pass(evaluator: MoveEvaluator, card: Card) -> Words:
    legal = uses(evaluator.view)
    if not legal:
        return say("Pass: there is no way to use %(card)s.", card=card)
    if evaluator.risk(evaluator.best(legal)) > evaluator.risk(PASS):
        player = SeatName(1 - evaluator.view.turn)
        return say("Pass: a use needs a discard, which %(player)s could win with.", player=player)
    if 0 < len(wanted := evaluator.wanted(PASS)) <= _MOST_NAMED:
        return say("Pass: %(wanted)s would make eleven without %(card)s.", card=card, wanted=wanted)
    return say("Pass: using %(card)s would tie up cards, and cost you a discard.", card=card)


def _why_discard(evaluator: MoveEvaluator, move: Move) -> Words:
    view, card, legal = evaluator.view, move.cards[0], evaluator.legal_moves()
    if legal == [move]:
        return say("Discard %(card)s: it is your last card.", card=card)
    riskiest = max(legal, key=evaluator.risk)
    if evaluator.risk(riskiest) > evaluator.risk(move):
        return say(
            "Discard %(card)s: %(player)s is likelier to win with %(other_card)s.",
            card=card,
            player=SeatName(1 - view.turn),
            other_card=riskiest.cards[0],
        )
    live = view.hand | view.layout.cards | view.unseen
    if not any(meld & BIT[card] for meld in short_melds(live)):
        return say("Discard %(card)s: the cards to meld it with are gone.", card=card)
    wanted = evaluator.wanted(move)
    if 0 < len(wanted) <= _MOST_NAMED:
        return say(
            "Discard %(card)s: %(wanted)s would make eleven without it.", card=card, wanted=wanted
        )
    return say("Discard %(card)s: no card of yours is less use toward eleven.", card=card)
