"""`rummy restore`: brings a SQLite site back from a backup."""

import argparse
import os
import sqlite3
import sys
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from rummy_site.storage.backups import BackupError, is_backup, restore_backup, sqlite_file
from rummy_site.storage.data_folder import data_folder
from rummy_site.storage.file_locks import FileLocks


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="rummy restore",
        description="Bring back a site from a file that `rummy backup` made.",
        epilog="example: rummy restore friday.rummy",
    )
    parser.add_argument("--data", metavar="DIR", help="default: RUMMY_DATA, or your data folder")
    parser.add_argument("--force", action="store_true", help="replace the site that is there")
    parser.add_argument("file", type=Path, metavar="FILE")
    options = parser.parse_args(argv)
    if options.data:
        os.environ["RUMMY_DATA"] = options.data
    try:
        _restore(options.file, force=options.force)
    except (BackupError, ImproperlyConfigured, OSError, sqlite3.Error) as error:
        print(f"Nothing was restored: {error}", file=sys.stderr)
        return 1
    return 0


def _restore(source: Path, *, force: bool) -> None:
    if not source.exists():
        raise BackupError(f"there is no file {source}")
    if not is_backup(source):
        raise BackupError(f"{source} is damaged, or was not made by `rummy backup`")
    folder = data_folder()
    database = sqlite_file(folder)
    locks = FileLocks(database)
    with locks.turn():
        if locks.running():
            raise BackupError(f"the site in {folder} is running. Stop it first.")
        if database.exists() and not force:
            raise BackupError(f"there is already a site in {folder}. To replace it, add --force.")
        replaced = restore_backup(source, database, folder)
    print(f"The site is restored to {folder}.")
    if replaced:
        print(f"The one that was there is now in {replaced}.")
