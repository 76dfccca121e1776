"""Releases 1.0 and 2.0 counted a tie as a win, and placed a leaver as if nobody had a partner."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.harness.command import rummy

HERE = Path(__file__).parent
TALLIES = """
    SELECT id, matches, matches_won, json_extract(counts, '$.matches_tied'),
        json_remove(counts, '$.matches_tied')
    FROM games_tally ORDER BY id
"""
DRAWN_AT_CONQUIAN = 11

# As 2.0 would have stored it if one of the winners at Canasta, and both losers at Samba, had left.
LEAVERS = 'UPDATE games_seat SET "left" = 1, place = 4 WHERE id IN (17, 24, 26);'
# As 1.0 would have stored its finished match if the totals had been equal.
TIE = """
    UPDATE games_seat SET total = 10, place = 1 WHERE match_id = 1;
    UPDATE games_tally SET matches_won = 1;
"""


@contextmanager
def stored(data, dump, changes):
    with closing(sqlite3.connect(data / "rummy.sqlite3")) as database:
        database.executescript((HERE / dump).read_text(encoding="utf-8") + changes)
        yield lambda query: database.execute(query).fetchall()


def migrate(data):
    migrated = rummy("migrate", RUMMY_DATA=data)
    assert migrated.returncode == 0, migrated.stderr


def test_a_site_from_2_0_has_its_tie_and_its_leavers_put_right(tmp_path):
    with stored(tmp_path, "2.0/site.sql", LEAVERS) as rows:
        before = rows(TALLIES)
        migrate(tmp_path)
        changed = [row[:4] for row in rows(TALLIES) if row not in before]
        assert changed == [(DRAWN_AT_CONQUIAN, 1, 0, 1)]
        assert [row[4] for row in rows(TALLIES)] == [row[4] for row in before]
        places = rows("SELECT place FROM games_seat WHERE match_id IN (7, 9) ORDER BY id")
        assert [place for [place] in places] == [1, 2, 3, 2, 1, 2, 1, 2]


@pytest.mark.slow
def test_a_tie_from_1_0_is_won_by_neither(tmp_path):
    with stored(tmp_path, "1.0.sql", TIE) as rows:
        migrate(tmp_path)
        assert [row[1:4] for row in rows(TALLIES)] == [(1, 0, 1), (1, 0, 1)]
