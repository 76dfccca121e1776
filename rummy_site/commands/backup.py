"""`rummy backup`: copies a site to one file."""

import argparse
import os
import sys
from pathlib import Path

import django

from rummy_site.storage import backups
from rummy_site.storage.backups import BackupError
from rummy_site.storage.data_folder import data_folder, sqlite_file

_USE_ITS_SETTINGS = "Run this with the server's own --data and settings."


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="rummy backup",
        description="Copy a site on SQLite or PostgreSQL, with its secret key, to one file. Play "
        "can go on meanwhile. An earlier backup of that name is replaced, but no other file is.",
        epilog="example: rummy backup friday.rummy",
    )
    parser.add_argument("--data", metavar="DIR", help="default: RUMMY_DATA, or your data folder")
    parser.add_argument("file", type=Path, metavar="FILE")
    options = parser.parse_args(argv)
    if options.data:
        os.environ["RUMMY_DATA"] = options.data
    try:
        _back_up(options.file)
    except backups.FAILURES as error:
        print(backups.NO_BACKUP + backups.reason_for(error), file=sys.stderr)
        return 1
    return 0


def _back_up(target: Path) -> None:
    folder = data_folder(create=False)
    database, has_key = sqlite_file(folder), bool(backups.secret_key(folder))
    if database and not database.is_file():
        raise BackupError(f"there is no site in {folder}")
    if not target.parent.is_dir():
        raise BackupError(f"there is no folder {target.parent}")
    if target.exists() and not backups.is_backup(target):
        raise BackupError(f"{target} already exists, and is not a backup")
    if not database:
        # Loading the settings would make up a key, and the backup would hold the wrong one.
        if not has_key:
            raise BackupError(f"the site's secret key is not in {folder}. {_USE_ITS_SETTINGS}")
        django.setup()
    backups.write_backup(folder, target)
    print(f"The site in {database or 'PostgreSQL'} is copied to {target}.")
    print("Keep it private: it holds every hand.")
    if not has_key:
        print(
            f"It lacks the secret key, which is not in {folder}. {_USE_ITS_SETTINGS}",
            file=sys.stderr,
        )
