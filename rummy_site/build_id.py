"""A name for this exact version of the pages, which an open page compares with its own."""

from hashlib import sha256
from pathlib import Path


def build_of(*folders: Path) -> str:
    """The same on every server with the same files, wherever and however they were installed."""
    digest = sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*"), key=Path.as_posix):
            if path.is_file() and path.suffix != ".pyc":
                digest.update(path.relative_to(folder).as_posix().encode())
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:10]
