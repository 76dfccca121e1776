"""The processes that bots think in, and what a table does when they give no good answer."""

import multiprocessing
import os
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta

import psutil
import pytest

from games.background import processes, ticker
from games.engine.moves import UNDO
from games.engine.options import Length
from games.exceptions import Refusal
from games.family.rummy.moves import Move
from tests.harness.server import wait_until
from tests.harness.tables import TableDriver

pytestmark = pytest.mark.django_db


@pytest.fixture
def thinker(monkeypatch):
    """A running one, in place of the site's two."""
    thinker = processes.Worker(niceness=0, seconds=60)
    monkeypatch.setattr(processes, "for_moves", thinker)
    monkeypatch.setattr(processes, "for_reviews", thinker)
    thinker.process = psutil.Process(thinker.run(os.getpid))
    yield thinker
    thinker.stop()


def freeze(thinker, seconds):
    thinker.seconds = seconds
    thinker.process.suspend()


def tick(game, seconds):
    game.now += timedelta(seconds=seconds)
    ticker.tick(lambda: game.now)
    return game.table


def test_work_that_raises_is_refused_and_logged(thinker, caplog):
    with pytest.raises(Refusal, match="could not work that out") as refused:
        thinker.run(int, "seven")
    assert refused.value.status == 503 and "invalid literal" in caplog.text
    assert thinker.run(os.getpid) == thinker.process.pid != os.getpid()


def test_a_process_that_dies_is_replaced(thinker):
    with pytest.raises(Refusal, match="could not work that out"):
        thinker.run(os._exit, 1)
    assert thinker.run(abs, -7) == 7


def test_a_frozen_process_is_killed_and_replaced_however_much_it_is_sent(thinker):
    freeze(thinker, 0.05)
    with pytest.raises(Refusal, match="too long"):
        thinker.run(len, bytes(5_000_000))
    wait_until(lambda: has_ended(thinker.process), "the process to end")
    assert thinker.run(abs, -7) == 7


def test_a_process_that_freezes_as_it_starts_is_killed_and_no_other(thinker, monkeypatch):
    others, frozen = set(multiprocessing.active_children()), []

    class FrozenAtOnce(ProcessPoolExecutor):
        def submit(self, job):
            sent = super().submit(job)
            [started] = set(multiprocessing.active_children()) - others
            frozen.append(psutil.Process(started.pid))
            frozen[0].suspend()
            return sent

    monkeypatch.setattr(processes, "ProcessPoolExecutor", FrozenAtOnce)
    monkeypatch.setattr(processes, "_STARTING_SECONDS", 0)
    with pytest.raises(Refusal, match="too long"):
        processes.Worker(niceness=0, seconds=0.05).run(abs, -7)
    wait_until(lambda: has_ended(frozen[0]), "the process to end")
    assert thinker.run(os.getpid) == thinker.process.pid


def test_stopping_kills_a_frozen_process_and_starts_no_other(thinker):
    freeze(thinker, 60)
    with pytest.raises(Refusal, match="too long"):
        thinker.run_within(0.05, time.sleep, 0)
    thinker.stop()
    with pytest.raises(Refusal, match="stopping"):
        thinker.run(abs, -7)
    wait_until(lambda: has_ended(thinker.process), "the process to end")


def test_a_stop_waits_for_a_process_that_is_being_started(monkeypatch, caplog):
    thinker, happened = processes.Worker(niceness=0, seconds=60), []
    stopper = threading.Thread(target=lambda: (thinker.stop(), happened.append("stopped")))

    class StoppedMeanwhile(ProcessPoolExecutor):
        def submit(self, job):
            stopper.start()
            stopper.join(0.2)
            happened.append("submitted")
            return super().submit(job)

    monkeypatch.setattr(processes, "ProcessPoolExecutor", StoppedMeanwhile)
    with pytest.raises(Refusal, match="stopping"):
        thinker.run(abs, -7)
    stopper.join()
    assert (happened, caplog.text) == (["submitted", "stopped"], "")


def test_a_stop_leaves_no_thread_closing_the_pool():
    before = set(threading.enumerate())
    thinker = processes.Worker(niceness=0, seconds=60)
    thinker.run(abs, -7)
    thinker.stop()
    assert [each.name for each in set(threading.enumerate()) - before] == ["worker_0"]


def test_a_stop_leaves_a_bots_turn_for_the_next_start(thinker):
    game = TableDriver(1, bots=["hard"]).rig().pass_turn()
    version = game.table.version
    thinker.stop()
    with pytest.raises(processes.Stopping):
        tick(game, 1)
    assert game.table.version == version


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("asked", ["hint", "review"])
def test_a_request_to_a_frozen_process_is_told_why_and_can_be_repeated(thinker, asked):
    game = TableDriver(length=Length(deals=2)).win_deal().rig()
    freeze(thinker, 0.05)
    refused = game.client(0).post(f"{game.path}{asked}/")
    assert refused.status_code == 503 and "took too long" in refused.text
    assert game.client(0).post(f"{game.path}{asked}/").status_code in (200, 204)


def test_a_frozen_bot_has_its_move_made(thinker):
    game = TableDriver(1, bots=["hard"]).rig().pass_turn()
    freeze(thinker, 0.05)
    assert str(tick(game, 1).live.deal.moves[-1]) == "draw"


def test_clocks_run_out_while_the_bot_is_still_frozen(thinker):
    games = [TableDriver(clock=30).rig() for _ in range(3)]
    freeze(thinker, 60)
    tick(games[-1], 30)
    assert [game.table.live.movers for game in games] == [("clock", "clock")] * 3
    assert thinker.process.status() == psutil.STATUS_STOPPED


@pytest.mark.parametrize("answer", [Move("discard", ("AH",)), UNDO, None], ids=str)
def test_a_bots_bad_move_is_replaced(monkeypatch, caplog, answer):
    game = (
        TableDriver(1, bots=["hard"])
        .rig("AH", "5C 6C 7C")
        .pass_turn()
        .move("draw", "meld 5C 6C 7C")
    )
    monkeypatch.setattr(processes.for_moves, "run", lambda *work: answer)
    assert tick(game, 1).on_turn.position == 0
    assert "in place of a bot's" in caplog.text


def test_slow_thinking_comes_off_nobodys_clock(monkeypatch):
    game = TableDriver(1, bots=["easy"], clock=30).rig().pass_turn().move("draw")

    def slowly(work, view, seed):
        game.now += timedelta(seconds=42)
        return Move("discard", (view.picked,))

    monkeypatch.setattr(processes.for_moves, "run", slowly)
    table = tick(game, 1)
    assert (table.on_turn.position, table.deadline) == (0, game.now + timedelta(seconds=30))
