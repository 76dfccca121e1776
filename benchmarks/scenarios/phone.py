"""What someone with a phone on a slow connection waits for: the lobby, their cards, and a move."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pytest
from playwright.async_api import Browser, Page, async_playwright

from benchmarks.options import Options
from benchmarks.report import Measure, Target
from benchmarks.sites import running_site
from benchmarks.slow_network import Network, SlowLink, slow_link
from benchmarks.storage import Storage, Unavailable
from tests.harness import needs

SLOW_4G = Network(round_trip=0.15, down=1_600_000, up=750_000)
FAR_AWAY = SLOW_4G._replace(round_trip=0.3)
CPU_SLOWED = 4
# From when the lobby is usable until the tap: nobody finds the button sooner.
READING_SECONDS = 1
_STOPWATCH = Path(__file__).parents[1] / "stopwatch.js"
_PLAY = ".hero .go .gold"
_LONGEST_SECONDS = 60


class Load(NamedTuple):
    seconds: float
    requests: int
    kilobytes: float


async def run(storage: Storage, options: Options) -> list[Measure]:
    try:
        path = needs.chromium()
    except (pytest.skip.Exception, pytest.fail.Exception) as reason:
        raise Unavailable(str(reason)) from None
    with running_site(storage) as site:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=path)
            port, rounds = site.server.port, range(options.bursts)
            # The first visitor waits for the server to read its templates.
            await _first_visit(browser, port, 0)
            read = [await _first_visit(browser, port, READING_SECONDS) for _ in rounds]
            hasty = [await _first_visit(browser, port, 0) for _ in rounds]
            draws, discards = await _turns(browser, port, options.bursts)
    lobbies = [lobby for lobby, _ in read + hasty]
    moved, stored = zip(*discards, strict=True)
    return [
        Measure("A played card moves", median(moved), "ms", Target("at most", 100)),
        Measure("  the slowest", max(moved), "ms"),
        Measure("  the server's answer shows, at the soonest", min(stored), "ms"),
        Measure("  a draw is on its way", median(draw for draw, _ in draws), "ms"),
        *_measures("The lobby is usable", lobbies, Target("at most", 1.5)),
        *_measures("Cards are in hand", [table for _, table in read], Target("at most", 2)),
        *_measures("The same, with no time to read the lobby", [table for _, table in hasty]),
    ]


def _measures(name: str, loads: list[Load], target: Target | None = None) -> list[Measure]:
    seconds, requests, kilobytes = map(median, zip(*loads, strict=True))
    return [
        Measure(name, seconds, "s", target),
        Measure("  requests meanwhile", round(requests)),
        Measure("  received meanwhile", round(kilobytes), "kB"),
    ]


@asynccontextmanager
async def _new_phone(
    browser: Browser, port: int, network: Network
) -> AsyncIterator[tuple[Page, SlowLink]]:
    """Opens a phone-sized page with no cookie, and nothing in its cache."""
    async with slow_link(port, network) as link:
        screen = {"width": 390, "height": 844}
        async with await browser.new_context(
            base_url=link.url, viewport=screen, has_touch=True, is_mobile=True
        ) as context:
            await context.add_init_script(path=_STOPWATCH)
            yield await context.new_page(), link


async def _read(page: Page, stopwatch: str) -> float:
    return await asyncio.wait_for(page.evaluate(stopwatch), _LONGEST_SECONDS)


async def _open_lobby(page: Page) -> float:
    await page.goto("/", wait_until="commit")
    await page.wait_for_selector(_PLAY, state="attached")
    return await _read(page, "lobbyIsUsable") / 1000


async def _play_the_computer(page: Page) -> float:
    await page.tap(_PLAY, no_wait_after=True)
    await page.wait_for_selector("#hand", state="attached")
    return await _read(page, "cardsAreInHand") / 1000


async def _first_visit(browser: Browser, port: int, reading: float) -> tuple[Load, Load]:
    async with _new_phone(browser, port, SLOW_4G) as (page, link):
        lobby = Load(await _open_lobby(page), len(link.requests), link.down.carried / 1000)
        await asyncio.sleep(reading)
        requests, carried = len(link.requests), link.down.carried
        seconds = await _play_the_computer(page)
        table = Load(seconds, len(link.requests) - requests, (link.down.carried - carried) / 1000)
    return lobby, table


async def _turns(
    browser: Browser, port: int, count: int
) -> tuple[list[list[float]], list[list[float]]]:
    """Returns, for each draw and each discard, when it moved and when it was shown as stored."""
    draws: list[list[float]] = []
    discards: list[list[float]] = []
    async with _new_phone(browser, port, FAR_AWAY) as (page, link):
        devtools = await page.context.new_cdp_session(page)
        while len(discards) < count:
            await _open_lobby(page)
            await _play_the_computer(page)
            await devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWED})
            while len(discards) < count and await _has_a_turn(page):
                draws.append(await _timed(page, "#stock"))
                await page.tap("#hand .new")
                discards.append(await _timed(page, "#throw"))
        assert not any(line.endswith("/move/") for line in link.requests), "No socket was used."
    return draws, discards


async def _has_a_turn(page: Page) -> bool:
    table = await page.wait_for_selector('#table:not([data-phase="watch"])')
    return table is not None and await table.get_attribute("data-phase") == "draw"


async def _timed(page: Page, spot: str) -> list[float]:
    # Earlier cards land meanwhile, and the page would ignore a second tap that came at once.
    await asyncio.sleep(READING_SECONDS)
    await page.evaluate("timeNextMove()")
    await page.tap(spot)
    return await asyncio.wait_for(page.evaluate("moveTimes"), _LONGEST_SECONDS)
