"""Feats in the course of a deal, which everyone at the table sees and hears once."""

from typing import NamedTuple

from games.engine.board import Spot
from games.engine.words import Words


class Moment(NamedTuple):
    key: str  # It tells this moment from the deal's others, and stays the same as play goes on.
    call: Words  # A word or two, such as "Canasta!".
    seats: tuple[int, ...]  # Whose feat it is: one player, or a side.
    detail: Words | None = None  # Such as "kings". The site adds the players' names.
    spot: Spot = ""  # What to light up, such as the meld.


def no_moments(view: object) -> tuple[Moment, ...]:
    return ()
