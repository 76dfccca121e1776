"""Puts a backup in a site's place. The site is touched last, and is first copied aside."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, NamedTuple

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from rummy_site.storage import postgres_copies
from rummy_site.storage.backups import (
    FAILURES,
    BackupError,
    draft_of,
    is_whole,
    reason_for,
    write_backup,
)
from rummy_site.storage.data_folder import SECRET_KEY_FILE, sqlite_file
from rummy_site.storage.migrating import server_locks
from rummy_site.storage.own_backups import REPLACED, new_path

_SQLITE_JOURNALS = ("-wal", "-shm", "-journal")


class Restored(NamedTuple):
    secret_key: str
    old_site: Path | None


def restore(source: BinaryIO, folder: Path, *, force: bool) -> Restored:
    database, locks = sqlite_file(folder), server_locks()
    beside = database.parent if database else folder
    # The locks' connection is not Django's, so its errors are psycopg's own.
    with (
        connection.wrap_database_errors,
        locks.turn(),
        TemporaryDirectory(prefix=".restoring-", dir=beside) as scratch,
    ):
        if locks.running():
            raise BackupError("the site is running. Stop every server first.")
        has_site = database.exists() if database else MigrationRecorder(connection).has_table()
        if has_site and not force:
            place = database or "PostgreSQL"
            raise BackupError(f"there is already a site in {place}. To replace it, add --force.")
        copy = Path(scratch, "site")
        key = _unpack(source, copy)
        old_site = _set_aside(database, folder) if has_site else None
        with ExitStack() as afterwards:
            # Written now, so that a full disk cannot leave the site with the wrong key.
            if key:
                draft = afterwards.enter_context(draft_of(folder / SECRET_KEY_FILE))
                draft.write_text(key, encoding="utf-8")
            if database:
                for suffix in _SQLITE_JOURNALS:
                    Path(f"{database}{suffix}").unlink(missing_ok=True)
                copy.replace(database)
            else:
                postgres_copies.replace_from_file(copy)
    return Restored(key, old_site)


def _unpack(source: BinaryIO, copy: Path) -> str:
    """Leaves the backup's database in `copy`, and returns its secret key."""
    copy.touch(mode=0o600)
    with copy.open("wb") as file:
        shutil.copyfileobj(source, file)
    if not is_whole(copy):
        raise BackupError("the file is damaged, or was not made by `rummy backup`")
    with postgres_copies.opened(copy) as backup, backup.cursor() as cursor:
        if not postgres_copies.models_of(backup):
            raise BackupError("the backup holds no site")
        [key] = cursor.execute("SELECT secret_key FROM rummy_backup").fetchone()
        cursor.execute("DROP TABLE rummy_backup")
    return str(key)


def _set_aside(database: Path | None, folder: Path) -> Path:
    aside = new_path(folder, REPLACED)
    try:
        write_backup(folder, aside)
    except FAILURES as error:
        if not database:
            raise BackupError(
                f"the site that is there could not be copied first ({reason_for(error)}). "
                "To leave it as it is, restore into a new, empty database."
            ) from None
        return _copy_files(database, folder, aside.with_suffix(""))
    return aside


def _copy_files(database: Path, folder: Path, aside: Path) -> Path:
    """A site that is being replaced may well be too damaged to back up."""
    aside.mkdir(mode=0o700)
    for part in (
        database,
        *(Path(f"{database}{end}") for end in _SQLITE_JOURNALS),
        folder / SECRET_KEY_FILE,
    ):
        if part.exists():
            shutil.copy(part, aside)
    return aside
