"""The processes that bots think in. In the server's own, they would hold up people's moves."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sized
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.process import BaseProcess
from typing import ParamSpec, TypeVar

from django.utils.translation import gettext_lazy

from games.exceptions import Refusal

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_TOO_SLOW = gettext_lazy("The computer took too long to think. Try again.")
_FAILED = gettext_lazy("The computer could not work that out. The fault is ours.")
_STOPPING = gettext_lazy("The site is stopping. Try again in a moment.")
# Added to the limit of a process's first job, which waits for Python to start.
_STARTING_SECONDS = 10

# A pool does not name its process. It is the new child, so only one may start at a time.
_starting = threading.Lock()


class NoAnswer(Refusal):
    status = 503


class Stopping(Refusal):
    status = 503

    def __init__(self) -> None:
        super().__init__(_STOPPING)


class Worker:
    """One process, started when it is needed, and replaced if a job outlasts `seconds`."""

    def __init__(self, *, niceness: int, seconds: float) -> None:
        self.niceness, self.seconds = niceness, seconds
        # Jobs wait here, so that each one's time starts when the process gets it.
        self._queue = ThreadPoolExecutor(1, "worker")
        self._pool: ProcessPoolExecutor | None = None
        self._children: set[BaseProcess] = set()
        self._busy_since: float | None = None
        self._is_stopped = self._is_warm = False
        # Nothing may be submitted once `stop` has returned, since Python is then shutting down.
        self._lock = threading.Lock()

    def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises NoAnswer if the work fails or takes too long."""
        return self._enqueue(partial(work, *args, **kwargs)).result()

    def run_within(
        self, seconds: float, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The seconds count from the start of the job in hand, so only one caller waits for it."""
        now = time.monotonic()
        left = (self._busy_since or now) + seconds - now
        job = self._enqueue(partial(work, *args, **kwargs))
        try:
            return job.result(max(left, 0))
        except TimeoutError:
            job.cancel()
            raise NoAnswer(_TOO_SLOW) from None

    def warm_up(self, things: Sized) -> None:
        """Starts the process ahead of its first job. Sent the things, it imports their code."""
        if not self._is_warm:
            self._is_warm = True
            self._enqueue(partial(len, things))

    def stop(self) -> None:
        """A frozen process would not end by itself, and Python would wait for it."""
        with self._lock:
            self._is_stopped = True
        # Python's exit can trip over a pool that is still closing.
        self._kill(wait=True)

    @contextmanager
    def _unless_stopped(self) -> Iterator[None]:
        with self._lock:
            if self._is_stopped:
                raise Stopping
            yield

    def _enqueue(self, job: Callable[[], T]) -> Future[T]:
        with self._unless_stopped():
            return self._queue.submit(self._do, job)

    def _send(self, job: Callable[[], T]) -> Future[T]:
        with self._unless_stopped():
            if self._pool is not None:
                return self._pool.submit(job)
            with _starting:
                others = set(multiprocessing.active_children())
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(1, spawn, _prepare, (self.niceness,))
                sent = self._pool.submit(job)
                self._children = set(multiprocessing.active_children()) - others
                return sent

    def _do(self, job: Callable[[], T]) -> T:
        self._busy_since, seconds = time.monotonic(), self.seconds
        try:
            if self._pool is None:
                seconds += _STARTING_SECONDS
            return self._send(job).result(seconds)
        except Stopping:
            raise
        except (BrokenExecutor, OSError) as error:
            self._kill()
            if self._is_stopped:
                raise Stopping from None
            logger.warning("A bots' process is being replaced: %r", error)
            raise NoAnswer(_TOO_SLOW if isinstance(error, TimeoutError) else _FAILED) from None
        except Exception:
            logger.exception("A bot failed.")
            raise NoAnswer(_FAILED) from None
        finally:
            self._busy_since = None

    def _kill(self, *, wait: bool = False) -> None:
        pool, self._pool = self._pool, None
        for child in self._children:
            child.kill()
        if pool:
            pool.shutdown(wait=wait)


def _prepare(niceness: int) -> None:
    # Ctrl+C reaches this process too, but stopping it is the server's job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os.kill(os.getpid(), signal.SIGTERM)


# They are apart, so that a long review never keeps a bot waiting.
for_moves = Worker(niceness=5, seconds=2)
for_reviews = Worker(niceness=15, seconds=20)
