"""The hard bot's ways to eleven, and what is left of them after a move."""

from collections.abc import Callable
from functools import cache
from math import exp, prod
from typing import NamedTuple

from games.family.common.bits import each
from games.family.conquian.bots.goals import elevens, workable_melds
from games.family.conquian.cards import CardSet

FURTHEST = 4  # Elevens that lack more cards than this are counted with those that lack this many.


class Prospects(NamedTuple):
    chances: list[float]  # By how many cards are lacking, summed over the elevens.
    lacking: list[CardSet]  # Likewise, all the cards that any of them lacks.
    likeliest: CardSet
    its_chance: float
    useful: CardSet  # Every card of every eleven.

    @property
    def chance(self) -> float:
        return 1 - exp(-sum(self.chances))


class Elevens:
    def __init__(
        self, mine: CardSet, melded: CardSet, unseen: CardSet, coming: Callable[[CardSet], float]
    ) -> None:
        """`coming` gives the chance that an unseen card will be offered to me."""
        coming = cache(coming)
        melds = {
            meld: share * prod(map(coming, each(meld & unseen)))
            for meld, share in workable_melds(mine, unseen).items()
        }
        self._nearest_first = sorted(
            ((eleven & unseen).bit_count(), -chance, eleven, eleven & unseen)
            for eleven, chance in elevens(melds, melded).items()
        )

    def after(self, melded: CardSet, gone: CardSet, most_lacking: int) -> Prospects:
        """An eleven adds nothing if it lacks all the cards that another does, so is not counted."""
        chances, lacking = [0.0] * (FURTHEST + 1), [0] * (FURTHEST + 1)
        counted: list[CardSet] = []
        settled, likeliest, highest, useful = melded | gone, 0, 0.0, 0
        for count, less, eleven, missing in self._nearest_first:
            if eleven & settled != melded:
                continue
            if count > most_lacking:
                break
            for other in counted:
                if other & missing == other:
                    break
            else:
                counted.append(missing)
                chances[min(count, FURTHEST)] -= less
                lacking[min(count, FURTHEST)] |= missing
                useful |= eleven
                if -less > highest:
                    likeliest, highest = eleven, -less
        return Prospects(chances, lacking, likeliest, highest, useful)
