"""A real `rummy serve`, in a process of its own, on loopback."""

import os
import random
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parents[2]
SEEDED = (sys.executable, "-m", "tests.harness.seeded")
_SETTINGS = ("RUMMY_", "DATABASE_URL", "REDIS_URL", "EMAIL_", "DJANGO_")
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_WORKERS = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
# Below the system's own range. No two workers share one, and each run has another order.
_OUR_PORTS = range(11_000 + _WORKER, 32_000, _WORKERS)
_ports = iter(random.Random().sample(_OUR_PORTS, len(_OUR_PORTS)))


def free_port():
    """A port may lie unused for seconds, so it is never one that the system might give away."""
    for port in _ports:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError("No port is free.")


def clean_environment(**settings):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(_SETTINGS)}
    return kept | {name: str(value) for name, value in settings.items()}


def wait_until(condition, what, seconds=30):
    """Returns as soon as the condition holds. The limit is only for when it never will."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.03)
    return result


class Server:
    def __init__(self, data, *, command=SEEDED, cwd=ROOT, **settings):
        self.data, self.command, self.cwd = Path(data), command, cwd
        self.settings = {
            "RUMMY_DATA": data,
            "RUMMY_BOT_DELAY": 0,
            "RUMMY_DAILY_BACKUPS": "off",
            **settings,
        }
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data.mkdir(parents=True, exist_ok=True)
        self._log = self.data.parent / f"server-{self.port}.log"
        self.process = None

    def launch(self, arguments=None):
        self.process = self._spawn(arguments or ("serve", "--port", str(self.port)))
        return self

    def _spawn(self, arguments):
        environment = clean_environment(**self.settings)
        with self._log.open("ab") as log:
            return subprocess.Popen(
                [*self.command, *arguments], cwd=self.cwd, env=environment, stdout=log, stderr=log
            )

    def start(self, arguments=None):
        self.launch(arguments)
        wait_until(self.is_healthy, "the server to start", 60)
        return self

    def is_healthy(self):
        assert self.process.poll() is None, f"The server ended:\n{self.log}"
        try:
            with socket.create_connection(("127.0.0.1", self.port), timeout=1):
                pass
            return httpx.get(f"{self.url}/healthz", verify=False).status_code == 200
        except (OSError, httpx.TransportError):
            return False

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(20)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.kill()
