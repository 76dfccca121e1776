"""The choices made in a round of Canasta or Samba, and what each of them came to."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from games.family.canasta.bots.positions import Array

Ahead: TypeAlias = Callable[[Array], Array]
"""Gives, from features, the points by which a side's lead will yet grow."""

_TRUST = 0.65  # The share of a later surprise that each choice carries back.


class Chosen(NamedTuple):
    """A choice that one seat made in many deals."""

    seat: int
    numbers: Array  # Of the deals.
    features: Array  # A row for each.
    lead: Array
    has_strayed: Array


class Lessons:
    def __init__(self, chosen: Sequence[Chosen], margins: Array) -> None:
        """The margins are by seat and deal, and are NaN where a deal was not finished."""
        self.features = np.concatenate([each.features for each in chosen])
        ends = np.cumsum([len(each.numbers) for each in chosen])
        parts = np.split(self.features, ends[:-1])
        self._chosen = [
            each._replace(features=part) for each, part in zip(chosen, parts, strict=True)
        ]
        self._margins = margins

    def targets(self, ahead: Ahead) -> Array:
        """Returns the points that followed each choice, by temporal differences.

        They are NaN where that is unknown, since the seat's next choice strayed or never came.
        """
        came_to, found = self._margins.copy(), []
        for seat, numbers, features, lead, has_strayed in reversed(self._chosen):
            later, worth = came_to[seat, numbers], lead + ahead(features.T)
            found.append(later - lead)
            blend = worth + _TRUST * np.nan_to_num(later - worth)
            came_to[seat, numbers] = np.where(has_strayed, np.nan, blend)
        return np.concatenate(found[::-1])
