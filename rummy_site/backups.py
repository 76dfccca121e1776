"""A backup is a copy of the SQLite database, with the secret key in one more table.

Without that key everyone would be logged out, and guests would lose their seats for good.
"""

import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from rummy_site.data_folder import BACKUPS_FOLDER, SECRET_KEY_FILE, SQLITE, chosen_database


class BackupError(Exception):
    pass


def sqlite_file(folder: Path) -> Path:
    database = chosen_database(folder)
    if database["ENGINE"] != SQLITE:
        raise BackupError("this site is on PostgreSQL, so use pg_dump and pg_restore")
    return Path(database["NAME"]).resolve()


def write_backup(database: Path, folder: Path, target: Path) -> None:
    key_file = folder / SECRET_KEY_FILE
    key = key_file.read_text(encoding="utf-8") if key_file.exists() else ""
    with _draft_of(target) as draft:
        with closing(sqlite3.connect(database, timeout=20)) as source:
            source.backup(draft)
        draft.execute("PRAGMA journal_mode=DELETE")
        draft.execute("CREATE TABLE rummy_backup AS SELECT ? AS secret_key", [key])


def is_backup(path: Path) -> bool:
    try:
        with _reading(path) as backup:
            return backup.execute("SELECT 1 FROM rummy_backup").fetchone() is not None
    except sqlite3.Error:
        return False


def restore_backup(source: Path, database: Path, folder: Path) -> Path | None:
    """Returns where the site that was there has been put, if there was one."""
    with _draft_of(database) as draft:
        with _reading(source) as backup:
            backup.backup(draft)
        if draft.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise BackupError(f"{source} is damaged")
        [key] = draft.execute("SELECT secret_key FROM rummy_backup").fetchone()
        draft.execute("DROP TABLE rummy_backup")
        replaced = _set_aside(database, folder)
        if key:
            (folder / SECRET_KEY_FILE).touch(mode=0o600)
            (folder / SECRET_KEY_FILE).write_text(key, encoding="utf-8")
    return replaced


def dated_path(folder: Path, label: str) -> Path:
    (folder / BACKUPS_FOLDER).mkdir(mode=0o700, exist_ok=True)
    return folder / BACKUPS_FOLDER / f"{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"


def _set_aside(database: Path, folder: Path) -> Path | None:
    """Moves the files as they are, since a site being replaced may well be damaged."""
    parts = [Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]
    if not any(part.exists() for part in parts):
        return None
    aside = dated_path(folder, "replaced")
    aside.mkdir()
    for part in filter(Path.exists, parts):
        shutil.move(part, aside)
    if (folder / SECRET_KEY_FILE).exists():
        shutil.copy(folder / SECRET_KEY_FILE, aside)
    return aside


def _reading(path: Path) -> closing[sqlite3.Connection]:
    # SQLite refuses a network share as file://host/, and takes it as file:////host/.
    uri = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())
    return closing(sqlite3.connect(f"{uri}?immutable=1", uri=True))


@contextmanager
def _draft_of(target: Path) -> Iterator[sqlite3.Connection]:
    """A database that only its owner can read, which becomes the target once it is whole."""
    handle, name = tempfile.mkstemp(prefix=f".{target.name}-", dir=target.parent)
    os.close(handle)
    try:
        with closing(sqlite3.connect(name, isolation_level=None)) as draft:
            yield draft
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)
