"""Runs an earlier commit's own benchmark, to compare the two on one machine at one time."""

import asyncio
import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import NamedTuple

from benchmarks.options import Options
from tests.harness.server import ROOT


class Release(NamedTuple):
    commit: str
    folder: str

    async def measure(self, scenario: str, database: str, options: Options) -> None:
        """Runs that commit's scenario. It prints its own figures, which the summary leaves out."""
        changed = [
            f"--{option.name.replace('_', '-')}={getattr(options, option.name)}"
            for option in fields(options)
            if getattr(options, option.name) != option.default
        ]
        print(f"\nThe same at {self.commit}:", flush=True)
        arguments = ["-m", "benchmarks", scenario, "--database", database, *changed]
        running = await asyncio.create_subprocess_exec(sys.executable, *arguments, cwd=self.folder)
        try:
            await running.wait()
        except asyncio.CancelledError:
            running.terminate()
            raise


def is_in_clone(commit: str) -> bool:
    asking = ["git", "cat-file", "-e", commit]
    return subprocess.run(asking, cwd=ROOT, capture_output=True).returncode == 0


@contextmanager
def checked_out(commit: str | None) -> Iterator[Release | None]:
    if commit is None:
        yield None
        return
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tempfile.TemporaryDirectory(prefix="rummy-release-") as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield Release(commit, folder)
