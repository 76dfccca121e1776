"""Whether the disk has room, and the site a recent backup."""

import shutil
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core import checks
from django.utils import timezone

from rummy_site.storage import own_backups

# Well above what a backup insists on, so that the host hears of it first.
_LEAST_FREE_BYTES = 5 * own_backups.SPARE_BYTES
_OLDEST_BACKUP = timedelta(days=2)


def check_disk(**_: Any) -> list[checks.Warning]:
    free = shutil.disk_usage(settings.RUMMY_DATA).free
    if free >= _LEAST_FREE_BYTES:
        return []
    wrong = (
        f"The disk of {settings.RUMMY_DATA} has only {free // 10**6} MB free. Backups stop when it "
        "is nearly full, and play when it is full."
    )
    advice = f"Make room, so that at least {_LEAST_FREE_BYTES // 10**6} MB is free."
    return [checks.Warning(wrong, advice, "Disk", "rummy.W031")]


def check_backups(**_: Any) -> list[checks.CheckMessage]:
    folder = settings.RUMMY_DATA
    if not settings.RUMMY_DAILY_BACKUPS:
        advice = "Make your own with `rummy backup FILE`, or unset RUMMY_DAILY_BACKUPS."
        return [checks.Info("Daily backups are turned off.", advice, "Backups", "rummy.I002")]
    made_at = own_backups.latest_backup_time(folder)
    latest = (
        f"The latest backup is from {made_at:%Y-%m-%d %H:%M} UTC."
        if made_at
        else f"There is no backup in {folder}."
    )
    if failure := own_backups.last_failure(folder):
        wrong = f"The daily backup is failing: {failure}. {latest}"
        advice = "Put that right. The site tries again within an hour, and whenever it starts."
        return [checks.Warning(wrong, advice, "Backups", "rummy.W032")]
    if made_at is None or timezone.now() - made_at > _OLDEST_BACKUP:
        advice = (
            "The site makes one on each day that it runs, soon after it starts. Start it. If it is "
            "running, give this command the same data folder."
        )
        return [checks.Warning(latest, advice, "Backups", "rummy.W033")]
    return []
