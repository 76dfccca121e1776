"""Where the sites under test keep their data."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple


class Unavailable(Exception):
    """A program that it needs is not installed."""


class Storage(NamedTuple):
    name: str
    new_site: Callable[[], dict[str, str]]  # Makes an empty database, and gives its settings.
    pids: Mapping[str, int]  # Of the programs that work beside the server, by name.


@contextmanager
def _sqlite() -> Iterator[Storage]:
    yield Storage("SQLite", dict, {})


STORAGES: dict[str, Callable[[], AbstractContextManager[Storage]]] = {
    "sqlite": _sqlite,
}
