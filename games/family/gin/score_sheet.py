"""Outcomes in brief: on the score sheet, in the settlement of a match, and in statistics."""

from collections.abc import Sequence

from games.engine.counting import Counting
from games.engine.results import Figure, ScoreMark, Settlement
from games.engine.state import MatchScore, Outcome
from games.engine.words import SeatName, Words, say
from games.family.gin.options import BIG_GIN_BONUS, HouseRules

_DEAL_BONUS, _TARGET_BONUS = 25, 100

_MARKS = {
    "gin": ScoreMark("G", say("Gin")),
    "big_gin": ScoreMark("G+", say("Big gin")),
    "undercut": ScoreMark("U", say("Undercut")),
    "void": ScoreMark("–", say("Void")),
}

FIGURES = (
    Figure("deals_won", say("Deals won"), over="deals"),
    Figure("points", say("Points for a deal won"), over="deals_won", average=True),
    Figure("gins", say("Gins")),
    Figure("undercuts", say("Undercuts made")),
    Figure("knocks_won", say("Knocks that won"), over="knocks"),
)


def mark(outcome: Outcome, rules: HouseRules) -> ScoreMark:
    return _MARKS.get(outcome.ending, ScoreMark())


def describe_outcome(outcome: Outcome, viewer: int | None) -> Words:
    if outcome.winner is None:
        return say("The deal was void")
    player = SeatName(outcome.winner)
    match outcome.ending, outcome.winner == viewer:
        case "gin", True:
            return say("You went gin")
        case "gin", False:
            return say("%(player)s went gin", player=player)
        case "big_gin", True:
            return say("You went big gin")
        case "big_gin", False:
            return say("%(player)s went big gin", player=player)
        case "undercut", True:
            return say("You won by an undercut")
        case "undercut", False:
            return say("%(player)s won by an undercut", player=player)
        case _, True:
            return say("You knocked and won")
    return say("%(player)s knocked and won", player=player)


def settlement(standing: MatchScore, rules: HouseRules) -> Settlement | None:
    """Returns the traditional settlement, or None unless somebody reached a target."""
    if standing.length.target is None or not standing.is_final:
        return None
    points = [
        total + _DEAL_BONUS * sum(outcome.winner == seat for outcome in standing.outcomes)
        for seat, total in enumerate(standing.totals)
    ]
    winner = standing.totals.index(max(standing.totals))
    points[winner] += _TARGET_BONUS
    if standing.totals[1 - winner]:
        explanation = say("Each total, with 25 for each deal won and 100 for reaching the target.")
    else:
        points[winner] *= 2
        explanation = say(
            "The total, with 25 for each deal won and 100 for reaching the target, "
            "all doubled because the loser never scored."
        )
    return Settlement(say("Traditional settlement"), explanation, tuple(points))


def counting(rules: HouseRules, standing: MatchScore) -> Counting:
    how = say(
        "The winner scores the difference in deadwood, with %(gin)s more for gin, or %(undercut)s "
        "more for an undercut.",
        gin=rules.gin_bonus,
        undercut=rules.undercut_bonus,
    )
    more = (
        (rules.big_gin, say("Big gin earns %(bonus)s instead.", bonus=BIG_GIN_BONUS)),
        (rules.spades_double, say("Double it if the first card was a spade.")),
    )
    return Counting((how, *(words for applies, words in more if applies)), scoreless=1)


def tally(outcomes: Sequence[Outcome], rules: HouseRules, seat: int) -> dict[str, int]:
    """A gin is not counted among the knocks, since it cannot lose."""
    won = [outcome.ending for outcome in outcomes if outcome.winner == seat]
    lost = [outcome.ending for outcome in outcomes if outcome.winner == 1 - seat]
    return {
        "deals_won": len(won),
        "points": sum(outcome.points[seat] for outcome in outcomes),
        "gins": won.count("gin") + won.count("big_gin"),
        "undercuts": won.count("undercut"),
        "knocks_won": won.count("knock"),
        "knocks": won.count("knock") + lost.count("undercut"),
    }
