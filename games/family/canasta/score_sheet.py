"""Outcomes in brief: on the score sheet, and in statistics."""

from collections.abc import Sequence

from games.engine.counting import Counting
from games.engine.results import Figure, ScoreMark
from games.engine.state import MatchScore, Outcome
from games.engine.words import SeatName, Words, say
from games.family.canasta.options import HouseRules
from games.family.common.canastas import outcomes as shared

_BIG_DEAL = 2000
_MARKS = {
    "concealed": ScoreMark("C", say("Concealed")),
    "stock": shared.STOCK_RAN_OUT,
}

FIGURES = (
    shared.DEALS_WON,
    shared.POINTS,
    Figure("big_deals", say("Deals of 2,000 or more")),
    shared.OUTS,
    Figure("concealed", say("Went out concealed")),
)


def mark(outcome: Outcome, rules: HouseRules) -> ScoreMark:
    return _MARKS.get(outcome.ending, ScoreMark())


def describe_outcome(outcome: Outcome, viewer: int | None) -> Words:
    if outcome.winner is None or outcome.ending != "concealed":
        return shared.who_went_out(outcome, viewer)
    if outcome.winner == viewer:
        return say("You went out concealed")
    return say("%(player)s went out concealed", player=SeatName(outcome.winner))


def counting(rules: HouseRules, standing: MatchScore) -> Counting:
    return shared.counting(map(rules.variant.minimum, standing.totals))


def tally(outcomes: Sequence[Outcome], rules: HouseRules, seat: int) -> dict[str, int]:
    concealed = sum(each.winner == seat and each.ending == "concealed" for each in outcomes)
    return shared.counts(outcomes, seat, _BIG_DEAL) | {"concealed": concealed}
