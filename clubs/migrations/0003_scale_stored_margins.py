"""Scales the margins that 2.0 stored. Seasons that it finished keep the order that they had."""

from collections import Counter
from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef

USUAL_TARGETS = {"rummy": 100, "gin": 100, "canasta": 5000, "samba": 10_000, "conquian": 3}
WHOLE_TARGET = 10_000


def scale_margins(apps: Any, _editor: Any) -> None:
    Season, Sitting, Standing = (
        apps.get_model("clubs", name) for name in ("Season", "Sitting", "Standing")
    )
    later = Season.objects.filter(club=OuterRef("club"), number__gt=OuterRef("number"))
    Season.objects.filter(Exists(later)).update(scales_margins=False)

    sums: Counter[tuple[int, int]] = Counter()
    nights = ("table__night__season", "table__night__game", "table__night__target")
    sittings = Sitting.objects.exclude(margin=0).values_list("pk", "member", "margin", *nights)
    for pk, member_id, margin, season_id, game, own_target in list(sittings):
        target = own_target or USUAL_TARGETS[game]
        scaled = round(WHOLE_TARGET * max(-target, min(margin, target)) / target)
        Sitting.objects.filter(pk=pk).update(scaled_margin=scaled)
        sums[season_id, member_id] += scaled
    for (season_id, member_id), scaled in sums.items():
        Standing.objects.filter(season=season_id, member=member_id).update(scaled_margin=scaled)


class Migration(migrations.Migration):
    dependencies = [("clubs", "0002_revision_and_scaled_margins")]

    operations = [migrations.RunPython(scale_margins, migrations.RunPython.noop)]
