"""The hard bot's move, with a reason that a beginner can check against the table."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots import hard
from games.bots.arrangements import after_taking, arrangements, smallest_meld_with, way_out
from games.bots.card_sets import BIT, cards_in, melding_pairs, partners, set_of
from games.bots.evaluation import best_plan
from games.bots.memory import cards_in_play, recall
from games.rules.cards import Card, label
from games.rules.melds import SMALLEST_MELD, is_set
from games.rules.moves import Move
from games.rules.scoring import card_value, hand_value
from games.rules.seat_view import SeatView


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: SeatView, seed: int = 0) -> Hint:
    move = hard.choose(view, seed)
    return Hint(move, f"{_advice(move, view)}: {_why(move, view, seed)}.")


def points_in_words(points: int) -> str:
    return f"{points} point{'' if points == 1 else 's'}"


def meld_in_words(meld: Sequence[Card]) -> str:
    if len(meld) > SMALLEST_MELD + 1 and not is_set(meld):
        return f"{label(meld[0])} to {label(meld[-1])}"
    return " ".join(map(label, meld))


def _advice(move: Move, view: SeatView) -> str:
    match move.kind:
        case "take" if view.top_discard:
            return f"Take {label(view.top_discard)}"
        case "meld":
            return f"Meld {meld_in_words(move.cards)}"
        case "layoff":
            kind = "set" if view.melds[move.meld - 1].is_set else "run"
            return f"Lay off {label(move.cards[0])} on the {kind}"
        case "discard":
            return f"Discard {label(move.cards[0])}"
    return "Draw from the stock"


def _why(move: Move, view: SeatView, seed: int) -> str:
    if line := way_out(view):
        return "that empties your hand" if len(line) == 1 else "you can go out this turn"
    if move.kind == "discard":
        return _why_discard(move.cards[0], view, seed)
    if move.cards:
        return _why_lay(move, view)
    top = view.top_discard
    assert top is not None, "a turn always starts with a discard to take"
    if move.kind == "take":
        return _why_take(top, after_taking(view), seed)
    return f"taking {label(top)} would not let you lay any more cards"


def _why_take(top: Card, taken: SeatView, seed: int) -> str:
    if meld := smallest_meld_with(top, taken):
        return f"it makes the meld {meld_in_words(meld)}"
    if any(laid & BIT[top] for laid in arrangements(taken)):
        return "you can add it to a meld on the table"
    plan = best_plan(taken, hard.wary_plans(taken), seed)
    if near := cards_in(partners(top, taken.rules.ace) & set_of(plan.loose)):
        return f"with {label(near[0])} it is one card short of a meld"
    return f"it counts less than {label(plan.discard)}, which you can then throw"


def _why_lay(move: Move, view: SeatView) -> str:
    points = points_in_words(hand_value(move.cards, view.rules))
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.turn)
    if fewest <= SMALLEST_MELD:
        cards = "1 card" if fewest == 1 else f"{fewest} cards"
        return f"it sheds {points}, and someone is down to {cards}"
    return f"it takes {points} out of your hand"


def _why_discard(card: Card, view: SeatView, seed: int) -> str:
    if best_plan(view, hard.wary_plans(view), seed).lays:
        if view.rules.rummy_doubles:
            return "lay nothing yet, as going out all at once doubles the points"
        return "lay nothing yet, so that nobody can add to your cards"
    ace = view.rules.ace
    points = points_in_words(card_value(card, view.rules))
    if smallest_meld_with(card, view):
        return f"it takes {points} out of your hand"
    others = set_of(view.hand) ^ BIT[card]
    if not partners(card, ace) & others:
        return f"it pairs with nothing in your hand, and counts {points}"
    reachable = others | cards_in_play(recall(view))
    if not any(
        set_of(pair) & others and not set_of(pair) & ~reachable for pair in melding_pairs(card, ace)
    ):
        return "the cards that would complete its pair have been played"
    return f"it is in no meld yet, and counts {points}"
