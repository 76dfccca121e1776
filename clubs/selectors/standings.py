"""Who is ahead, on a night or over a season."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db.models import Sum

from clubs.models import SCORE_FIELDS, Night, Season, Sitting
from clubs.scoring import PARTS
from clubs.selectors.members import Person


class Line(NamedTuple):
    place: int
    person: Person
    played: int
    won: int
    points: float
    margin: int


def of_night(night: Night, people: Mapping[int, Person]) -> list[Line]:
    """Of everyone who has been seated, or is coming."""
    sittings = Sitting.objects.filter(table__night=night).values_list("member")
    scores = {row[0]: row for row in sittings.annotate(*map(Sum, SCORE_FIELDS))}
    if not night.closed:
        for member_id in night.attendances.values_list("member", flat=True):
            scores.setdefault(member_id, (member_id, 0, 0, 0, 0))
    return _ranked(scores.values(), people)


def of_season(season: Season, people: Mapping[int, Person]) -> list[Line]:
    standings = season.standings.filter(played__gt=0)
    return _ranked(standings.values_list("member", *SCORE_FIELDS), people)


def _ranked(scores: Iterable[tuple[int, ...]], people: Mapping[int, Person]) -> list[Line]:
    """By points and then by margin. Those level on both share a place."""
    by_member = {member_id: score for member_id, *score in scores}
    lines = []
    for person in people.values():
        if person.id in by_member:
            played, won, parts, margin = by_member[person.id]
            lines.append(Line(0, person, played, won, parts / PARTS, margin))
    lines.sort(key=lambda line: (-line.points, -line.margin))
    places: dict[tuple[float, int], int] = {}
    return [
        line._replace(place=places.setdefault((line.points, line.margin), place))
        for place, line in enumerate(lines, 1)
    ]
