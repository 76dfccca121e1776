"""The benchmark runs to its end. How fast the site is depends on the machine, and is not tested."""

import re
import subprocess
import sys

import pytest

from tests.harness.server import ROOT, clean_environment


def benchmark(arguments, folder):
    run = subprocess.run(
        [sys.executable, "-m", "benchmarks", *arguments.split(), "--database", "sqlite"],
        cwd=ROOT,
        env=clean_environment(TMPDIR=folder, PYTHONIOENCODING="utf-8"),
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stderr
    assert not list(folder.iterdir())
    return run.stdout


@pytest.mark.parametrize(("name", "times", "kb"), [("move", 2.3, 6), ("gin", 4, 8)])
def test_a_tiny_benchmark_plays_verifies_reports_and_cleans_up(tmp_path, name, times, kb):
    report = benchmark(f"{name} --bursts 1 --burst-seconds 0.1 --burst-tables 2", tmp_path)
    for line in (
        r"Hardware: .+ cores",
        rf"{name}, on SQLite +Measured +Target",
        rf"  against the relay +[\d.]+ times +at most {times} times +(met|MISSED)",
        r"  move to last seat, p99 +[\d.,]+ ms",
        rf"Pushed per seat per move +[\d.]+ kB +at most {kb} kB +(met|MISSED)",
        r"Deals verified +[1-9]",
        r"Errors +0 +at most 0 +met",
        r"Targets met: \d of 4",
    ):
        assert re.search(f"^{line}", report, re.MULTILINE), report


def test_bots_and_clocks_are_timed(tmp_path):
    report = benchmark("bots --bot-tables 5 --bot-seconds 0.1", tmp_path)
    assert len(re.findall(r"[\d.,]+ ms +under 1000 ms", report)) == 2, report


def test_every_kind_of_slow_work_is_measured(tmp_path):
    report = benchmark("slow --zipped-matches 1 --log-ins 1 --undos 2 --load-seconds 0.1", tmp_path)
    waits = re.findall(r"longest wait for (.+?) +[\d.,]+ ms +under 500 ms", report)
    assert waits == ["a poll", "a posted move", "a clock"] * 7


def test_a_club_night_and_a_clubs_page_are_measured(tmp_path):
    report = benchmark("club-night club-page --night-players 5 --nights 2 --bursts 1", tmp_path)
    assert len(re.findall(r"Seating 5 players for \w+ +[\d.]+ s +under 2 s", report)) == 2
    assert len(re.findall(r"Errors +0 ", report)) == 2
    assert re.search(r"against 1 +[\d.]+ times +at most 2 times", report), report
