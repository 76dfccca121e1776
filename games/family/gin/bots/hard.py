"""The hard bot reads the other hand, looks one draw ahead, and plays on for gin or an undercut."""

from math import prod

from games.engine.cards import Card
from games.family.gin.bots.evaluation import HandEvaluator, Plan
from games.family.gin.bots.memory import HIGHEST_VALUE, recall
from games.family.gin.bots.weights import TUNED, Weights
from games.family.gin.card_sets import BIT, VALUE, each, set_of, value_of
from games.family.gin.choices import after_taking, best_knock, decline, left_by, takeable
from games.family.gin.deadwood import loose_cards
from games.family.gin.moves import TAKE, Move, discard
from games.family.gin.seat_view import SeatView

# Only this many discards are looked into, and only if they seem within this cost of the best.
_SHORTLIST, _CLOSE = 3, 5
# The deadwood to expect of an opponent who has just begun, and of one about to knock.
_EARLY_DEADWOOD, _LATE_DEADWOOD = 40, 8


def choose(view: SeatView, seed: int, weights: Weights = TUNED) -> Move:
    if view.stage != "discard":
        top = takeable(view)
        return TAKE if top and HardBot(view, weights).wants(top) else decline(view)
    knock = best_knock(view)
    if knock and (not left_by(view, knock) or is_last_chance(view)):
        return knock
    bot = HardBot(view, weights)
    plan = bot.best_plan()
    return knock if knock and bot.urge(knock, plan) > 0 else discard(plan.card)


def is_last_chance(view: SeatView) -> bool:
    return view.turns_left <= 2


class HardBot:
    """The hard bot's judgement of one position."""

    def __init__(self, view: SeatView, weights: Weights = TUNED) -> None:
        self.view, self.weights, self.memory = view, weights, recall(view)
        self.nearness = self.memory.nearness(weights)
        self._holdings = self.memory.holdings(weights)
        returns = weights.high_card_returns / HIGHEST_VALUE
        chances = {
            card: (1 - self._holdings[card]) * (1 + returns * VALUE[card])
            for card in each(self.memory.unseen)
        }
        self._evaluator = HandEvaluator(chances, self.nearness, weights)

    def wants(self, top: Card) -> bool:
        hand = set_of(self.view.hand)
        loose = loose_cards(hand)
        now = self._evaluator.cost(hand, loose)
        plans = self._evaluator.plans(after_taking(self.view, top))
        if not all(plan.loose for plan in plans):
            return True
        best = min(plans)
        melds = not best.loose & BIT[top]
        if best.cost >= now or (not melds and value_of(best.loose) >= value_of(loose)):
            return False
        return self._gain_over_drawing(top, best) > 0

    def gain_from_taking(self, top: Card) -> float:
        """Returns how much better the top discard is than a draw. It may be negative."""
        return self._gain_over_drawing(
            top, min(self._evaluator.plans(after_taking(self.view, top)))
        )

    def best_plan(self) -> Plan:
        plans = self._evaluator.plans(self.view)
        rough = sorted((plan.cost + self.feeding_cost(plan.card), plan) for plan in plans)
        close = [plan for cost, plan in rough[:_SHORTLIST] if cost <= rough[0][0] + _CLOSE]
        return min(close, key=self._full_cost) if close[1:] else close[0]

    def loss(self, card: Card, best: Plan) -> float:
        """Returns how much worse one discard is than the best."""
        plan = next(plan for plan in self._evaluator.plans(self.view) if plan.card == card)
        return self._full_cost(plan) - self._full_cost(best)

    def urge(self, knock: Move, plan: Plan) -> float:
        """Returns how much better a knock seems than playing on. It may be negative."""
        weights, loose = self.weights, set_of(left_by(self.view, knock))
        return (
            weights.knock
            + weights.knock_late * self.nearness
            + weights.knock_per_gin_out * self._evaluator.chance_of_gin(plan.kept)
            + weights.knock_per_loose_card * loose.bit_count()
            + weights.knock_per_turn * self.memory.turns
            + weights.knock_to_win * self.expects_match(value_of(loose))
        )

    def expects_match(self, deadwood: int) -> bool:
        """Says whether a knock with this much would probably reach the target."""
        view = self.view
        target = view.standing.length.target
        theirs = _EARLY_DEADWOOD + (_LATE_DEADWOOD - _EARLY_DEADWOOD) * self.nearness
        points = (theirs - deadwood) * view.rules.multiplier(view.first_card)
        return target is not None and view.standing.totals[view.turn] + points >= target

    def feeding_cost(self, card: Card) -> float:
        held = self._holdings
        pairs = self.memory.possible_pairs(BIT[card])
        safe = prod(1 - held[pair & -pair] * held[pair & pair - 1] for pair in pairs)
        harm = self.weights.feed_late * self.nearness + self.weights.feed_point * VALUE[BIT[card]]
        return (1 - safe) * harm

    def _gain_over_drawing(self, top: Card, best: Plan) -> float:
        hand, weights = set_of(self.view.hand), self.weights
        now = self._evaluator.cost(hand, loose_cards(hand))
        favour = weights.take_to_keep if best.loose & BIT[top] else weights.take_to_meld
        return self._evaluator.cost_after_draw(hand, now) - (best.cost - favour)

    def _full_cost(self, plan: Plan) -> float:
        present = self.weights.present_early * (1 - self.nearness)
        ahead = self._evaluator.cost_after_draw(plan.kept, plan.cost)
        return present * plan.cost + (1 - present) * ahead + self.feeding_cost(plan.card)
