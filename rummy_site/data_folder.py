"""Where a site keeps its secret key and its SQLite database."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

DATABASE_FILE = "rummy.sqlite3"
SECRET_KEY_FILE = "secret-key"


def data_folder() -> Path:
    """The folder, created if it is missing."""
    chosen = os.environ.get("RUMMY_DATA")
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("rummy", False)
    try:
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
