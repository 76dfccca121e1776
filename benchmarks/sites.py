"""The servers under test, each in a process and a temporary folder of its own."""

import json
import re
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.bot_tables import BotTable
from benchmarks.processes import CpuMeter, resident_bytes
from benchmarks.storage import Storage
from benchmarks.tables import ScriptedTable
from games.engine.game import AnyGame
from tests.harness.command import rummy
from tests.harness.server import ROOT, Server, clean_environment

SERVER = "Server"
_LOG_SHOWN = 3000
_SQLITE_FILE = "rummy.sqlite3"


class Archive(NamedTuple):
    """One player's finished matches."""

    session: str
    codes: list[str]


class PlannedNight(NamedTuple):
    """A night's path, and the sessions of its organiser and of those who are coming."""

    path: str
    organiser: str
    players: list[str]


class Site:
    def __init__(self, server: Server, storage_pids: Mapping[str, int]) -> None:
        self.server = server
        self._servers, self._storage_pids = [server], storage_pids

    @contextmanager
    def with_servers(self, count: int) -> Iterator[None]:
        first = self.server
        with ExitStack() as others:
            while len(self._servers) < count:
                other = Server(first.data, command=first.command, **first.settings)
                self._servers.append(others.enter_context(other))
            yield

    @contextmanager
    def _stopped(self) -> Iterator[None]:
        """A long load would lock a running server out of SQLite."""
        self.server.stop()
        yield
        self.server.start()

    def cpu_meter(self) -> CpuMeter:
        others = {f"{SERVER} {n}": each.process.pid for n, each in enumerate(self._servers[1:], 2)}
        return CpuMeter({SERVER: self.server.process.pid, **others, **self._storage_pids})

    def memory(self) -> int:
        return resident_bytes(self.server.process.pid)

    def logged_errors(self) -> list[str]:
        return self.logged("ERROR|CRITICAL")

    def logged(self, levels: str) -> list[str]:
        logs = "".join(server.log for server in self._servers)
        return re.findall(rf"^\S+ \S+ (?:{levels}) (.*)", logs, re.MULTILINE)

    def seat_players(
        self, tables: int, *, deals_played: int = 0, clock: int = 0
    ) -> dict[str, list[str]]:
        """Makes tables in mid-deal, and returns the players' sessions by table code."""
        seeded = self._seed("tables", tables, deals_played, clock)
        sessions: dict[str, list[str]] = json.loads(seeded)
        return sessions

    def tables_for(self, sessions: Mapping[str, list[str]]) -> list[ScriptedTable]:
        origins = [server.url for server in self._servers]
        return [ScriptedTable(origins, code, keys) for code, keys in sessions.items()]

    def new_tables(
        self, count: int, *, deals_played: int = 0, clock: int = 0
    ) -> list[ScriptedTable]:
        return self.tables_for(self.seat_players(count, deals_played=deals_played, clock=clock))

    def new_bot_tables(self, game: AnyGame, count: int) -> list[ScriptedTable]:
        sessions = json.loads(self._seed("undealt", game.key, count))
        return [BotTable(game, self.server.url, code, keys) for code, keys in sessions.items()]

    def seat_bots(self, tables: int) -> list[ScriptedTable]:
        """Makes tables of hard bots, each with one spectator's page."""
        seeded = json.loads(self._seed("bots", tables))
        return self.tables_for({code: [session] for code, session in seeded.items()})

    def store_history(self, deals: int) -> int:
        """Returns how many moves the database then holds."""
        with self._stopped():
            return int(self._seed("history", deals))

    def store_career(self, matches: int) -> dict[str, str]:
        career: dict[str, str] = json.loads(self._seed("career", matches))
        return career

    def store_archive(self, matches: int) -> Archive:
        return Archive(*json.loads(self._seed("archive", matches)))

    def store_members(self, count: int) -> dict[str, str]:
        emails: dict[str, str] = json.loads(self._seed("members", count))
        return emails

    def store_night(self, game: str, players: int) -> PlannedNight:
        return PlannedNight(*json.loads(self._seed("night", game, players)))

    def store_nights(self, count: int) -> dict[str, str]:
        with self._stopped():
            return dict(json.loads(self._seed("nights", count)))

    def _seed(self, *arguments: object) -> bytes:
        # A process of Django uses one database, and a run has several.
        command = [sys.executable, "-m", "benchmarks.seeding", *map(str, arguments)]
        environment = clean_environment(**self.server.settings)
        return subprocess.check_output(command, cwd=ROOT, env=environment)


class _RelayServer(Server):
    def is_healthy(self) -> bool:
        assert self.process.poll() is None, f"The relay ended:\n{self.log}"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def launch(self, arguments: Sequence[str] | None = None) -> Any:
        address = ("--bind", "127.0.0.1", "--port", str(self.port))
        return super().launch(("--verbosity", "0", *address, "benchmarks.relay:application"))


@contextmanager
def running_site(storage: Storage, module: str = "rummy_site", **settings: str) -> Iterator[Site]:
    """`rummy serve` as a host would run it: rate limits on, deals unseeded, writes synced."""
    command = (sys.executable, "-m", module)
    settings |= storage.new_site()
    with _data_folder() as data:
        if "DATABASE_URL" not in settings:
            data.mkdir()
            (data / _SQLITE_FILE).write_bytes(_empty_database())
        with Server(data, command=command, **settings) as server:
            try:
                yield Site(server, storage.pids)
            except Exception as error:
                error.add_note(f"The server's log ended:\n{server.log[-_LOG_SHOWN:]}")
                raise


@cache
def _empty_database() -> bytes:
    """Returns a migrated SQLite file. It is cached, since migrating takes seconds."""
    with _data_folder() as data:
        rummy("migrate", "--data", data).check_returncode()
        return (data / _SQLITE_FILE).read_bytes()


@contextmanager
def running_relay(tables: int, seats: int) -> Iterator[tuple[Site, list[ScriptedTable]]]:
    command = (sys.executable, "-m", "daphne")
    with _data_folder() as data, _RelayServer(data, command=command) as server:
        relay = Site(server, {})
        yield relay, relay.tables_for({f"T{number}": [""] * seats for number in range(tables)})


@contextmanager
def _data_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="rummy-benchmark-") as folder:
        yield Path(folder) / "data"
