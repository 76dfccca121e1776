from typing import Any

from django.db import migrations


def count_calling_off(apps: Any, _: Any) -> None:
    """Calendars already have these nights' cancellations, numbered 1."""
    apps.get_model("clubs", "Night").objects.filter(closed=True, round=0).update(sequence=1)


class Migration(migrations.Migration):
    dependencies = [("clubs", "0007_series_and_notices")]

    operations = [migrations.RunPython(count_calling_off, migrations.RunPython.noop)]
