"""`rummy restore`: brings a site back from a backup."""

import argparse
import os
import sys
from contextlib import nullcontext
from pathlib import Path

import django

from rummy_site.storage.backups import FAILURES, BackupError, reason_for, secret_key
from rummy_site.storage.data_folder import SECRET_KEY_FILE, data_folder, sqlite_file


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="rummy restore",
        description="Bring back a site from a backup. It goes into the database that DATABASE_URL "
        "names, or else into SQLite, whichever it came from.",
        epilog="example: rummy restore friday.rummy",
    )
    parser.add_argument("--data", metavar="DIR", help="default: RUMMY_DATA, or your data folder")
    parser.add_argument("--force", action="store_true", help="replace the site that is there")
    parser.add_argument("file", metavar="FILE", help="or - for standard input")
    options = parser.parse_args(argv)
    if options.data:
        os.environ["RUMMY_DATA"] = options.data
    try:
        _restore(options.file, force=options.force)
    except FAILURES as error:
        print(f"Nothing was restored: {reason_for(error)}", file=sys.stderr)
        return 1
    return 0


def _restore(name: str, *, force: bool) -> None:
    if name != "-" and not Path(name).is_file():
        raise BackupError(f"there is no file {name}")
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as source:
        django.setup()

        from rummy_site.storage.restoring import restore

        folder = data_folder()
        restored = restore(source, folder, force=force)
    print(f"The site is restored to {sqlite_file(folder) or 'PostgreSQL'}.")
    if restored.old_site:
        print(f"The one that was there is now in {restored.old_site}.")
    if not restored.secret_key:
        print(
            "The backup has no secret key. Set RUMMY_SECRET_KEY as the site had it.",
            file=sys.stderr,
        )
    elif restored.secret_key != secret_key(folder):
        print(
            "RUMMY_SECRET_KEY is not the backup's key, so everyone would be logged out. Unset it, "
            f"or copy into it the key in {folder / SECRET_KEY_FILE}.",
            file=sys.stderr,
        )
