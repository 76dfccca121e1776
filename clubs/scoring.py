"""What a match at a club night is worth to each seat."""

from collections.abc import Sequence

# Points are whole numbers of these parts, which makes every share exact for up to six sides.
PARTS = 120


def points(places: Sequence[int], sides: Sequence[int]) -> list[int]:
    """First place scores 1 and last 0, evenly between, with ties shared.

    Someone placed behind their own partner has left the match, and scores nothing.
    """
    best = {
        side: min(place for place, its in zip(places, sides, strict=True) if its == side)
        for side in sides
    }
    scored = []
    for place, side in zip(places, sides, strict=True):
        others = [theirs for other, theirs in best.items() if other != side]
        halves = sum((place < theirs) + (place <= theirs) for theirs in others)
        scored.append(PARTS * halves // (2 * len(others)) if place == best[side] else 0)
    return scored


def margins(totals: Sequence[int], sides: Sequence[int], *, lowest_wins: bool) -> list[int]:
    """Each seat's lead over the best other side, which is negative when behind."""
    sign = -1 if lowest_wins else 1
    merits = [(sign * total, side) for total, side in zip(totals, sides, strict=True)]
    return [
        mine - max(theirs for theirs, other in merits if other != side) for mine, side in merits
    ]
