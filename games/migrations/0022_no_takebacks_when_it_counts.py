"""Rated matches, club nights and lessons have no take-backs. Every other match asks."""

from typing import Any

from django.db import migrations
from django.db.models import Q


def turn_off(apps: Any, _: Any) -> None:
    matches = apps.get_model("games", "Match").objects
    matches.filter(Q(rated=True) | Q(lesson=True) | ~Q(venue_path="")).update(takebacks="off")


class Migration(migrations.Migration):
    dependencies = [("games", "0021_takebacks_and_breaks")]

    operations = [migrations.RunPython(turn_off, migrations.RunPython.noop)]
