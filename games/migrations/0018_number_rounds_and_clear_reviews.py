"""Reads the numbers in arranged tables' titles, and clears the reviews that release 1.0 made."""

import re
from typing import Any

from django.db import migrations


def number_rounds(apps: Any, _: Any) -> None:
    arranged = apps.get_model("games", "Match").objects.exclude(venue_path="")
    for title in set(arranged.values_list("name", flat=True)):
        if found := re.fullmatch(r"Round (\d+), table (\d+)", title):
            arranged.filter(name=title).update(round_number=found[1], table_number=found[2])


def clear_reviews(apps: Any, _: Any) -> None:
    """Each is made again when its replay is next opened."""
    apps.get_model("games", "Deal").objects.filter(review__has_key="outdated").update(review=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0017_venues_and_rounds")]

    operations = [
        migrations.RunPython(number_rounds, migrations.RunPython.noop),
        migrations.RunPython(clear_reviews, migrations.RunPython.noop),
    ]
