"""Runs bots in a second process. In this one, their thinking would hold up people's moves."""

import logging
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Sized
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import ParamSpec, TypeVar

from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.refusals import Refusal

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# Added to the limit of a worker's first job, which waits for Python to start.
_STARTING_SECONDS = 10
_TOO_SLOW = gettext_lazy("The computer took too long to think. Try again.")
_FAILED = gettext_lazy("The computer could not work that out. The fault is ours.")
_STOPPING = gettext_lazy("The site is stopping. Try again in a moment.")


class NoAnswer(Refusal):
    status = 503


class Thinker:
    """One worker process, started when it is needed, and replaced if a job outlasts `seconds`."""

    def __init__(self, *, niceness: int, seconds: float) -> None:
        self.seconds = seconds
        self._niceness = niceness
        self._jobs = ThreadPoolExecutor(1, "thinking")
        self._worker: _Worker | None = None
        self._busy_since: float | None = None
        self._is_stopped = self._is_warm = False
        self._lock = threading.Lock()

    def think(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises NoAnswer if the work fails or takes too long."""
        return self._jobs.submit(self._do, partial(work, *args, **kwargs)).result()

    def warm_up(self, things: Sized) -> None:
        """Starts the process ahead of its first job. Sent the things, it imports their code."""
        if not self._is_warm:
            self._is_warm = True
            self._jobs.submit(self._do, partial(len, things))

    def think_within(
        self, seconds: float, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The seconds count from the start of the job in hand, so only one caller waits for it."""
        now = time.monotonic()
        left = (self._busy_since or now) + seconds - now
        job = self._jobs.submit(self._do, partial(work, *args, **kwargs))
        try:
            return job.result(max(left, 0))
        except TimeoutError:
            job.cancel()
            raise NoAnswer(_TOO_SLOW) from None

    def stop(self) -> None:
        """For good. A frozen worker would not end by itself, and Python would wait for it."""
        with self._lock:
            self._is_stopped = True
            if self._worker:
                self._worker.kill(_STOPPING)

    def _do(self, job: Callable[[], T]) -> T:
        self._busy_since, seconds = time.monotonic(), self.seconds
        try:
            with self._lock:
                if self._is_stopped:
                    raise NoAnswer(_STOPPING)
                if self._worker is None or not self._worker.is_usable():
                    self._worker = _Worker(self._niceness)
                    seconds += _STARTING_SECONDS
            return self._worker.do(job, seconds)
        except OSError as error:
            logger.error("No process could be started to think in: %s", error)
            raise NoAnswer(_FAILED) from None
        finally:
            self._busy_since = None


class _Worker:
    def __init__(self, niceness: int) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._pipe, far_end = spawn.Pipe()
        self._process = spawn.Process(target=_serve, args=(far_end, niceness), daemon=True)
        self._why_killed: StrOrPromise = ""
        with far_end:
            self._process.start()

    def is_usable(self) -> bool:
        return not self._why_killed and self._process.is_alive()

    def kill(self, reason: StrOrPromise) -> None:
        self._why_killed = reason
        self._process.kill()

    def do(self, job: Callable[[], T], seconds: float) -> T:
        # Sending to a frozen process can block as well as receiving. Its death ends either.
        limit = threading.Timer(seconds, self.kill, [_TOO_SLOW])
        limit.start()
        try:
            self._pipe.send(job)
            reply: tuple[T, str] = self._pipe.recv()
        except (EOFError, OSError):
            self.kill(self._why_killed or _FAILED)
            self._process.join()
            logger.warning("A thinking process ended in mid-job: %s", self._why_killed)
            raise NoAnswer(self._why_killed) from None
        finally:
            limit.cancel()
        answer, failure = reply
        if failure:
            logger.error("Thinking failed.\n%s", failure)
            raise NoAnswer(_FAILED)
        return answer


def _serve(pipe: Connection, niceness: int) -> None:
    # Ctrl+C reaches this process too, but stopping it is the server's job.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                reply = job(), ""
            except Exception:
                reply = None, traceback.format_exc()
            pipe.send(reply)


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


# Apart, so that a long review never keeps a bot waiting.
for_moves = Thinker(niceness=5, seconds=2)
for_reviews = Thinker(niceness=15, seconds=20)
