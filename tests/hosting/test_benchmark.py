"""The benchmark runs to its end. How fast the site is depends on the machine, and is not tested."""

import re
import subprocess
import sys

from tests.harness.server import ROOT, clean_environment

TINY = "--database sqlite --bursts 1 --burst-seconds 0.1 --burst-tables 2"


def test_a_tiny_benchmark_plays_verifies_reports_and_cleans_up(tmp_path):
    run = subprocess.run(
        [sys.executable, "-m", "benchmarks", "move", *TINY.split()],
        cwd=ROOT,
        env=clean_environment(TMPDIR=tmp_path, PYTHONIOENCODING="utf-8"),
        capture_output=True,
        encoding="utf-8",
    )

    assert run.returncode == 0, run.stderr
    for line in (
        r"Hardware: .+ cores",
        r"move, on SQLite +Measured +Target",
        r"  against the relay +[\d.]+ times +at most 5 times +(met|MISSED)",
        r"  move to last seat, p99 +[\d.,]+ ms",
        r"Pushed per seat per move +[\d.]+ kB +at most 6 kB +(met|MISSED)",
        r"Deals verified +[1-9]",
        r"Errors +0 +at most 0 +met",
        r"Targets met: \d of 4",
    ):
        assert re.search(f"^{line}", run.stdout, re.MULTILINE), run.stdout
    assert not list(tmp_path.iterdir())
