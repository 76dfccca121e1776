"""Outcomes in brief: on the score sheet, and in statistics."""

from collections.abc import Sequence

from games.engine.counting import Counting
from games.engine.results import Figure, ScoreMark
from games.engine.state import MatchScore, Outcome
from games.engine.words import SeatName, Words, say, say_count
from games.family.conquian.options import HouseRules
from games.family.conquian.state import stake_at

FIGURES = (
    Figure("deals_won", say("Deals won"), over="deals"),
    Figure("deals_drawn", say("Deals drawn"), over="deals"),
    Figure("stakes_won", say("Wins with a carried stake"), over="deals_won"),
    Figure("points", say("Points for a deal won"), over="deals_won", average=True),
    Figure("thrown_away", say("Losses by a discard"), over="deals_lost"),
)


def mark(outcome: Outcome, rules: HouseRules) -> ScoreMark:
    return ScoreMark("–", say("Drawn")) if outcome.winner is None else ScoreMark()


def describe_outcome(outcome: Outcome, viewer: int | None) -> Words:
    if outcome.winner is None:
        return say("The deal was drawn")
    if outcome.winner == viewer:
        return say("You melded eleven")
    return say("%(player)s melded eleven", player=SeatName(outcome.winner))


def counting(rules: HouseRules, standing: MatchScore) -> Counting:
    how = say_count(
        "The winner of this deal scores %(count)s point. For a drawn deal, type 0.",
        "The winner of this deal scores %(count)s points. For a drawn deal, type 0.",
        count=stake_at(standing),
    )
    return Counting((how,), scoreless=1)


def tally(outcomes: Sequence[Outcome], rules: HouseRules, seat: int) -> dict[str, int]:
    won = [outcome.points[seat] for outcome in outcomes if outcome.winner == seat]
    lost = [outcome.ending for outcome in outcomes if outcome.winner == 1 - seat]
    return {
        "deals_won": len(won),
        "deals_lost": len(lost),
        "deals_drawn": len(outcomes) - len(won) - len(lost),
        "stakes_won": sum(points > 1 for points in won),
        "points": sum(won),
        "thrown_away": lost.count("discarded"),
    }
