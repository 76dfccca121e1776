"""Reads and ranks the standings of a night or a season."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db.models import Q, Sum

from clubs.models import SCORE_FIELDS, Night, Season, Sitting
from clubs.scoring import PARTS, WHOLE_TARGET
from clubs.selectors.members import MemberSummary


class StandingsLine(NamedTuple):
    place: int
    person: MemberSummary
    played: int
    won: int
    points: float
    margin: int
    margin_percent: float  # Of each match's target, added up.


def of_night(night: Night, people: Mapping[int, MemberSummary]) -> list[StandingsLine]:
    """Ranks everyone who has been seated at the night, or is coming."""
    sittings = Sitting.objects.filter(table__night=night).values_list("member")
    sums = {f"all_{of}": Sum(of, filter=Q(table__void=False), default=0) for of in SCORE_FIELDS}
    scores = {row[0]: row for row in sittings.annotate(**sums)}
    if not night.closed:
        for member_id in night.attendances.values_list("member", flat=True):
            scores.setdefault(member_id, (member_id, *[0] * len(SCORE_FIELDS)))
    return _ranked(scores.values(), people, scaled=False)


def of_season(season: Season, people: Mapping[int, MemberSummary]) -> list[StandingsLine]:
    standings = season.standings.filter(played__gt=0)
    scores = standings.values_list("member", *SCORE_FIELDS)
    return _ranked(scores, people, scaled=season.scales_margins)


def _ranked(
    scores: Iterable[tuple[int, ...]], people: Mapping[int, MemberSummary], *, scaled: bool
) -> list[StandingsLine]:
    """Those who have played come first, by points and then margin. Equals share a place."""
    by_member = {member_id: score for member_id, *score in scores}
    lines = []
    for person in people.values():
        if person.id in by_member:
            played, won, parts, margin, scaled_margin = by_member[person.id]
            percent = 100 * scaled_margin / WHOLE_TARGET
            lines.append(StandingsLine(0, person, played, won, parts / PARTS, margin, percent))

    def merit(line: StandingsLine) -> tuple[float, ...]:
        return line.played > 0, line.points, line.margin_percent if scaled else line.margin

    places: dict[tuple[float, ...], int] = {}
    return [
        line._replace(place=places.setdefault(merit(line), place))
        for place, line in enumerate(sorted(lines, key=merit, reverse=True), 1)
    ]
