"""The backups that the site makes by itself: their names, the latest, and which to delete."""

import logging
import re
import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from rummy_site.storage.backups import BackupError, is_backup
from rummy_site.storage.data_folder import BACKUPS_FOLDER

logger = logging.getLogger(__name__)

DAILY, BEFORE_MIGRATION, REPLACED = "daily", "before-migration", "replaced"
# The page that deletes an account promises this.
KEPT_FOR = timedelta(days=30)
LATEST_KEPT = 7
# Left free for the site itself.
SPARE_BYTES = 100_000_000
FAILURE_FILE = "backup-failure"

_TIME = "%Y%m%d-%H%M%S-%f"
# Any other name is the host's.
_NAME = re.compile(
    rf"({DAILY}|{BEFORE_MIGRATION}|{REPLACED})-(\d{{8}}-\d{{6}}-\d{{6}})(\.rummy|\.dump)?"
)


class OwnBackup(NamedTuple):
    made_at: datetime
    label: str
    path: Path


def new_path(folder: Path, label: str) -> Path:
    backups = folder / BACKUPS_FOLDER
    if backups.is_symlink() and not backups.exists():
        raise BackupError(f"{backups} is a link to {backups.readlink()}, which is not there")
    backups.mkdir(mode=0o700, exist_ok=True)
    return backups / f"{label}-{datetime.now(UTC):{_TIME}}.rummy"


def latest_backup_time(folder: Path) -> datetime | None:
    """When the site in this data folder last made a backup that is still there, and opens."""
    latest = _latest_good(_listed(folder, datetime.now(UTC)))
    return latest.made_at if latest else None


def last_failure(folder: Path) -> str | None:
    """Why the latest try at a daily backup failed, if it did."""
    try:
        # A full disk may have had room for the file, and none for its text.
        return (folder / FAILURE_FILE).read_text(encoding="utf-8") or "the log says why"
    except FileNotFoundError:
        return None


def has_daily(folder: Path, now: datetime) -> bool:
    latest = _latest_good([each for each in _listed(folder, now) if each.label == DAILY])
    return latest is not None and latest.made_at.date() == now.date()


def prune(folder: Path, now: datetime) -> None:
    """Keeps the latest few dailies and the first of each week, and nothing for too long."""
    listed = _listed(folder, now)
    dailies = [each for each in listed if each.label == DAILY]
    weeklies = {each.made_at.isocalendar()[:2]: each for each in dailies}.values()
    unwanted = set(dailies[LATEST_KEPT:]) - set(weeklies)
    unwanted |= {each for each in listed if now - each.made_at >= KEPT_FOR}
    for each in unwanted - {_latest_good(listed)}:
        _delete(each.path)


def make_room(folder: Path, now: datetime) -> None:
    """Deletes the oldest dailies, until they take no more of the disk than is left to spare."""
    listed = _listed(folder, now)
    sizes = {each: each.path.stat().st_size for each in listed if each.label == DAILY}
    spare = shutil.disk_usage(folder / BACKUPS_FOLDER).free - SPARE_BYTES
    taken, last_good = sum(sizes.values()), _latest_good(listed)
    for each, size in reversed(sizes.items()):
        if taken > spare and each != last_good:
            logger.warning("The disk is short of room, so %s is being deleted early.", each.path)
            _delete(each.path)
            taken, spare = taken - size, spare + size


def _listed(folder: Path, now: datetime) -> list[OwnBackup]:
    """Newest first. One dated after `now` is left out, since a clock was or is wrong."""
    found = []
    for path in (folder / BACKUPS_FOLDER).glob("*"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                made_at = datetime.strptime(name[2], _TIME).replace(tzinfo=UTC)
                found.append(OwnBackup(made_at, name[1], path))
    return sorted((each for each in found if each.made_at <= now), reverse=True)


def _latest_good(listed: list[OwnBackup]) -> OwnBackup | None:
    """A site that was replaced is no backup of the one that is there."""
    return next((each for each in listed if each.label != REPLACED and is_backup(each.path)), None)


def _delete(path: Path) -> None:
    # Another server on this folder may get there first.
    with suppress(FileNotFoundError):
        (shutil.rmtree if path.is_dir() else Path.unlink)(path)
