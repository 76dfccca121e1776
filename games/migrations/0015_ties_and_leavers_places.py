"""Counts a shared first place as a tie, and places a leaver right after the sides that stayed."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef


def place_leavers(apps: Any, _: Any) -> None:
    """Nobody changes order, so ratings and head-to-head records stay as they are."""
    seats = apps.get_model("games", "Seat").objects
    leavers = seats.filter(left=True, place__isnull=False)
    for match in set(leavers.values_list("match", flat=True)):
        rows = list(seats.filter(match=match).values_list("side", "left"))
        stayed = {side for side, left in rows if not left}
        deserted = {side for side, left in rows if left}
        leavers.filter(match=match).update(place=len(stayed | deserted) + bool(stayed & deserted))


def count_ties(apps: Any, _: Any) -> None:
    winners = apps.get_model("games", "Seat").objects.filter(place=1)
    rivals = winners.filter(match=OuterRef("match")).exclude(side=OuterRef("side"))
    tallies = apps.get_model("games", "Tally").objects.filter(matches_won__gt=0)
    tied = winners.filter(Exists(rivals), user__isnull=False, match__counted=True)
    for owner in list(tied.values("user", "game", "with_bots")):
        for tally in tallies.filter(**owner):
            tally.matches_won -= 1
            tally.counts["matches_tied"] = tally.counts.get("matches_tied", 0) + 1
            tally.save()


class Migration(migrations.Migration):
    dependencies = [("games", "0014_leaving_and_bot_names")]

    operations = [migrations.RunPython(place_leavers), migrations.RunPython(count_ties)]
