"""Clears the reviews that have no grades. Each is made again when it is next wanted."""

from typing import Any

from django.db import migrations


def clear_reviews(apps: Any, _: Any) -> None:
    apps.get_model("games", "Deal").objects.filter(review__isnull=False).update(review=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0022_no_takebacks_when_it_counts")]

    operations = [migrations.RunPython(clear_reviews, clear_reviews)]
