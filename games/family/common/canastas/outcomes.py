"""What the games' score sheets and statistics have in common."""

from collections.abc import Iterable, Sequence

from games.engine.counting import Counting
from games.engine.results import Figure, ScoreMark
from games.engine.state import Outcome
from games.engine.words import SeatName, Words, say

STOCK_RAN_OUT = ScoreMark("–", say("The stock ran out"))

DEALS_WON = Figure("deals_won", say("Deals with the best score"), over="deals")
POINTS = Figure("points", say("Points"), over="deals", average=True, unit=say("a deal"))
OUTS = Figure("outs", say("Went out"), over="deals")


def who_went_out(outcome: Outcome, viewer: int | None) -> Words:
    if outcome.winner is None:
        return say("The stock ran out")
    if outcome.winner == viewer:
        return say("You went out")
    return say("%(player)s went out", player=SeatName(outcome.winner))


def counts(outcomes: Sequence[Outcome], seat: int, big_deal: int) -> dict[str, int]:
    """Counts the side's points, which may be negative, and the player's own goings out."""
    return {
        "deals_won": sum(outcome.points[seat] == max(outcome.points) for outcome in outcomes),
        "points": sum(outcome.points[seat] for outcome in outcomes),
        "big_deals": sum(outcome.points[seat] >= big_deal for outcome in outcomes),
        "outs": sum(outcome.winner == seat for outcome in outcomes),
    }


def counting(minimums: Iterable[int]) -> Counting:
    """Says how a side counts a deal, given the least that each seat's first meld must be."""
    return Counting(
        (say("Each side scores its bonuses and the cards that it melded, less those left over."),),
        notes=tuple(say("First meld: %(least)s", least=least) for least in minimums),
    )
