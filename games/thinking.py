"""Runs bots in a second process. In this one, their thinking would hold up people's moves."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Thinker:
    """One worker process, started when it is first needed."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def think(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return self._worker().submit(work, *args, **kwargs).result()
        except BrokenExecutor:
            self._pool = None
            return self._worker().submit(work, *args, **kwargs).result()

    def _worker(self) -> ProcessPoolExecutor:
        with self._lock:
            if self._pool is None:
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(1, spawn, _settle_in, (self._niceness,))
            return self._pool


def _settle_in(niceness: int) -> None:
    # Ctrl+C reaches this process too, but stopping it is the server's job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


# Apart, so that a long review never keeps a bot waiting.
for_moves = Thinker(niceness=5)
for_reviews = Thinker(niceness=15)
