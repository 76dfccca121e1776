"""Gives each group of people the tally of the matches that they have already finished."""

from collections import Counter, defaultdict
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.db import migrations


def count_groups(apps: Any, _: Any) -> None:
    PlayerGroup = apps.get_model("games", "PlayerGroup")
    GroupMember = apps.get_model("games", "GroupMember")
    seats = apps.get_model("games", "Seat").objects.filter(
        finished_at__isnull=False,
        match__status="finished",
        match__counted=True,
        match__venue_path="",
    )
    rows = seats.order_by("finished_at", "match_id").values_list(
        "match_id", "user_id", "name", "side", "place", "finished_at", named=True
    )
    matches: Counter[str] = Counter()
    wins: defaultdict[str, Counter[int]] = defaultdict(Counter)
    latest = {}
    for _match, found in groupby(rows.iterator(), attrgetter("match_id")):
        table = list(found)
        people = [seat for seat in table if seat.user_id]
        if len(people) < 2:
            continue
        key = " ".join(map(str, sorted(seat.user_id for seat in people)))
        matches[key] += 1
        latest[key] = people
        if len({seat.side for seat in table if seat.place == 1}) == 1:
            wins[key].update(seat.user_id for seat in people if seat.place == 1)
    groups = PlayerGroup.objects.bulk_create(
        (
            PlayerGroup(key=key, matches=matches[key], last_match_id=people[0].match_id)
            for key, people in latest.items()
        ),
        batch_size=1000,
    )
    GroupMember.objects.bulk_create(
        (
            GroupMember(
                group=group,
                user_id=seat.user_id,
                wins=wins[group.key][seat.user_id],
                name=seat.name,
                played_at=seat.finished_at,
            )
            for group in groups
            for seat in latest[group.key]
        ),
        batch_size=1000,
    )


def forget_groups(apps: Any, _: Any) -> None:
    apps.get_model("games", "PlayerGroup").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0019_groups_and_invitations")]

    operations = [migrations.RunPython(count_groups, forget_groups)]
