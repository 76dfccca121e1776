"""When Python looks for garbage. Looking through everything pauses every table."""

import gc

_FEWEST_CLOSED = 200
_REQUESTS_LIKE_A_SOCKET = 10


class Collector:
    """Only a full collection frees a closed socket or an answered request, and little else does.

    Left to itself, Python would make one whenever the caches had grown by a quarter.
    """

    def __init__(self) -> None:
        self._closed = 0.0
        # What is loaded by now never dies.
        gc.freeze()
        gc.set_threshold(2_000, 4, 250)

    def note_ended(self, *, sockets: int, requests: int, still_open: int) -> None:
        self._closed += sockets + requests / _REQUESTS_LIKE_A_SOCKET
        if self._closed >= max(_FEWEST_CLOSED, still_open // 2):
            self._closed = 0
            gc.collect()
