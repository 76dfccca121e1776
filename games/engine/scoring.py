"""Totals and places in a match."""

from collections.abc import Collection, Iterable, Sequence


def totals_of(points: Iterable[Sequence[int]], players: int) -> tuple[int, ...]:
    return tuple(map(sum, zip([0] * players, *points, strict=True)))


def places(
    totals: Sequence[int],
    *,
    lowest_wins: bool,
    leavers: Collection[int] = (),
    sides: Sequence[int] = (),
) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share a place, and leavers share the last.

    Given each seat's side, partners count as one: two partnerships come first and second.
    """
    sign = 1 if lowest_wins else -1
    stayed = {
        sides[seat] if sides else seat: sign * total
        for seat, total in enumerate(totals)
        if seat not in leavers
    }.values()
    return tuple(
        len(totals) if seat in leavers else 1 + sum(other < sign * total for other in stayed)
        for seat, total in enumerate(totals)
    )


def seats_by_side(sides: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Each side's seats, from each seat's side."""
    return tuple(
        tuple(seat for seat, side in enumerate(sides) if side == number)
        for number in range(max(sides) + 1)
    )
