"""The hard bot's move, with a reason that a beginner can check against the table."""

from collections.abc import Sequence

from games.engine.advice import Hint
from games.engine.board import DISCARD, STOCK, Place, meld_place
from games.engine.cards import Card
from games.engine.melds import SMALLEST_MELD, is_set
from games.engine.words import Value, Words, say, say_count
from games.family.rummy.bots import hard
from games.family.rummy.bots.arrangements import (
    after_taking,
    arrangements,
    smallest_meld_with,
    way_out,
)
from games.family.rummy.bots.card_sets import BIT, cards_in, melding_pairs, partners, set_of
from games.family.rummy.bots.evaluation import best_plan
from games.family.rummy.bots.memory import cards_in_play, recall
from games.family.rummy.moves import Move
from games.family.rummy.places import MELD_BUTTON, THROW_BUTTON
from games.family.rummy.scoring import card_value, hand_value
from games.family.rummy.seat_view import SeatView

_PLACES = {"draw": STOCK, "take": DISCARD, "meld": MELD_BUTTON, "discard": THROW_BUTTON}

# Each reason for laying: as a new meld, on a set, and on a run.
_EMPTIES = (
    say("Meld %(cards)s: that empties your hand."),
    say("Lay off %(cards)s on the set: that empties your hand."),
    say("Lay off %(cards)s on the run: that empties your hand."),
)
_LEADS_OUT = (
    say("Meld %(cards)s: you can go out this turn."),
    say("Lay off %(cards)s on the set: you can go out this turn."),
    say("Lay off %(cards)s on the run: you can go out this turn."),
)
_TAKES_POINTS = (
    say("Meld %(cards)s: it takes %(points)s out of your hand."),
    say("Lay off %(cards)s on the set: it takes %(points)s out of your hand."),
    say("Lay off %(cards)s on the run: it takes %(points)s out of your hand."),
)
_SHEDS = (
    say("Meld %(cards)s: it sheds %(points)s, and someone is down to %(fewest)s."),
    say("Lay off %(cards)s on the set: it sheds %(points)s, and someone is down to %(fewest)s."),
    say("Lay off %(cards)s on the run: it sheds %(points)s, and someone is down to %(fewest)s."),
)


def hint(view: SeatView, seed: int) -> Hint:
    move = hard.choose(view, seed)
    if move.kind == "discard":
        reason = _why_discard(move.cards[0], view, seed)
    elif move.cards:
        reason = _why_lay(move, view)
    else:
        reason = _why_pick(move, view, seed)
    return Hint(str(move), reason, move.cards, place_of(move))


def place_of(move: Move) -> Place:
    return meld_place(move.meld) if move.meld else _PLACES[move.kind]


def meld_name(meld: Sequence[Card]) -> Value:
    if len(meld) > SMALLEST_MELD + 1 and not is_set(meld):
        return say("%(first_card)s to %(last_card)s", first_card=meld[0], last_card=meld[-1])
    return tuple(meld)


def _why_pick(move: Move, view: SeatView, seed: int) -> Words:
    top = view.top_discard
    assert top is not None, "a turn always starts with a discard to take"
    if move.kind == "draw":
        return say(
            "Draw from the stock: taking %(card)s would not let you lay any more cards.", card=top
        )
    if way_out(view):
        return say("Take %(card)s: you can go out this turn.", card=top)
    taken = after_taking(view)
    if meld := smallest_meld_with(top, taken):
        return say("Take %(card)s: it makes the meld %(meld)s.", card=top, meld=meld_name(meld))
    if any(laid & BIT[top] for laid in arrangements(taken)):
        return say("Take %(card)s: you can add it to a meld on the table.", card=top)
    plan = best_plan(taken, hard.wary_plans(taken), seed)
    if near := cards_in(partners(top, taken.rules.ace) & set_of(plan.loose)):
        return say(
            "Take %(card)s: with %(held_card)s it is one card short of a meld.",
            card=top,
            held_card=near[0],
        )
    return say(
        "Take %(card)s: it counts less than %(held_card)s, which you can then throw.",
        card=top,
        held_card=plan.discard,
    )


def _why_lay(move: Move, view: SeatView) -> Words:
    where = 0 if move.kind == "meld" else 1 if is_set(view.melds[move.meld - 1].cards) else 2
    cards = meld_name(move.cards)
    if line := way_out(view):
        return (_EMPTIES if len(line) == 1 else _LEADS_OUT)[where].filled(cards=cards)
    value = hand_value(move.cards, view.rules)
    points = say_count("%(count)s point", "%(count)s points", count=value)
    size = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.turn)
    if size <= SMALLEST_MELD:
        fewest = say_count("%(count)s card", "%(count)s cards", count=size)
        return _SHEDS[where].filled(cards=cards, points=points, fewest=fewest)
    return _TAKES_POINTS[where].filled(cards=cards, points=points)


def _why_discard(card: Card, view: SeatView, seed: int) -> Words:
    if len(view.hand) == 1:
        return say("Discard %(card)s: that empties your hand.", card=card)
    if best_plan(view, hard.wary_plans(view), seed).lays:
        if view.rules.rummy_doubles:
            return say(
                "Discard %(card)s: lay nothing yet, as going out all at once doubles the points.",
                card=card,
            )
        return say(
            "Discard %(card)s: lay nothing yet, so that nobody can add to your cards.", card=card
        )
    ace, points = view.rules.ace, card_value(card, view.rules)
    if smallest_meld_with(card, view):
        return say_count(
            "Discard %(card)s: it takes %(count)s point out of your hand.",
            "Discard %(card)s: it takes %(count)s points out of your hand.",
            count=points,
            card=card,
        )
    others = set_of(view.hand) ^ BIT[card]
    if not partners(card, ace) & others:
        return say_count(
            "Discard %(card)s: it pairs with nothing in your hand, and counts %(count)s point.",
            "Discard %(card)s: it pairs with nothing in your hand, and counts %(count)s points.",
            count=points,
            card=card,
        )
    reachable = others | cards_in_play(recall(view))
    if not any(
        set_of(pair) & others and not set_of(pair) & ~reachable for pair in melding_pairs(card, ace)
    ):
        return say(
            "Discard %(card)s: the cards that would complete its pair have been played.", card=card
        )
    return say_count(
        "Discard %(card)s: it is in no meld yet, and counts %(count)s point.",
        "Discard %(card)s: it is in no meld yet, and counts %(count)s points.",
        count=points,
        card=card,
    )
