"""Outcomes in brief: on the score sheet, and in statistics."""

from collections.abc import Sequence

from games.engine.counting import Counting
from games.engine.results import Figure, ScoreMark
from games.engine.state import MatchScore, Outcome
from games.engine.words import SeatName, Words, say
from games.family.rum500.options import HouseRules
from games.family.rum500.scoring import BLOCKED

FIGURES = (
    Figure("points", say("Average score"), "deals", average=True, unit=say("a deal")),
    Figure("best_deals", say("Deals with the best score"), over="deals"),
    Figure("went_out", say("Went out"), over="deals"),
)


def mark(outcome: Outcome, rules: HouseRules) -> ScoreMark:
    if outcome.ending == BLOCKED:
        return ScoreMark("⊘", say("blocked"))
    return ScoreMark("□", say("the stock ran out")) if outcome.winner is None else ScoreMark()


def describe_outcome(outcome: Outcome, viewer: int | None) -> Words:
    if outcome.winner is None:
        return say("blocked") if outcome.ending == BLOCKED else say("The stock ran out")
    if outcome.winner == viewer:
        return say("You went out")
    return say("%(player)s went out", player=SeatName(outcome.winner))


def counting(rules: HouseRules, standing: MatchScore) -> Counting:
    return Counting((say("Each scores the cards that they laid, less those left in their hand."),))


def tally(outcomes: Sequence[Outcome], rules: HouseRules, seat: int) -> dict[str, int]:
    return {
        "points": sum(outcome.points[seat] for outcome in outcomes),
        "best_deals": sum(outcome.points[seat] == max(outcome.points) for outcome in outcomes),
        "went_out": sum(outcome.winner == seat for outcome in outcomes),
    }
