"""What a drawn deal would be worth at the present score, since it raises the next one's stake."""

from functools import cache, partial

from games.family.conquian.seat_view import SeatView

_DRAWN = 0.2  # About this share of deals is drawn.
_FAR = 8  # With more points or deals than this to go, a draw favours nobody.


def draw_worth(view: SeatView) -> float:
    """Returns 1 if a draw is as good as a win for the seat on turn, and -1 if as bad as a loss."""
    length, totals, outcomes = view.standing
    mine, theirs, stake = totals[view.turn], totals[1 - view.turn], view.stake
    if length.target is not None:
        chance = partial(_to_target, length.target - mine, length.target - theirs)
        to_go = length.target - min(mine, theirs)
    else:
        to_go = (length.deals or 0) - len(outcomes)
        chance = partial(_over_deals, to_go - 1, mine - theirs)
    if to_go > _FAR:
        return 0
    won, lost, drawn = chance(stake, 1), chance(-stake, 1), chance(0, stake + 1)
    return max(-1, min(1, (2 * drawn - won - lost) / (won - lost))) if won > lost else 0


@cache
def _to_target(my_need: int, their_need: int, points: int, stake: int) -> float:
    """Returns my chance of the match against an equal, once I have won or lost some points."""
    my_need, their_need = my_need - max(points, 0), their_need + min(points, 0)
    if min(my_need, their_need) <= 0:
        return my_need <= 0
    if stake >= max(my_need, their_need):
        return 1 / 2
    return _after_a_deal(partial(_to_target, my_need, their_need), stake)


@cache
def _over_deals(deals: int, lead: int, points: int, stake: int) -> float:
    lead += points
    if deals <= 0:
        return (lead > 0) + (lead == 0) / 2
    return _after_a_deal(partial(_over_deals, deals - 1, lead), stake)


def _after_a_deal(chance: partial[float], stake: int) -> float:
    return (1 - _DRAWN) * (chance(stake, 1) + chance(-stake, 1)) / 2 + _DRAWN * chance(0, stake + 1)
