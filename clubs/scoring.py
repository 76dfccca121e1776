"""Works out each seat's points and margin for a match at a club night."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from games.engine import scoring

# Points are whole numbers of these parts, which makes every share exact for up to six sides.
PARTS = 120
# A scaled margin is a whole number of these parts of the match's target.
WHOLE_TARGET = 10_000


class Result(NamedTuple):
    """How a match came out, by seat. Partners both have their side's total."""

    totals: tuple[int, ...]
    leavers: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()  # They never came, so the match does not count for them.

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Result":
        return cls(*(tuple(stored.get(field, ())) for field in cls._fields))


def scores(
    result: Result, sides: Sequence[int], *, lowest_wins: bool, target: int
) -> dict[int, dict[str, int]]:
    """Returns the score of each seat for which the match counts."""
    totals, leavers, absent = result
    places = scoring.places(totals, lowest_wins=lowest_wins, leavers=leavers, sides=sides)
    parts = points(places, sides, leavers)
    ahead = margins(totals, sides, leavers, lowest_wins=lowest_wins, target=target)
    return {
        seat: {
            "played": 1,
            "won": int(place == 1 and seat not in leavers),
            "points": parts[seat],
            "margin": ahead[seat],
            "scaled_margin": scaled(ahead[seat], target),
        }
        for seat, place in enumerate(places)
        if seat not in absent
    }


def points(places: Sequence[int], sides: Sequence[int], leavers: Collection[int] = ()) -> list[int]:
    """First place scores 1 and last 0, evenly between, with ties shared. A leaver scores 0."""
    stayed = {side: places[seat] for seat, side in enumerate(sides) if seat not in leavers}
    rivals = len(set(sides)) - 1
    scored = []
    for seat, (place, side) in enumerate(zip(places, sides, strict=True)):
        others = [theirs for other, theirs in stayed.items() if other != side]
        halves_lost = sum((theirs < place) + (theirs <= place) for theirs in others)
        scored.append(0 if seat in leavers else PARTS - PARTS * halves_lost // (2 * rivals))
    return scored


def leads(totals: Sequence[int], sides: Sequence[int], *, lowest_wins: bool) -> list[int]:
    """Returns each seat's lead over the best other side, which is negative when behind."""
    sign = -1 if lowest_wins else 1
    merits = [(sign * total, side) for total, side in zip(totals, sides, strict=True)]
    return [
        mine - max(theirs for theirs, other in merits if other != side) for mine, side in merits
    ]


def margins(
    totals: Sequence[int],
    sides: Sequence[int],
    leavers: Collection[int] = (),
    *,
    lowest_wins: bool,
    target: int,
) -> list[int]:
    """Returns each seat's lead over the best side that stayed. A leaver loses by the target."""
    sign = -1 if lowest_wins else 1
    stayed = {side: sign * totals[seat] for seat, side in enumerate(sides) if seat not in leavers}
    scored = []
    for seat, lead in enumerate(leads(totals, sides, lowest_wins=lowest_wins)):
        others = [theirs for side, theirs in stayed.items() if side != sides[seat]]
        if seat in leavers:
            scored.append(min(lead, -target))
        elif others:
            scored.append(stayed[sides[seat]] - max(others))
        else:
            scored.append(max(lead, 0))
    return scored


def scaled(margin: int, target: int) -> int:
    """Returns the margin as a share of the target, at most the whole, so that games compare."""
    return round(WHOLE_TARGET * max(-target, min(margin, target)) / target)
