"""What each network should have said, as far as the deals went on to show."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from games.family.gin.bots.hard import PERCENT, USUAL_COMING
from tuning.gin import arrays
from tuning.gin.arrays import Many
from tuning.gin.seats import Cards, Thoughts

_TRUST = 0.5  # How much of a position's surprise is passed back to the one before.


class Lesson(NamedTuple):
    features: Many
    worths: Many


class Decision(NamedTuple):
    """One seat's choice, in some of the deals."""

    seat: int
    deals: Many
    best: Many  # The worth of its best choice,
    made: Many  # and of the one that it made.
    features: Many
    is_taught: Many


class Correction(NamedTuple):
    """Points that a seat lost by luck or by a slip, and that its earlier choices get back."""

    seat: int
    deals: Many
    points: Many


class Lessons:
    def __init__(self) -> None:
        self.history: list[Decision | Correction] = []
        self._found: dict[str, list[Lesson]] = defaultdict(list)
        self._awaited: tuple[Cards, Many, Many] | None = None

    def add(self, network: str, features: Many, worths: Many) -> None:
        self._found[network].append(Lesson(features, worths.astype(np.float32)))

    def read(self, thoughts: Thoughts, is_read: Many, theirs: Many, deals: Many) -> None:
        """Sets some of the positions' cards against the other hand."""
        rows, cards, features = (each[is_read[thoughts.held.rows]] for each in thoughts.held)
        before = arrays.count(arrays.loose(theirs))[rows]
        melds = arrays.count(arrays.loose(theirs[rows] | cards)) <= before
        self.add("wanted", features, PERCENT * melds)
        rows, cards, features = (each[is_read[thoughts.unseen.rows]] for each in thoughts.unseen)
        in_stock = cards & theirs[rows] == 0
        drawn = in_stock / np.bincount(rows, in_stock)[rows]
        self._awaited = Cards(deals[rows], cards, features), drawn, np.bincount(rows)[rows]

    def see_discards(self, thrown: Many) -> None:
        """An unseen card comes if it is drawn, or is the other's next discard."""
        if self._awaited:
            (deals, cards, features), drawn, unseen = self._awaited
            comes = (drawn + (cards == thrown[deals])) * unseen * USUAL_COMING / 2
            went_on = thrown[deals] > 0
            self.add("coming", features[went_on], comes[went_on])
        self._awaited = None

    def gathered(self, first_seats_worth: Many) -> dict[str, Lesson]:
        """Works back from the end of each deal, by temporal differences."""
        proved = [first_seats_worth, -first_seats_worth]
        for step in reversed(self.history):
            after = proved[step.seat][step.deals]
            if isinstance(step, Correction):
                proved[step.seat][step.deals] = after + step.points
            else:
                self.add("play", step.features[step.is_taught], after[step.is_taught])
                proved[step.seat][step.deals] = step.best + _TRUST * (after - step.made)
        return {name: joined(found) for name, found in self._found.items()}


def joined(lessons: list[Lesson]) -> Lesson:
    return Lesson(*map(np.concatenate, zip(*lessons, strict=True)))
