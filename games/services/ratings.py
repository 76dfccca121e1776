"""Updates ratings by the Plackett-Luce model, which takes any number of sides and ties."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import TypeAlias

from openskill.models import PlackettLuce

from games.engine.scoring import seats_by_side
from games.models import PROVISIONAL_MATCHES, Rating, RatingChange
from games.models.table import Table

Strength: TypeAlias = tuple[float, float]  # Mu and sigma.

_STARTING_POINTS = 1500
_POINTS_PER_MU = 25

_model = PlackettLuce()


def rate(table: Table, ranking: Sequence[int]) -> None:
    # In order of user, so that matches which end together cannot deadlock.
    user_ids = sorted(player.user_id for player in table.players if player.user_id is not None)
    rows = {user_id: _locked_rating(user_id, table.game.key) for user_id in user_ids}
    # A deleted player still counts as an opponent, at a newcomer's strength.
    ratings = [rows[player.user_id] if player.user_id else None for player in table.players]
    strengths = [(r.mu, r.sigma) if r else (_model.mu, _model.sigma) for r in ratings]
    results = _by_side(strengths, ranking, table.sides)
    for player, rating, (mu, sigma) in zip(table.players, ratings, results, strict=True):
        if rating is None:
            continue
        before = rating.points
        rating.mu, rating.sigma = mu, sigma
        rating.points = round(_STARTING_POINTS + _POINTS_PER_MU * (mu - _model.mu))
        rating.matches += 1
        rating.provisional = rating.matches < PROVISIONAL_MATCHES
        rating.save()
        RatingChange.objects.create(
            seat_id=player.seat_id, rating=rating, before=before, after=rating.points
        )


def _by_side(
    strengths: Sequence[Strength], ranking: Sequence[int], sides: Sequence[int]
) -> list[Strength]:
    """A side has its best place. A partner who left it is rated as if it had come last.

    As a side of one they would be expected to lose, so that leaving would cost next to nothing.
    """
    seated = seats_by_side(sides)
    teams = [[strengths[seat] for seat in seats] for seats in seated]
    places = [min(ranking[seat] for seat in seats) for seats in seated]
    as_played = _after_match(teams, places)
    results = []
    for seat, side in enumerate(sides):
        rated = as_played
        if ranking[seat] != places[side]:
            rated = _after_match(teams, [*places[:side], len(sides) + 1, *places[side + 1 :]])
        results.append(rated[side][seated[side].index(seat)])
    return results


def _after_match(
    teams: Sequence[Sequence[Strength]], ranking: Sequence[int]
) -> list[list[Strength]]:
    """Sides that tie take each of their places in turn, and get the mean.

    Given the tie itself, openskill divides their gain, so that two firsts gain less than a third.
    """
    outcomes = []
    for turn in range(math.lcm(*map(ranking.count, ranking))):
        ranks = [
            10.0 * place + (ranking[:side].count(place) + turn) % ranking.count(place)
            for side, place in enumerate(ranking)
        ]
        before = [[_model.rating(*each) for each in team] for team in teams]
        outcomes.append(_model.rate(before, ranks=ranks))
    return [
        [
            (fmean(each.mu for each in player), fmean(each.sigma for each in player))
            for player in zip(*team, strict=True)
        ]
        for team in zip(*outcomes, strict=True)
    ]


def _locked_rating(user_id: int, game: str) -> Rating:
    newcomer = {"mu": _model.mu, "sigma": _model.sigma, "points": _STARTING_POINTS}
    ratings = Rating.objects.select_for_update()
    return ratings.get_or_create(user_id=user_id, game=game, defaults=newcomer)[0]
