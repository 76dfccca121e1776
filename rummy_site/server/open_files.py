"""Every connection is an open file. With none left, even the database could not be opened."""

import sys
from contextlib import suppress
from typing import Any

# Windows' select() takes no more sockets than this.
_ON_WINDOWS = 512
# macOS may refuse the first, whatever its hard limit says.
_WANTED = (65_536, 10_240)
# For the database, Redis, static files and the bots' processes.
_RESERVED = 96
_RETRY_SECONDS = 0.05


def raise_limit() -> int:
    """Returns how many files this process may now have open."""
    if sys.platform == "win32":
        return _ON_WINDOWS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return _WANTED[0]
    for wanted in _WANTED:
        limit = max(soft, wanted if hard == resource.RLIM_INFINITY else min(wanted, hard))
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return limit
    return soft


class Door:
    """Leaves new connections in the system's queue while there is no room for them."""

    def __init__(self, listener: Any, open_files: int) -> None:
        self._listener = listener
        self._most = max(open_files - _RESERVED, open_files // 4)
        self._accept, listener.doRead = listener.doRead, self._accept_what_fits

    @property
    def is_crowded(self) -> bool:
        """The last quarter is kept for connections that close after one request."""
        return self._room() < self._most // 4

    def _room(self) -> int:
        return self._most - len(self._listener.reactor.getReaders())

    def _accept_what_fits(self) -> None:
        if (room := self._room()) > 0:
            self._listener.numberAccepts = min(room, 100)
            self._accept()
        else:
            self._listener.stopReading()
            self._listener.reactor.callLater(_RETRY_SECONDS, self._reopen)

    def _reopen(self) -> None:
        if self._listener.connected and not self._listener.disconnecting:
            self._listener.startReading()
