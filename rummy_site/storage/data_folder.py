"""Where a site keeps its secret key, and which database it uses. None of this needs settings."""

import os
import secrets
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

from rummy_site.environment import ENCODE_PASSWORD, has_stray_at

DATABASE_FILE = "rummy.sqlite3"
SECRET_KEY_FILE = "secret-key"
BACKUPS_FOLDER = "backups"
SQLITE = "django.db.backends.sqlite3"


def data_folder(*, create: bool = True) -> Path:
    chosen = os.environ.get("RUMMY_DATA")
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("rummy", False)
    try:
        if create:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"the data folder {folder} cannot be made: {error}") from None
    return folder


def stored_secret_key(folder: Path) -> str:
    path = folder / SECRET_KEY_FILE
    try:
        with FileLock(folder / "secret-key.lock"):
            path.touch(mode=0o600)
            if not path.read_text(encoding="utf-8").strip():
                path.write_text(secrets.token_urlsafe(50), encoding="utf-8")
            return path.read_text(encoding="utf-8").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"the secret key cannot be kept in {folder}: {error}") from None


def chosen_database(folder: Path) -> dict[str, Any]:
    """What DATABASE_URL names, or else the SQLite file in the folder."""
    url = os.environ.get("DATABASE_URL")
    if not url:
        return {"ENGINE": SQLITE, "NAME": folder / DATABASE_FILE}
    if not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://")
    try:
        database: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        database = {}  # The error would quote the password.
    # django-environ copes with a # in the password.
    if database.get("NAME") in (None, "", ":memory:") or has_stray_at(url.replace("#", "%23")):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host/name or sqlite:///file, "
            + ENCODE_PASSWORD
        )
    return database


def sqlite_file(folder: Path) -> Path | None:
    """The site's database, unless that is on PostgreSQL."""
    database = chosen_database(folder)
    return Path(database["NAME"]).resolve() if database["ENGINE"] == SQLITE else None
