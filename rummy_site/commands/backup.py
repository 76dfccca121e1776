"""`rummy backup`: copies a SQLite site to one file."""

import argparse
import os
import sqlite3
import sys
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from rummy_site.storage.backups import BackupError, is_backup, sqlite_file, write_backup
from rummy_site.storage.data_folder import data_folder


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="rummy backup",
        description="Copy a SQLite site, with its secret key, to one file. Play can go on "
        "meanwhile. An earlier backup of that name is replaced, but no other file is.",
        epilog="example: rummy backup friday.rummy",
    )
    parser.add_argument("--data", metavar="DIR", help="default: RUMMY_DATA, or your data folder")
    parser.add_argument("file", type=Path, metavar="FILE")
    options = parser.parse_args(argv)
    if options.data:
        os.environ["RUMMY_DATA"] = options.data
    try:
        _back_up(options.file)
    except (BackupError, ImproperlyConfigured, OSError, sqlite3.Error) as error:
        print(f"No backup was made: {error}", file=sys.stderr)
        return 1
    print(f"The site is copied to {options.file}. Keep it private: it holds every hand.")
    return 0


def _back_up(target: Path) -> None:
    folder = data_folder(create=False)
    database = sqlite_file(folder)
    if not database.is_file():
        raise BackupError(f"there is no site in {folder}")
    if not target.parent.is_dir():
        raise BackupError(f"there is no folder {target.parent}")
    if target.exists() and not is_backup(target):
        raise BackupError(f"{target} already exists, and is not a backup")
    write_backup(database, folder, target)
