"""Servers forked from a process that has loaded the site once. Loading is most of a start.

Each is a new `rummy serve` with nothing remembered. Tests of starting and stopping use `Server`.
"""

import json
import subprocess
import sys

import psutil

from tests.harness.server import ROOT, Server, clean_environment


class ForkParent:
    """A process that forks servers with these settings. They take turns with one data folder."""

    def __init__(self, data, **settings):
        self.data = data
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tests.harness.fork_parent"],
            cwd=ROOT,
            env=clean_environment(**Server(data, **settings).settings),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def fork(self, arguments, log):
        print(json.dumps([arguments, str(log)]), file=self._process.stdin, flush=True)
        return _Child(int(self._process.stdout.readline()))

    def close(self):
        self._process.communicate()


class _Child(psutil.Process):
    """A forked process, with the methods of `Popen` that `Server` uses."""

    def poll(self):
        return None if self.is_running() else "ended"

    def kill(self):
        if self.is_running():
            super().kill()


class ForkedServer(Server):
    def __init__(self, parent):
        super().__init__(parent.data)
        self._parent = parent
        self._log.unlink(missing_ok=True)  # An earlier server may have had this port.

    def _spawn(self, arguments):
        self._log.touch()
        return self._parent.fork(arguments, self._log)
