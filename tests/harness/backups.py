"""Reads and makes backup files without the site's own code."""

import json
import sqlite3
from contextlib import closing


def run_sql(database, script):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.executescript(script)


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql).fetchall()


def names_in(database):
    return [name for (name,) in query(database, "SELECT username FROM accounts_user")]


def contents_of(database):
    """Every row of every table, and the last id that each table gave out."""
    listed = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    contents = {"last ids": dict(query(database, "SELECT * FROM sqlite_sequence WHERE seq"))}
    for table, sql in query(database, listed):
        columns = sorted(name for _, name, *_ in query(database, f"PRAGMA table_info({table})"))
        rows = query(database, f"SELECT {', '.join(f'[{name}]' for name in columns)} FROM {table}")
        contents[table] = {
            tuple(
                (name, _tidied(value) if f'JSON_VALID("{name}")' in sql else value)
                for name, value in zip(columns, row, strict=True)
            )
            for row in rows
        }
    return contents


def _tidied(text):
    """PostgreSQL puts an object's keys in its own order."""
    return text and json.dumps(json.loads(text), sort_keys=True)
