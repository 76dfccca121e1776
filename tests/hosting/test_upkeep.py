"""Work that a server does between moves, so that no move has to."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
from django.db import connection

from games.live import sockets
from games.services import presence
from rummy_site.server import collector


@pytest.mark.django_db
def test_sqlite_waits_for_the_disk_on_every_system():
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_many_sockets_are_all_checked_a_share_at_a_time(monkeypatch):
    shares = []

    class Threads:
        async def run(self, work, *, seat_ids, now):
            assert work is presence.vouch_for
            shares.append(seat_ids)

    connecting = {Mock(code=str(seat // 4), seat_id=seat, revision=-1) for seat in range(1, 451)}
    monkeypatch.setattr(sockets, "_open", connecting)
    monkeypatch.setattr(sockets, "_SECONDS_BETWEEN_SHARES", 0)
    # On a thread, since Playwright may have a loop running on this one.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, sockets.check_all(Threads())).result()
    assert list(map(len, shares)) == [200, 200, 50]
    assert set().union(*shares) == set(range(1, 451))


@pytest.mark.parametrize(("still_open", "enough"), [(0, 200), (1000, 500)])
def test_a_full_collection_waits_until_many_sockets_have_closed(monkeypatch, still_open, enough):
    monkeypatch.setattr(collector, "gc", gc := Mock())
    watching = collector.Collector()
    for collections in (0, 1):
        watching.note_ended(sockets=enough - 1, requests=0, still_open=still_open)
        assert gc.collect.call_count == collections
        watching.note_ended(sockets=0, requests=10, still_open=still_open)
    assert gc.collect.call_count == 2
