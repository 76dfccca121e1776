"""Ratings, by the Plackett-Luce model, which takes any number of players and ties."""

import math
from collections.abc import Sequence
from statistics import fmean

from openskill.models import PlackettLuce

from games.models import PROVISIONAL_MATCHES, Rating, RatingChange
from games.table import Table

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
    results = _after_match(strengths, ranking)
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


def _after_match(
    strengths: Sequence[tuple[float, float]], ranking: Sequence[int]
) -> list[tuple[float, float]]:
    """Players who tie take each of their places in turn, and get the mean.

    Given the tie itself, openskill divides their gain, so that two firsts gain less than a third.
    """
    outcomes = []
    for turn in range(math.lcm(*map(ranking.count, ranking))):
        ranks = [
            10.0 * place + (ranking[:seat].count(place) + turn) % ranking.count(place)
            for seat, place in enumerate(ranking)
        ]
        outcomes.append(_model.rate([[_model.rating(*each)] for each in strengths], ranks=ranks))
    return [
        (fmean(team[0].mu for team in teams), fmean(team[0].sigma for team in teams))
        for teams in zip(*outcomes, strict=True)
    ]


def _locked_rating(user_id: int, game: str) -> Rating:
    newcomer = {"mu": _model.mu, "sigma": _model.sigma, "points": _STARTING_POINTS}
    ratings = Rating.objects.select_for_update()
    return ratings.get_or_create(user_id=user_id, game=game, defaults=newcomer)[0]
