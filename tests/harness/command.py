"""Runs a `rummy` command to its end, in a process of its own."""

import subprocess
import sys

from tests.harness.server import ROOT, clean_environment


def rummy(*arguments, stdin=None, **settings):
    return subprocess.run(
        [sys.executable, "-m", "rummy_site", *map(str, arguments)],
        cwd=ROOT,
        env=clean_environment(**settings),
        stdin=stdin,
        capture_output=True,
        text=True,
        timeout=120,
    )
