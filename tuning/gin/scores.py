"""What many knocks score, and what those points are worth in a match."""

from functools import cache

import numpy as np

from games.family.gin.bots.features import FAR, Stakes
from games.family.gin.card_sets import in_runs, neighbours, set_ranks
from games.family.gin.options import USUAL_LIMIT, HouseRules
from tuning.gin import arrays
from tuning.gin.arrays import Many

_MODERN, _CLASSIC = HouseRules(), HouseRules(bonuses="classic")
_OTHER_RULES = 0.1  # The share of deals with a lower limit, and the share with classic bonuses.
_OPENINGS = 0.3  # The share of seats that have yet to score.
_USUAL_WIN = 35
_LONGEST_LAY_OFF = 3


def random_stakes(count: int, chance: np.random.Generator) -> Stakes:
    """Returns seat 0's stakes in each deal."""

    def sometimes(share: float, then: Many, otherwise: Many) -> Many:
        return np.where(chance.random(count) < share, then, otherwise)

    limits = np.maximum(chance.integers(-3, USUAL_LIMIT, count), 0)
    return Stakes(
        sometimes(_OTHER_RULES, limits, USUAL_LIMIT),
        sometimes(_OTHER_RULES, _CLASSIC.undercut_bonus, _MODERN.undercut_bonus),
        sometimes(_OPENINGS, FAR, chance.integers(1, FAR, count)),
        sometimes(_OPENINGS, FAR, chance.integers(1, FAR, count)),
    )


def of_knock(hand: Many, theirs: Many, stakes: Stakes) -> Many:
    """Returns the knocker's points, or less the other's. No meld is broken up for a lay-off."""
    mine, left = arrays.loose(hand), arrays.loose(theirs)
    melded = hand ^ mine
    runs = in_runs(melded)
    for _ in range(_LONGEST_LAY_OFF):
        runs |= neighbours(runs) & left
    lead = arrays.value(left & ~runs & ~set_ranks(melded)).astype(int) - arrays.value(mine)
    return np.where(mine, lead - (lead <= 0) * stakes.undercut_bonus, of_gin(theirs, stakes))


def of_gin(theirs: Many, stakes: Stakes) -> Many:
    is_modern = stakes.undercut_bonus == _MODERN.undercut_bonus
    bonus = np.where(is_modern, _MODERN.gin_bonus, _CLASSIC.gin_bonus)
    return bonus + arrays.value(arrays.loose(theirs))


def worth(points: Many, stakes: Stakes) -> Many:
    """Returns the change in the chance of the match, scaled so that it is about the points."""

    def chance_after(points: Many) -> Many:
        mine, theirs = (
            stakes.my_need - np.maximum(points, 0),
            stakes.their_need + np.minimum(points, 0),
        )
        return _chances_of_match()[np.maximum(mine, 0), np.maximum(theirs, 0)]

    swing = (chance_after(_USUAL_WIN) - chance_after(-_USUAL_WIN)) / 2
    return _USUAL_WIN * (chance_after(points) - chance_after(0)) / swing


@cache
def _chances_of_match() -> Many:
    """By the points that each of two equal players needs. Wins near the usual are the likeliest."""
    wins = np.arange(1, 2 * _USUAL_WIN)
    shares = 1.5 * _USUAL_WIN - abs(wins - _USUAL_WIN)
    shares /= 2 * shares.sum()
    chances = np.zeros((FAR + 1, FAR + 1))
    chances[0] = 1
    for mine in range(1, FAR + 1):
        for theirs in range(1, FAR + 1):
            won = chances[np.maximum(mine - wins, 0), theirs]
            lost = chances[mine, np.maximum(theirs - wins, 0)]
            chances[mine, theirs] = shares @ (won + lost)
    return chances
