"""Finds the best way to share the last cards of a hand out among a side's sets."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from games.engine.melds import SMALLEST_MELD
from games.family.canasta.variants import BONUSES
from games.family.common.canastas.cards import RANK_VALUE, THREE
from games.family.common.canastas.melds import CANASTA_SIZE

Counts: TypeAlias = tuple[int, int]  # Naturals, and wilds.
Shares: TypeAlias = tuple[Counts, ...]  # What each set of a rank gains: the laid ones, then new.


class Rank(NamedTuple):
    rank: str
    laid: tuple[Counts, ...]  # Its sets, in the order begun.
    held: int
    doubtful: int  # Of those held, how many might yet go in sequences instead.


class Goal(NamedTuple):
    canastas: int  # How many canastas the sets must make.
    dearest: int  # The most that the one card left over may count. With 0, none may be.
    most_wilds: int
    second_sets: bool


@lru_cache(maxsize=4096)
def share_out(
    ranks: tuple[Rank, ...], wilds: tuple[int, ...], goal: Goal
) -> tuple[Shares, ...] | None:
    """Returns each rank's shares, with the largest bonus. `wilds` are their values, the dearest
    first.
    """
    # The key is the wilds used, the canastas made, and whether a card is left over.
    best: dict[tuple[int, int, bool], tuple[int, tuple[Shares, ...]]] = {(0, 0, False): (0, ())}
    for rank in ranks:
        before, best = best, {}
        for (used, made, left), (points, shares) in before.items():
            for (more, canastas, leaves), (gain, share) in _choices(rank, goal).items():
                key = (used + more, min(made + canastas, goal.canastas), left or leaves)
                if key[0] > len(wilds) or (left and leaves):
                    continue
                if key not in best or points + gain > best[key][0]:
                    best[key] = (points + gain, (*shares, share))
    found = [
        (points - sum(wilds[used:]), shares)
        for (used, made, left), (points, shares) in best.items()
        if made == goal.canastas
        and len(wilds[used:]) + left <= 1
        and sum(wilds[used:]) <= goal.dearest
    ]
    return max(found)[1] if found else None


@lru_cache(maxsize=4096)
def _choices(rank: Rank, goal: Goal) -> dict[tuple[int, int, bool], tuple[int, Shares]]:
    value, choices = RANK_VALUE[rank.rank], {}
    most = 0 if rank.rank == THREE else goal.most_wilds
    for leaves in (False, True)[: 1 + (value <= goal.dearest)]:
        for held in range(max(0, rank.held - rank.doubtful - leaves), rank.held - leaves + 1):
            for key, (bonus, shares) in _filled(rank.laid, held, most, goal.second_sets).items():
                choices[*key, leaves] = (bonus - value * leaves, shares)
    return choices


@cache
def _filled(
    laid: tuple[Counts, ...], held: int, most_wilds: int, second_sets: bool
) -> dict[tuple[int, int], tuple[int, Shares]]:
    """Returns the best way to lay all these naturals, for each count of wilds used and canastas."""
    if not laid and not held:
        return {(0, 0): (0, ())}
    (naturals, wilds), *later = laid or ((0, 0),)
    found: dict[tuple[int, int], tuple[int, Shares]] = {}
    for count, wild in product(range(held, -1, -1), range(most_wilds - wilds + 1)):
        size = naturals + count + wilds + wild
        is_canasta = size >= CANASTA_SIZE
        if naturals + count < 2 or size < SMALLEST_MELD:
            continue
        if count < held and not (is_canasta and second_sets):
            continue
        bonus = is_canasta * BONUSES["mixed" if wilds + wild else "natural"]
        rest = _filled(tuple(later), held - count, most_wilds, second_sets)
        for (used, made), (more, shares) in rest.items():
            key = (used + wild, made + is_canasta)
            if key not in found or bonus + more > found[key][0]:
                found[key] = (bonus + more, ((count, wild), *shares))
    return found
