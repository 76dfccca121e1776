"""Makes each day's backup while a server runs, and deletes the old ones."""

import logging
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone
from filelock import FileLock, Timeout

from rummy_site.storage import own_backups
from rummy_site.storage.backups import FAILURES, NO_BACKUP, BackupError, reason_for
from rummy_site.storage.data_folder import sqlite_file

logger = logging.getLogger(__name__)

_COMMAND = (sys.executable, "-P", "-m", "rummy_site", "backup")
_CHECK_SECONDS = 5 * 60
_LONGEST_RETRY_SECONDS = 60 * 60
_LONGEST_HOURS = 6
NICENESS = 15
_SIGNAL_SECONDS = 1
_STOPPING_SECONDS = 3


class _Stopping(Exception):
    pass


class DailyBackups:
    """It goes by the date and not the hour, so a machine that is off at night misses none."""

    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._repeat, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """A backup in hand is given up, and the next start makes it."""
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(_STOPPING_SECONDS)

    def step(self) -> bool:
        """Does whatever is due, and says whether that worked."""
        folder = settings.RUMMY_DATA
        try:
            try:
                if settings.RUMMY_DAILY_BACKUPS:
                    self._back_up_if_due(folder)
                else:
                    (folder / own_backups.FAILURE_FILE).unlink(missing_ok=True)
            finally:
                own_backups.prune(folder, timezone.now())
        except _Stopping:
            pass
        except Exception as error:
            reason, is_fault = reason_for(error), not isinstance(error, FAILURES)
            logger.error(
                "The automatic backups failed, and will be tried again: %s",
                reason,
                exc_info=is_fault,
            )
            with suppress(OSError):
                (folder / own_backups.FAILURE_FILE).write_text(reason, encoding="utf-8")
            return False
        return True

    def _repeat(self) -> None:
        pause = 0
        while not self._stopping.wait(pause):
            after_failure = min(max(2 * pause, _CHECK_SECONDS), _LONGEST_RETRY_SECONDS)
            pause = _CHECK_SECONDS if self.step() else after_failure

    def _back_up_if_due(self, folder: Path) -> None:
        target = own_backups.new_path(folder, own_backups.DAILY)
        # If the lock is taken, another server on this folder is making it.
        with suppress(Timeout), FileLock(target.with_name(".lock"), blocking=False):
            if not own_backups.has_daily(folder, timezone.now()):
                _delete_drafts(target.parent)
                own_backups.make_room(folder, timezone.now())
                _check_room(folder, target.parent)
                try:
                    self._write(target)
                finally:
                    _delete_drafts(target.parent)
                logger.info("Today's backup is made and checked: %s", target)
            (folder / own_backups.FAILURE_FILE).unlink(missing_ok=True)

    def _write(self, target: Path) -> None:
        """In a process of its own, which holds up no move, and can be ended at any moment."""
        give_up_at = time.monotonic() + _LONGEST_HOURS * 3600
        with subprocess.Popen(
            [*_COMMAND, target],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                if hasattr(os, "setpriority"):
                    # The server may be at a lower priority already.
                    with suppress(PermissionError):
                        os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
                while (said := _wait_briefly(process)) is None:
                    if self._stopping.is_set():
                        raise _Stopping
                    if time.monotonic() > give_up_at:
                        raise BackupError(f"it was not done after {_LONGEST_HOURS} hours")
            finally:
                process.kill()
        if process.returncode:
            # Ctrl+C and systemd signal both processes, and the server may be the slower to notice.
            if self._stopping.wait(_SIGNAL_SECONDS):
                raise _Stopping
            *details, last_line = said.splitlines() or [
                f"it ended with status {process.returncode}"
            ]
            if details:
                logger.warning("The backup's process said:\n%s", said)
            raise BackupError(last_line.removeprefix(NO_BACKUP))


def _wait_briefly(process: subprocess.Popen[str]) -> str | None:
    """Returns its standard error, once it has ended."""
    try:
        return process.communicate(timeout=0.1)[1]
    except subprocess.TimeoutExpired:
        return None


def _check_room(folder: Path, backups: Path) -> None:
    needed, free = (
        _database_bytes(folder) + own_backups.SPARE_BYTES,
        shutil.disk_usage(backups).free,
    )
    if free < needed:
        raise BackupError(
            f"the disk of {backups} has {free // 10**6} MB free, and a backup needs "
            f"{needed // 10**6} MB so as to leave room for play"
        )


def _database_bytes(folder: Path) -> int:
    if database := sqlite_file(folder):
        return database.stat().st_size
    with closing(connection), connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        return int(cursor.fetchone()[0])


def _delete_drafts(backups: Path) -> None:
    """A process that is killed, or loses power, leaves its draft behind."""
    for draft in backups.glob(f".{own_backups.DAILY}-*.rummy-*"):
        shutil.rmtree(draft)
