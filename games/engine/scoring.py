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
    """Returns each seat's place, from 1. Equal totals share a place, and leavers share the last.

    Given each seat's side, partners count as one: two partnerships come first and second, and
    someone who left a partner to play on comes third.
    """
    sides = sides or range(len(totals))
    sign = 1 if lowest_wins else -1
    stayed = {sides[seat]: sign * total for seat, total in enumerate(totals) if seat not in leavers}
    last = len(set(sides)) + any(sides[seat] in stayed for seat in leavers)
    return tuple(
        last if seat in leavers else 1 + sum(other < sign * total for other in stayed.values())
        for seat, total in enumerate(totals)
    )


def is_tie(ranking: Sequence[int], sides: Sequence[int]) -> bool:
    """Says whether several sides share first place."""
    return len({side for side, place in zip(sides, ranking, strict=True) if place == 1}) > 1


def is_forfeited(sides: Sequence[int], leavers: Collection[int]) -> bool:
    """Says whether every side but one has left, so that no score can change who comes first."""
    return len({side for seat, side in enumerate(sides) if seat not in leavers}) == 1


def seats_by_side(sides: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Returns each side's seats, from each seat's side."""
    return tuple(
        tuple(seat for seat, side in enumerate(sides) if side == number)
        for number in range(max(sides) + 1)
    )
