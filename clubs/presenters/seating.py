"""The next round's seating, as an organiser sees it."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from clubs.models import MemberState, Night
from clubs.seating_layout import BOT, has_partners
from clubs.selectors.door import arrivals_at
from clubs.selectors.members import MemberSummary, people_of
from clubs.selectors.nights import is_in_play
from clubs.selectors.seating import NextRound, pairs_at, plays_in_pairs, sitting_out
from games.engine.scoring import seats_by_side
from games.presenters.wording import join_names


class SeatShown(NamedTuple):
    seat: int
    person: MemberSummary | None  # None for a bot.
    notes: list[str]


class TableShown(NamedTuple):
    number: int
    is_real: bool
    has_partners: bool
    sides: list[list[SeatShown]]


def names_of(night: Night, member_ids: Collection[int]) -> dict[str, str]:
    """Returns their names as the `names` of a sentence."""
    members = night.club.members.filter(pk__in=member_ids).select_related("user").order_by("pk")
    return {"names": join_names(member.name for member in members)}


def why_not_seated(shown: NextRound) -> str:
    """Returns what keeps the round from being seated, if anything does."""
    if not shown.tables:
        return _("Nobody has said that they are coming, so there is nobody to seat.")
    for table in shown.short_tables:
        sentence = _(
            "Table %(number)s has only %(names)s, and no bot can play with real cards. Tick "
            "someone else in, or change the seating: someone can sit this round out."
        )
        return sentence % (names_of(shown.night, shown.tables[table]) | {"number": table + 1})
    return ""


def seating_context(shown: NextRound, now: datetime) -> dict[str, Any]:
    night, layout = shown.night, shown.layout
    people, arrivals, resting = people_of(night.club, now), arrivals_at(night), sitting_out(night)
    uses_door = any(arrival.is_here for arrival in arrivals.values())
    unticked = {pk for pk, arrival in arrivals.items() if uses_door and not arrival.is_here}
    notes = (
        (layout.no_device, _("No device")),
        (layout.partner_of, _("Fixed partner")),
        (unticked, _("Not ticked in")),
    )
    tables = []
    for index, (players, seats) in enumerate(zip(shown.tables, layout.seats_at, strict=True)):
        sitters = [
            SeatShown(seat, people.get(each), [note for whose, note in notes if each in whose])
            for seat, each in zip(seats, players, strict=True)
        ]
        size = len(players)
        sides = [[sitters[n] for n in side] for side in seats_by_side(layout.sides(size))]
        tables.append(
            TableShown(index + 1, index in layout.real, has_partners(size, layout.sides), sides)
        )
    lone = [each for table in shown.short_tables for each in shown.tables[table] if each != BOT]
    return {
        "round": shown.number,
        "digest": shown.digest,
        "is_changed": bool(shown.chosen.tables),
        "is_in_play": is_in_play(night),
        "player_count": len(layout.players),
        "tables": tables,
        "all_real": shown.chosen.all_real,
        "problem": why_not_seated(shown),
        "lone": people[lone[0]] if len(lone) == 1 else None,
        "resting": [person for person in people.values() if person.id in resting],
        "unticked": [person for person in people.values() if person.id in unticked],
        "plays_in_pairs": plays_in_pairs(night),
        "pairs": [(people[one], people[other]) for one, other in pairs_at(night)],
        "members": [each for each in people.values() if each.state == MemberState.JOINED],
    }
