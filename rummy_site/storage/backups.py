"""A backup is a copy of the SQLite database, with the secret key in one more table.

Without that key everyone would be logged out, and guests would lose their seats for good.
PostgreSQL is copied by its own `pg_dump`.
"""

import os
import re
import shutil
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from rummy_site.storage.data_folder import BACKUPS_FOLDER, SECRET_KEY_FILE, SQLITE, chosen_database

# The page that deletes an account promises this.
KEPT_FOR = timedelta(days=30)
BEFORE_MIGRATION, _REPLACED = "before-migration", "replaced"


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


def dump_postgresql(parameters: dict[str, Any], target: Path) -> None:
    """`parameters` are libpq's, as Django connects with them."""
    from psycopg.conninfo import make_conninfo

    named = {key: value for key, value in parameters.items() if isinstance(value, str | int)}
    # Anyone on the machine can read a command line.
    password = {"PGPASSWORD": str(named.pop("password"))} if "password" in named else {}
    command = ["pg_dump", "--format=custom", "--no-password", f"--file={target}"]
    target.touch(mode=0o600)
    try:
        command.append(f"--dbname={make_conninfo('', **named)}")
        subprocess.run(command, env=os.environ | password, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        target.unlink()
        said = getattr(error, "stderr", b"").decode(errors="replace").strip()
        raise BackupError(said or f"pg_dump could not be run: {error}") from None


def delete_expired(folder: Path) -> None:
    """Deletes only the copies that the site made by itself."""
    for label in (BEFORE_MIGRATION, _REPLACED):
        for path in (folder / BACKUPS_FOLDER).glob(f"{label}-*"):
            # Another server on this folder may get there first.
            with suppress(FileNotFoundError):
                if time.time() - path.stat().st_mtime >= KEPT_FOR.total_seconds():
                    (shutil.rmtree if path.is_dir() else Path.unlink)(path)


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
    aside = dated_path(folder, _REPLACED)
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
