"""The wary bot reads the other hands, avoids feeding them, and holds melds back while that pays."""

from collections.abc import Collection, Mapping

from games.engine.cards import Card
from games.engine.melds import SMALLEST_MELD
from games.family.rummy.moves import DRAW, TAKE, Move
from games.family.rummy.scoring import card_value, hand_value
from games.family.rummy.seat_view import SeatView
from games.family.rummy.state import IDLE_TURNS_TO_BLOCK
from tuning.rummy_wary.arrangements import after_taking, fitting_cards, way_out
from tuning.rummy_wary.card_sets import BIT, cards_in, partners, set_of
from tuning.rummy_wary.evaluation import (
    Plan,
    best_plan,
    chance_of_pairs,
    lays_more_with,
    plans,
)
from tuning.rummy_wary.memory import Memory, cards_in_play, likely_hands, recall
from tuning.rummy_wary.weights import HARD, HELD_CARD_STAYS, MATCH_POINT_STAKES, Wariness


def choose(view: SeatView, seed: int) -> Move:
    if line := way_out(view):
        return line[0]
    if not view.has_drawn and view.top_discard:
        return TAKE if _is_worth_taking(view.top_discard, after_taking(view), seed) else DRAW
    plan = best_plan(view, wary_plans(view), seed)
    return plan.lays[0] if plan.lays and not _holds_back(plan, view) else plan.throw


def wary_plans(view: SeatView) -> dict[Card, Plan]:
    """Returns a plan for each discard, priced for the other hands as well as for mine."""
    weights, wariness = HARD[len(view.hand_sizes)]
    memory = recall(view)
    hands = likely_hands(view, memory, wariness)
    live = _live_cards(view, memory, hands.values())
    point_cost = weights.point + wariness.point_in_danger * _danger(view, memory, wariness)
    gifts = _gifts(view, hands[next_seat(view)], wariness)
    return {
        card: plan._replace(cost=plan.cost + gifts[card])
        for card, plan in plans(view, live, weights, point_cost).items()
    }


def next_seat(view: SeatView) -> int:
    return (view.turn + 1) % len(view.hand_sizes)


def has_laid(view: SeatView) -> bool:
    """Says whether I have laid a card, so that only going out in this turn could be a rummy."""
    return view.turn in view.laid_earlier or view.laid_now


def _may_be_blocked(view: SeatView) -> bool:
    """Says whether the deal can be blocked before my next turn."""
    players = len(view.hand_sizes)
    return view.idle_turns + players >= IDLE_TURNS_TO_BLOCK or (
        view.rules.stock == "block" and view.stock_size < players
    )


def _is_worth_taking(top: Card, taken: SeatView, seed: int) -> bool:
    options = wary_plans(taken)
    if lays_more_with(top, options):
        return True
    plan = best_plan(taken, options, seed)
    pairs_up = partners(top, taken.rules.ace) & set_of(plan.loose)
    is_cheaper = card_value(top, taken.rules) < card_value(plan.discard, taken.rules)
    _, wariness = HARD[len(taken.hand_sizes)]
    return bool(pairs_up or is_cheaper) and options[top].cost - plan.cost > wariness.worth_of_draw


def _live_cards(
    view: SeatView, memory: Memory, hands: Collection[Mapping[Card, float]]
) -> dict[Card, float]:
    """Returns how likely each card is to come, where 1 is a card known to be in the stock."""
    live = {
        card: 1 - HELD_CARD_STAYS * min(1, sum(hand.get(card, 0) for hand in hands))
        for card in cards_in(cards_in_play(memory))
    }
    if view.rules.stock != "block":
        # The pile comes round again, and soon at a full table.
        rounds_left = view.stock_size / len(view.hand_sizes)
        pile = cards_in(memory.pile & ~set_of(view.hand))
        live |= dict.fromkeys(pile, 1 / (1 + rounds_left))
    return live


def _gifts(
    view: SeatView, next_hand: Mapping[Card, float], wariness: Wariness
) -> dict[Card, float]:
    """Returns what throwing each card would cost by helping the next player."""
    size = view.hand_sizes[next_seat(view)]
    stakes = wariness.feeding_last_meld if size <= SMALLEST_MELD else wariness.feeding_meld
    fitting = fitting_cards(view)
    # A hand of one card holds no pair.
    return {
        card: stakes
        if BIT[card] & fitting
        else stakes * min(size - 1, 1, chance_of_pairs(card, next_hand, view))
        for card in view.hand
    }


def _danger(view: SeatView, memory: Memory, wariness: Wariness) -> float:
    """Returns a measure of the chance that the deal ends before my next turn."""
    danger = float(_may_be_blocked(view))
    for seat, taken in memory.taken.items():
        # A long hand may hide melds too. A card taken and kept is as telling as four turns.
        hidden = wariness.long_hand * (memory.turns[seat] / 4 + taken.bit_count())
        danger += wariness.short_hand.get(view.hand_sizes[seat], hidden)
    return danger


def _holds_back(plan: Plan, view: SeatView) -> bool:
    if has_laid(view) or _may_be_blocked(view):
        return False
    _, wariness = HARD[len(view.hand_sizes)]
    gain = wariness.worth_of_secrecy
    if view.rules.rummy_doubles:
        gain += wariness.worth_of_rummy / (1 + wariness.rummy_fades * len(plan.loose))
    meld_points = hand_value((card for move in plan.lays for card in move.cards), view.rules)
    loss = _danger(view, recall(view), wariness) * meld_points
    if 0 < _points_to_spare(view) - hand_value(plan.loose, view.rules) <= meld_points:
        loss *= MATCH_POINT_STAKES
    return loss <= gain


def _points_to_spare(view: SeatView) -> int:
    """Returns the points in my hand that would end the match if I were caught; 0 with no target."""
    length, totals, _ = view.standing
    if length.target is None:
        return 0
    if view.rules.scoring == "penalty":
        return length.target - totals[view.turn]
    return length.target - max(total for seat, total in enumerate(totals) if seat != view.turn)
