"""Release 1.0 kept classic Rummy's figures in columns of their own, on either database."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from psycopg import sql

from tests.harness import postgres
from tests.harness.command import rummy
from tests.harness.server import Server
from tests.harness.visitor import Visitor, text_of

pytestmark = pytest.mark.slow

STORED = (Path(__file__).parent / "1.0.sql").read_text(encoding="utf-8")
FINISHED = "Y2Y3V5"
FIGURES = ("Rating 1566", "Matches won 1 of 1", "Deals won 1 of 2", "Average penalty 5.0")


@contextmanager
def on_sqlite(data):
    with closing(sqlite3.connect(data / "rummy.sqlite3")) as database:
        database.executescript(STORED)
    yield {}


@contextmanager
def on_postgresql(data):
    with postgres.Postgres() as cluster, closing(sqlite3.connect(":memory:")) as stored:
        url = cluster.create_database("site")
        migrated = rummy("migrate", "games", "0001", RUMMY_DATA=data, DATABASE_URL=url)
        assert migrated.returncode == 0, migrated.stderr
        stored.executescript(STORED)
        with psycopg.connect(url) as database:
            copy_rows(stored, database)
        yield {"DATABASE_URL": url}


def copy_rows(source, target):
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB 'games_*'"
    target.execute("SET TIME ZONE 'UTC'")
    for [table] in [["accounts_user"], *source.execute(tables)]:
        rows = source.execute(f"SELECT * FROM {table}")
        names = sql.SQL(", ").join(sql.Identifier(column[0]) for column in rows.description)
        command = sql.SQL("COPY {} ({}) FROM STDIN").format(sql.Identifier(table), names)
        with target.cursor().copy(command) as copy:
            for row in rows:
                copy.write_row(row)
        target.execute(f"SELECT setval('{table}_id_seq', (SELECT max(id) FROM {table}))")


@pytest.mark.parametrize(
    "stored", [on_sqlite, pytest.param(on_postgresql, marks=pytest.mark.needs_programs)]
)
def test_ratings_statistics_and_reviews_are_intact(tmp_path, stored):
    with stored(tmp_path) as settings, Server(tmp_path, **settings) as site:
        ann = Visitor(site.url).log_in("Ann")
        profile = text_of(ann.get("/players/ann/").text)
        for figure in FIGURES:
            assert figure in profile
        assert "1566" not in text_of(ann.get("/players/ann/?game=gin").text)
        assert FINISHED in ann.get("/history/?game=rummy").text

        better = f"/t/{FINISHED}/replay/?deal=1&move=21&better=1"
        assert "Reviewing" in text_of(ann.get(better).text)
        assert [ann.post(f"/t/{FINISHED}/review/").status_code for _ in range(2)] == [202, 204]
        # Its opinions are now those of today's bot, but an error stays an error.
        after = text_of(ann.get(better).text)
        assert "7♠ was on top of the pile" in after and "Showing the better move" in after
