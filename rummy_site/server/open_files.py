"""Every connection is an open file. With none left, even the database could not be opened."""

import sys
from contextlib import suppress

# Windows' select() takes no more sockets than this.
_ON_WINDOWS = 512
# macOS may refuse the first, whatever its hard limit says.
_WANTED = (65_536, 10_240)
# For the database, Redis, static files and the bots' processes.
_RESERVED = 96


def most_connections() -> int:
    limit = raise_limit()
    return max(limit - _RESERVED, limit // 4)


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
