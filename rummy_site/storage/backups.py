"""Writes and checks backups.

A backup is a SQLite database, whichever database the site uses, with the secret key in one more
table. Without that key everyone would be logged out, and guests would lose their seats for good.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.exceptions import ImproperlyConfigured
from django.db import Error as DatabaseError

from rummy_site.storage.data_folder import SECRET_KEY_FILE, sqlite_file


class BackupError(Exception):
    pass


# Each has a cause outside the code, which its message gives.
FAILURES = (BackupError, DatabaseError, ImproperlyConfigured, OSError, sqlite3.Error)
NO_BACKUP = "No backup was made: "


def write_backup(folder: Path, target: Path) -> None:
    """The target appears only once it has been checked. PostgreSQL needs Django to be set up."""
    with draft_of(target) as draft, closing(sqlite3.connect(draft, isolation_level=None)) as copy:
        if database := sqlite_file(folder):
            with closing(sqlite3.connect(database, timeout=20)) as site:
                site.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        else:
            from rummy_site.storage import postgres_copies

            postgres_copies.copy_to_file(draft)
        copy.execute("CREATE TABLE rummy_backup AS SELECT ? AS secret_key", [secret_key(folder)])
        if not is_whole(draft):
            raise BackupError("the copy is damaged, so the database or the disk may be too")


def secret_key(folder: Path) -> str:
    """The key that the site uses, or an empty one if it cannot be found."""
    path = folder / SECRET_KEY_FILE
    stored = path.read_text(encoding="utf-8").strip() if path.exists() else ""
    return os.environ.get("RUMMY_SECRET_KEY") or stored


def is_backup(path: Path) -> bool:
    """A quick look, which also finds a file that was cut short."""
    # SQLite would fill the rest of a last page with zeros, and say nothing.
    tables = "rummy_backup, pragma_page_count, pragma_page_size"
    size = _ask(path, f"SELECT page_count * page_size FROM {tables}")
    return isinstance(size, int) and size <= path.stat().st_size


def is_whole(path: Path) -> bool:
    """Reads every page of a backup, and compares each index with its table."""
    return is_backup(path) and _ask(path, "PRAGMA integrity_check") == "ok"


def _ask(path: Path, query: str) -> object:
    """The first value of the answer, or None if the file cannot give one."""
    # Connecting would create a file that is not there.
    if not path.is_file():
        return None
    try:
        with closing(sqlite3.connect(path)) as backup:
            return next((value for (value,) in backup.execute(query).fetchall()), None)
    except (sqlite3.Error, UnicodeDecodeError):
        return None


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It becomes the target if all goes well."""
    with TemporaryDirectory(prefix=f".{target.name}-", dir=target.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        yield draft
        draft.replace(target)


def reason_for(error: Exception) -> str:
    """Only the first line, because PostgreSQL goes on to quote the row."""
    return str(error).partition("\n")[0]
