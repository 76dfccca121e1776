"""Outcomes in brief: on the score sheet, and in statistics."""

from collections.abc import Sequence

from games.engine.results import Figure, ScoreMark
from games.engine.state import Outcome
from games.engine.words import SeatName, Words, say
from games.family.canasta.options import HouseRules

_BIG_DEAL = 2000
_MARKS = {
    "concealed": ScoreMark("C", say("Concealed")),
    "stock": ScoreMark("–", say("The stock ran out")),
}

FIGURES = (
    Figure("deals_won", say("Deals with the best score"), over="deals"),
    Figure("points", say("Points"), over="deals", average=True, unit=say("a deal")),
    Figure("big_deals", say("Deals of 2,000 or more")),
    Figure("outs", say("Went out"), over="deals"),
    Figure("concealed", say("Went out concealed")),
)


def mark(outcome: Outcome, rules: HouseRules) -> ScoreMark:
    return _MARKS.get(outcome.ending, ScoreMark())


def describe_outcome(outcome: Outcome, viewer: int | None) -> Words:
    if outcome.winner is None:
        return say("The stock ran out")
    player = SeatName(outcome.winner)
    match outcome.ending, outcome.winner == viewer:
        case "concealed", True:
            return say("You went out concealed")
        case "concealed", False:
            return say("%(player)s went out concealed", player=player)
        case _, True:
            return say("You went out")
    return say("%(player)s went out", player=player)


def tally(outcomes: Sequence[Outcome], rules: HouseRules, seat: int) -> dict[str, int]:
    """Counts the side's points, which may be negative, and the player's own goings out."""
    outs = [outcome.ending for outcome in outcomes if outcome.winner == seat]
    return {
        "deals_won": sum(outcome.points[seat] == max(outcome.points) for outcome in outcomes),
        "points": sum(outcome.points[seat] for outcome in outcomes),
        "big_deals": sum(outcome.points[seat] >= _BIG_DEAL for outcome in outcomes),
        "outs": len(outs),
        "concealed": outs.count("concealed"),
    }
