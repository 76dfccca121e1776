"""Kinds of slow work to put on a server. Each returns when its work is done."""

import asyncio
import io
import zipfile
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

import httpx
import psutil

from benchmarks.page import PATIENCE_SECONDS, PlayFailed, Refused, browser
from benchmarks.sites import Archive
from benchmarks.tables import ScriptedTable
from tests.harness.visitor import PASSWORD

AT_ONCE = 6
_SECONDS = 600


class SilentMailServer:
    """Takes connections on loopback, and never answers."""

    def __init__(self) -> None:
        self.url = ""
        self.called = asyncio.Event()
        self._callers: list[asyncio.StreamWriter] = []

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        async with await asyncio.start_server(self._keep_waiting, "127.0.0.1", 0) as server:
            self.url = f"smtp://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            try:
                yield
            finally:
                for caller in self._callers:
                    caller.close()

    def _keep_waiting(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._callers.append(writer)
        self.called.set()


async def zips(origin: str, archive: Archive) -> None:
    async def download() -> None:
        async with browser(origin, archive.session, _SECONDS) as http:
            packed = _expect(200, await http.get("/history/records.zip")).content
        if not zipfile.is_zipfile(io.BytesIO(packed)):
            raise PlayFailed("A zip was cut short.")

    await asyncio.gather(*(download() for _ in range(AT_ONCE)))


async def reviews(origin: str, archive: Archive) -> None:
    async def review(code: str) -> None:
        async with browser(origin, archive.session, _SECONDS) as http:
            while (answer := await http.post(f"/t/{code}/review/")).status_code == 202:
                pass
        _expect(204, answer)

    await asyncio.gather(*map(review, archive.codes[:AT_ONCE]))


async def log_ins(origin: str, names: Iterable[str]) -> None:
    forms = ({"username": name, "password": PASSWORD} for name in names)
    await asyncio.gather(*(_send_form(origin, "/accounts/login/", form) for form in forms))


async def resets(origin: str, emails: list[str], mail: SilentMailServer) -> None:
    forms = ({"email": email} for email in emails[:AT_ONCE])
    await asyncio.gather(*(_send_form(origin, "/accounts/reset/", form) for form in forms))
    await asyncio.wait_for(mail.called.wait(), PATIENCE_SECONDS)


async def frozen_bots(server_pid: int) -> None:
    """Stops the server's thinking process, until the server has noticed and killed it."""
    children = psutil.Process(server_pid).children()
    [thinker] = [each for each in children if "--multiprocessing-fork" in each.cmdline()]
    thinker.suspend()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while thinker.is_running():
                await asyncio.sleep(0.1)
    finally:
        with suppress(psutil.NoSuchProcess):
            thinker.resume()


async def melds_and_undos(table: ScriptedTable, times: int) -> None:
    """Melds and undoes in one turn, that many times or until it is refused."""
    while not (meld := _meld_to_take_back(table)):
        await table.move()
    with suppress(Refused):
        for _ in range(times):
            await table.post_move(meld)
            await table.post_move("undo")


def _meld_to_take_back(table: ScriptedTable) -> str | None:
    if table.is_between_deals or (screen := table.on_turn.screen).phase != "discard":
        return None
    move: str = screen.next_move()
    kind, *cards = move.split()
    return move if kind == "meld" and len(cards) < len(screen.hand) else None


async def _send_form(origin: str, path: str, form: dict[str, str]) -> None:
    async with browser(origin, "", _SECONDS) as http:
        _expect(302, await http.post(path, data=form))


def _expect(status: int, answer: httpx.Response) -> httpx.Response:
    if answer.status_code != status:
        raise PlayFailed(f"{answer.url.path} answered {answer.status_code}.")
    return answer
