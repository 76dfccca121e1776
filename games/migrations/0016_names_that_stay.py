"""Keeps the names that started matches show, and folds those that are searched by keyboard too."""

from typing import Any

from django.db import migrations

from accounts.text import MAX_NAME, name_key, spelling_of


def fold_keys(apps: Any, _: Any) -> None:
    for model in ("Match", "Seat"):
        rows = apps.get_model("games", model).objects
        for stored in set(rows.values_list("name_key", flat=True).distinct()):
            if name_key(stored) != stored:
                rows.filter(name_key=stored).update(name_key=name_key(stored))


def keep_numbers(apps: Any, _: Any) -> None:
    """Release 2.0 numbered a guest who sat with an account of the same name."""
    seats = apps.get_model("games", "Seat").objects
    beside_an_account = seats.filter(
        user__guest_name__gt="", match__started_at__isnull=False, match__seats__user__guest_name=""
    )
    names = beside_an_account.values_list("pk", "name", "match__seats__user__username")
    for pk, name, account in list(names):
        if spelling_of(name) == spelling_of(account):
            seats.filter(pk=pk).update(name=f"{name[: MAX_NAME - 2]} 2")


class Migration(migrations.Migration):
    dependencies = [("games", "0015_ties_and_leavers_places")]

    operations = [
        migrations.RunPython(fold_keys, migrations.RunPython.noop),
        migrations.RunPython(keep_numbers, migrations.RunPython.noop),
    ]
