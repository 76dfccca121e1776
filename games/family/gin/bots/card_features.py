"""What the hard bot notices about one card, to tell if it will come, or if the other wants it."""

from games.family.common.network import Network
from games.family.gin.bots.arithmetic import PLAIN, Arithmetic
from games.family.gin.bots.memory import Memory
from games.family.gin.card_sets import (
    CardSet,
    in_runs,
    melding_with,
    neighbours,
    of_ranks,
    paired_ranks,
    same_rank,
    set_ranks,
)

_RANK_BANDS = {ranks: of_ranks(ranks) for ranks in ("A", "A2", "A234", "A23456", "TJQK", "K")}


def groups(memory: Memory) -> dict[str, CardSet]:
    """Returns groups of cards. Being in one or not is a feature of a card."""
    taken, shown = memory.taken, memory.shown
    possible, refused = memory.unseen | taken, memory.thrown | memory.passed
    lately = memory.last_thrown | memory.thrown_before | memory.last_passed
    # They are unlikely to hold a pair that would have melded a card that they refused.
    likely = taken | possible & ~(neighbours(refused) & neighbours(possible))
    for_runs = taken & in_runs(possible)
    for_sets = taken & set_ranks(possible) & ~same_rank(refused)
    return {
        **{f"rank in {ranks}": cards for ranks, cards in _RANK_BANDS.items()},
        "could top a run": possible << 1 & possible << 2,
        "could fill a run": possible << 1 & possible >> 1,
        "could start a run": possible >> 1 & possible >> 2,
        "could top a likely run": likely << 1 & likely << 2,
        "could fill a likely run": likely << 1 & likely >> 1,
        "could start a likely run": likely >> 1 & likely >> 2,
        "could lengthen a run": neighbours(in_runs(possible)),
        "two of its rank are possible": paired_ranks(possible),
        "three of its rank are possible": set_ranks(possible),
        "none of its rank is gone": ~same_rank(~possible),
        "its rank was thrown": same_rank(memory.thrown),
        "its rank was passed": same_rank(memory.passed),
        "its rank was refused lately": same_rank(lately),
        "its rank was thrown last": same_rank(memory.last_thrown),
        "beside one thrown": neighbours(memory.thrown),
        "beside one passed": neighbours(memory.passed),
        "beside one refused lately": neighbours(lately),
        "two from one thrown": _two_from(memory.thrown),
        "two from one passed": _two_from(memory.passed),
        "its rank was taken": same_rank(taken),
        "its rank was taken, perhaps for a set": same_rank(for_sets),
        "its rank was taken, and not for a run": same_rank(taken & ~for_runs),
        "beside one taken, perhaps for a run": neighbours(for_runs),
        "beside one taken, and not for a set": neighbours(for_runs & ~for_sets),
        "two from one taken, perhaps for a run": neighbours(neighbours(for_runs) & possible),
        "two from one taken, and not for a set": neighbours(
            neighbours(for_runs & ~for_sets) & possible
        ),
        "melds with two taken": melding_with(taken),
        "I took its rank": same_rank(shown),
        "I took one near it": neighbours(shown) | _two_from(shown),
    }


def progress(sums: Arithmetic, memory: Memory) -> dict[str, int]:
    """Returns the features that all cards share."""
    return {
        "their turns": memory.turns,
        "their takes": memory.takes,
        "unseen cards": sums.count(memory.unseen),
    }


class CardChances(dict[CardSet, float]):
    """Asks a network about each card when it is first needed."""

    def __init__(self, network: Network, scale: int, memory: Memory) -> None:
        self._network, self._scale = network, scale
        self._groups, self._shared = groups(memory).values(), progress(PLAIN, memory).values()

    def __missing__(self, card: CardSet) -> float:
        found = (*[1.0 if group & card else 0.0 for group in self._groups], *self._shared)
        self[card] = max(0, self._network.worths([found])[0]) / self._scale
        return self[card]


def _two_from(cards: CardSet) -> CardSet:
    return cards << 2 | cards >> 2
