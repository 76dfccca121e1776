"""The benchmark runs to its end. How fast the site is depends on the machine, and is not tested."""

import re
import subprocess
import sys
from functools import cache

import pytest

from benchmarks import releases
from benchmarks.scenarios import SCENARIOS
from benchmarks.strength import old_bot
from tests.harness.postgres import Postgres
from tests.harness.redis_server import RedisServer
from tests.harness.server import ROOT, clean_environment

pytestmark = [pytest.mark.slow, pytest.mark.needs_programs]

SMALLEST = """
    --bursts 1 --burst-seconds 0.1 --burst-tables 2 --tables 1 --most-tables 1
    --bot-tables 5 --bot-seconds 0.1 --stored-deals 1 --long-match 1 --matches 10
    --move-every 0.1 --crowd-seconds 0.2 --idle-seconds 0.1 --soak-seconds 0.1
    --zipped-matches 1 --log-ins 1 --undos 2 --load-seconds 0.1 --night-players 5 --nights 2
    --review-matches 2 --strength-matches 1
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """Runs a scenario, once however many tests ask for it."""

    @cache
    def run(name):
        database = SCENARIOS[name].databases[0]
        if database == "postgresql":
            Postgres(), RedisServer()  # Either skips the test if its program is missing.
        folder = tmp_path_factory.mktemp("benchmark")
        done = subprocess.run(
            [sys.executable, "-m", "benchmarks", name, "--database", database, *SMALLEST.split()],
            cwd=ROOT,
            env=clean_environment(TMPDIR=folder, PYTHONIOENCODING="utf-8"),
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        assert not list(folder.iterdir())
        return done.stdout

    return run


# Whole matches of every game take minutes. tests/family plants blunders in each.
QUICK = [name for name in SCENARIOS if not name.startswith(("review", "strength"))]
QUICK += ["review-conquian"]


@pytest.mark.parametrize("name", QUICK)
def test_every_scenario_runs_to_its_end_without_an_error(report, name):
    assert re.search(
        rf"(?s)^Hardware: .+ cores.+\n{name}, on .+\nTargets met: \d+ of [1-9]", report(name)
    )
    assert not re.search(r"^Errors +[1-9]", report(name), re.MULTILINE), report(name)


@pytest.mark.parametrize(
    ("name", "target", "kb"), [("move", " +at most 4 times +(met|MISSED)", 6), ("gin", " *$", 8)]
)
def test_a_tiny_benchmark_plays_verifies_and_reports(report, name, target, kb):
    for line in (
        rf"  against the relay +[\d.]+ times{target}",
        r"  move to last seat, p99 +[\d.,]+ ms",
        rf"Pushed per seat per move +[\d.]+ kB +at most {kb} kB +(met|MISSED)",
        r"Deals verified +[1-9]",
        r"Errors +0 +at most 0 +met",
    ):
        assert re.search(f"^{line}", report(name), re.MULTILINE), report(name)


def test_the_review_is_judged(report):
    for line in (
        r"Planted blunders caught, of [1-9]\d* +[\d.]+ % +at least 90 %",
        r"Hard's decisions called mistakes or worse, of [1-9]\d* +0.00 % +under 2 % +met",
        r"Accuracy of random, ±[\d.]+ +[\d.]+$",
        r"  less the noise, ±[\d.]+ over \d+ deals +-?[\d.]+ +over 0",
        r"CPU to review a match, mean +[\d.]+ s +at most 5 s",
    ):
        assert re.search(f"^{line}", report("review-conquian"), re.MULTILINE), line


def test_each_game_of_2_0_is_played_against_its_hard_bot(report):
    if not releases.is_in_clone(old_bot.COMMIT):
        pytest.skip("This clone lacks the history of release 2.0.")
    played = re.findall(
        r"(\w+): matches against 2.0's hard +1\n  won, .+ +[\d.]+ % +at least (\d+) %",
        report("strength"),
    )
    others = [(name, "55") for name in ("Gin", "Canasta", "Samba", "Conquian")]
    assert played == [("Rummy", "29"), *others]


def test_a_phone_has_three_times_and_its_socket_is_really_delayed(report):
    assert re.findall(r"at most (\S+ m?s)", report("phone")) == ["100 ms", "1.5 s", "2 s"]
    answered = re.search(r"answer shows, at the soonest +([\d,]+) ms", report("phone"))[1]
    assert int(answered.replace(",", "")) >= 300


def test_bots_and_clocks_are_timed(report):
    assert len(re.findall(r"[\d.,]+ ms +under 1000 ms", report("bots"))) == 2


def test_every_kind_of_slow_work_is_measured(report):
    waits = re.findall(r"longest wait for (.+?) +[\d.,]+ ms +under 500 ms", report("slow"))
    at_tables = ["a poll", "a posted move", "a clock"]
    assert waits == at_tables * 7 + [*at_tables, "a stranger's lobby"] * 3
    assert re.search(r"5 members going to their tables +[\d.]+ s +under 10 s", report("slow"))


def test_a_club_night_and_a_clubs_page_are_measured(report):
    night = report("club-night")
    assert len(re.findall(r"Seating 5 players for \w+ +[\d.]+ s +under 2 s", night)) == 2
    assert len(re.findall(r"Errors +0 ", night)) == 2
    assert re.search(r"against 1 +[\d.]+ times +at most 2 times", report("club-page"))
