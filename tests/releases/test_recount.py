"""Release 1.0 counted a match of two people and a bot as one with bots."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.command import rummy

pytestmark = pytest.mark.slow

# The stored match in play, which has two people and a bot, as 1.0 would have finished it.
FINISH = """
    UPDATE games_match SET status = 'finished', name = 'Éclair' WHERE id = 2;
    UPDATE games_deal SET points = NULL WHERE match_id = 2;
    UPDATE games_deal SET points = '[0, 9, 20]', went_out = 0, rummy = 1
        WHERE match_id = 2 AND number = 1;
    UPDATE games_seat SET with_bots = 1, place = position + 1, total = 9 * position
        WHERE match_id = 2;
    INSERT INTO games_tally VALUES (3, 1, 2, 2, 4, 3, 1, 4, 5, 1), (4, 1, 1, 0, 1, 0, 0, 1, 9, 3);
    INSERT INTO games_rivalry VALUES (3, 1, 1, 1, 0, 3, 1), (4, 1, 2, 0, 2, 2, 1);
"""


def test_it_now_counts_against_people_and_can_be_searched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rummy.sqlite3")) as database:
        stored = (Path(__file__).parent / "1.0.sql").read_text(encoding="utf-8")
        database.executescript(stored + FINISH)
        migrated = rummy("migrate", RUMMY_DATA=tmp_path)
        assert migrated.returncode == 0, migrated.stderr

        def rows(query):
            return sorted(database.execute(query))

        deals = "json_extract(counts, '$.deals')"
        assert rows(f"SELECT user_id, with_bots, matches, {deals} FROM games_tally") == [
            (1, 0, 2, 3),
            (1, 1, 1, 3),
            (2, 0, 1, 2),
            (3, 0, 1, 1),
        ]
        rivals = rows("SELECT opponent_id, matches, behind FROM games_rivalry WHERE user_id = 1")
        assert rivals == [(2, 3, 2), (3, 1, 0)]
        seats = rows("SELECT name, name_key FROM games_seat WHERE match_id = 2")
        assert seats == [("", ""), ("", "north (medium bot)"), ("Gus", "gus")]
        assert rows("SELECT name_key FROM games_match WHERE id = 2") == [("éclair",)]
