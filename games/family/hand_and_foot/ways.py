"""The ways to lay the cards of one rank, worked out from counts alone."""

from functools import lru_cache
from typing import NamedTuple

from games.engine.melds import SMALLEST_MELD
from games.family.hand_and_foot.books import BOOK_SIZE
from games.family.hand_and_foot.deal_rules import most_wilds


class Laid(NamedTuple):
    """What a side has on the table of one rank."""

    naturals: int = 0  # In the unfinished set.
    wilds: int = 0
    has_room: bool = False  # Whether there is a book that takes more naturals.

    @property
    def size(self) -> int:
        return self.naturals + self.wilds


class Way(NamedTuple):
    groups: tuple[tuple[int, int], ...]  # Naturals and wilds. Each but the last finishes a book.
    on_book: int  # The naturals that are then added to a book.
    wilds: int
    clean: int  # The books that it finishes.
    dirty: int
    after: Laid


@lru_cache(maxsize=8192)
def ways(laid: Laid, naturals: int, wilds: int, half_wilds: bool, closed: bool) -> tuple[Way, ...]:
    """Returns one way for each result of laying all the naturals, and up to so many wilds."""
    found = []
    if laid.has_room or not naturals:
        found.append(Way((), naturals, 0, 0, 0, laid))
    for count in range(min(naturals, BOOK_SIZE - laid.size), -1, -1):
        plain, rest = laid.naturals + count, naturals - count
        room = min(most_wilds(plain, half_wilds), BOOK_SIZE - plain) - laid.wilds
        for wild in range(not count, min(room, wilds) + 1):
            group, now = ((count, wild),), Laid(plain, laid.wilds + wild, laid.has_room)
            if now.size == BOOK_SIZE:
                found += [
                    Way(
                        group + way.groups,
                        way.on_book,
                        wild + way.wilds,
                        way.clean + (not now.wilds),
                        way.dirty + bool(now.wilds),
                        way.after,
                    )
                    for way in ways(Laid(0, 0, not closed), rest, wilds - wild, half_wilds, closed)
                ]
            elif now.size >= SMALLEST_MELD and (laid.has_room or not rest):
                found.append(Way(group, rest, wild, 0, 0, now))
    return tuple({way[2:]: way for way in found}.values())


def wilds_alone(begun: int, count: int) -> tuple[int, ...] | None:
    """Splits wilds into groups for sets of their own, given the size of the unfinished one."""
    groups = []
    while count:
        group = min(count, BOOK_SIZE - begun)
        if begun + group < SMALLEST_MELD:
            return None
        groups.append(group)
        begun, count = 0, count - group
    return tuple(groups)
