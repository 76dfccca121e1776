"""Outcomes in brief: on the score sheet, and in statistics."""

from collections.abc import Sequence

from games.engine.counting import Counting
from games.engine.results import Figure, ScoreMark
from games.engine.state import MatchScore, Outcome
from games.engine.words import SeatName, Words, say
from games.family.rummy.options import HouseRules
from games.family.rummy.scoring import BLOCKED, RUMMY, is_doubled, lowest_wins

DOUBLED = "×2"
CALLS = {RUMMY: say("Rummy!")}

FIGURES = (
    Figure("deals_won", say("Deals won"), over="deals"),
    Figure("rummies", say("Rummies")),
    Figure("penalty", say("Average penalty"), "penalty_deals", average=True, unit=say("a deal")),
)


def mark(outcome: Outcome, rules: HouseRules) -> ScoreMark:
    if outcome.ending == BLOCKED:
        return ScoreMark("⊘", say("blocked"))
    cell = say("out") if lowest_wins(rules) else None
    if is_doubled(outcome.ending, rules):
        return ScoreMark(DOUBLED, say("doubled"), cell)
    return ScoreMark(winner_cell=cell)


def describe_outcome(outcome: Outcome, viewer: int | None) -> Words:
    if outcome.winner is None:
        return say("blocked")
    if outcome.winner == viewer:
        return say("You went rummy") if outcome.ending == RUMMY else say("You went out")
    if outcome.ending == RUMMY:
        return say("%(player)s went rummy", player=SeatName(outcome.winner))
    return say("%(player)s went out", player=SeatName(outcome.winner))


def counting(rules: HouseRules, standing: MatchScore) -> Counting:
    doubling = (say("Double it if someone went rummy."),) if rules.rummy_doubles else ()
    if lowest_wins(rules):
        return Counting((say("Each scores the cards left in their hand."), *doubling), scoreless=1)
    how = say("Whoever went out scores the cards left in the others’ hands.")
    return Counting((how, *doubling), scoreless=len(standing.totals) - 1)


def tally(outcomes: Sequence[Outcome], rules: HouseRules, seat: int) -> dict[str, int]:
    won = [outcome for outcome in outcomes if outcome.winner == seat]
    penalties = [outcome.points[seat] for outcome in outcomes] if lowest_wins(rules) else []
    return {
        "deals_won": len(won),
        "rummies": sum(outcome.ending == RUMMY for outcome in won),
        "penalty_deals": len(penalties),
        "penalty": sum(penalties),
    }
