"""The benchmark runs to its end. How fast the site is depends on the machine, and is not tested."""

import re
import subprocess
import sys

import pytest

from tests.harness.server import ROOT, clean_environment

TINY = """
    move gin bots slow club-night club-page --database sqlite
    --bursts 1 --burst-seconds 0.1 --burst-tables 2 --bot-tables 5 --bot-seconds 0.1
    --zipped-matches 1 --log-ins 1 --undos 2 --load-seconds 0.1 --night-players 5 --nights 2
"""


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """By scenario."""
    folder = tmp_path_factory.mktemp("benchmark")
    run = subprocess.run(
        [sys.executable, "-m", "benchmarks", *TINY.split()],
        cwd=ROOT,
        env=clean_environment(TMPDIR=folder, PYTHONIOENCODING="utf-8"),
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stderr
    assert not list(folder.iterdir())
    assert re.search(r"(?s)^Hardware: .+ cores.+\nTargets met: \d+ of \d+", run.stdout)
    _, *parts = re.split(r"\n(\S+), on SQLite +Measured +Target", run.stdout)
    return dict(zip(parts[::2], parts[1::2], strict=True))


@pytest.mark.parametrize(("name", "times", "kb"), [("move", 2.3, 6), ("gin", 4, 8)])
def test_a_tiny_benchmark_plays_verifies_and_reports(reports, name, times, kb):
    for line in (
        rf"  against the relay +[\d.]+ times +at most {times} times +(met|MISSED)",
        r"  move to last seat, p99 +[\d.,]+ ms",
        rf"Pushed per seat per move +[\d.]+ kB +at most {kb} kB +(met|MISSED)",
        r"Deals verified +[1-9]",
        r"Errors +0 +at most 0 +met",
    ):
        assert re.search(f"^{line}", reports[name], re.MULTILINE), reports[name]


def test_bots_and_clocks_are_timed(reports):
    assert len(re.findall(r"[\d.,]+ ms +under 1000 ms", reports["bots"])) == 2


def test_every_kind_of_slow_work_is_measured(reports):
    waits = re.findall(r"longest wait for (.+?) +[\d.,]+ ms +under 500 ms", reports["slow"])
    assert waits == ["a poll", "a posted move", "a clock"] * 10
    assert re.search(r"5 members going to their tables +[\d.]+ s +under 10 s", reports["slow"])


def test_a_club_night_and_a_clubs_page_are_measured(reports):
    night = reports["club-night"]
    assert len(re.findall(r"Seating 5 players for \w+ +[\d.]+ s +under 2 s", night)) == 2
    assert len(re.findall(r"Errors +0 ", night)) == 2
    assert re.search(r"against 1 +[\d.]+ times +at most 2 times", reports["club-page"])
