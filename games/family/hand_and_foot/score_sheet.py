"""Outcomes in brief: on the score sheet, and in statistics."""

from collections.abc import Sequence

from games.engine.counting import Counting
from games.engine.results import Figure, ScoreMark
from games.engine.state import MatchScore, Outcome
from games.engine.words import say
from games.family.common.canastas import outcomes as shared
from games.family.hand_and_foot.deal_rules import terms_of
from games.family.hand_and_foot.options import HouseRules

_BIG_DEAL = 4000

FIGURES = (
    shared.DEALS_WON,
    shared.POINTS,
    Figure("big_deals", say("Deals of 4,000 or more")),
    shared.OUTS,
)


def mark(outcome: Outcome, rules: HouseRules) -> ScoreMark:
    return shared.STOCK_RAN_OUT if outcome.winner is None else ScoreMark()


def counting(rules: HouseRules, standing: MatchScore) -> Counting:
    players, number = len(standing.totals), len(standing.outcomes) + 1
    return shared.counting([terms_of(rules, players).minimum(number)] * players)


def tally(outcomes: Sequence[Outcome], rules: HouseRules, seat: int) -> dict[str, int]:
    return shared.counts(outcomes, seat, _BIG_DEAL)
