"""Starts Chromium, and drives a visitor's page in it."""

import asyncio
import json
import os
import re
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import Error, expect, sync_playwright

from games import broadcast
from tests.harness import needs
from tests.harness.screen import choose_move
from tests.harness.server import wait_until
from tests.harness.tables import client_for
from tests.harness.visitor import PASSWORD

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
# Not "localhost", which browsers trust: this is a plain-HTTP home network as they see one.
HOME_NETWORK = "rummy-at-home.local"
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    # Pages here are too short-lived to repay optimising their scripts, or helper processes.
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--js-flags=--max-opt=1 --single-threaded",
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1",
]
FONTS = str(Path(__file__).with_name("fonts.conf"))
# Shares are part of the shuffle, so they must repeat for the deals to repeat.
_SEEDED_SHARES = "crypto.getRandomValues = (bytes) => bytes.fill({share});"

# `visit` waits for a page's scripts, but a tap on a link does not, and Playwright would then use
# the new page before they have run. It does wait for what is disabled or takes no pointer.
_UNTOUCHED_UNTIL_READY = """new MutationObserver((_, observer) => {
    const root = document.documentElement;
    if (!root) return;
    observer.disconnect();
    if (document.readyState !== "loading") return;
    root.ariaDisabled = "true";
    root.style.pointerEvents = "none";
    document.addEventListener("DOMContentLoaded", () => {
        root.ariaDisabled = null;
        root.style.pointerEvents = "";
    });
}).observe(document, { childList: true });"""
_LEAVING = Path(__file__).with_name("leaving.js")
_AIMED_TAPS = Path(__file__).with_name("aimed_taps.js")
NO_CONFIRMING = 'localStorage["rummy:settings"] = JSON.stringify({confirmDiscards: false})'
TAP_ELSEWHERE = 'document.body?.dispatchEvent(new MouseEvent("click", {detail: 1, clientX: -99}))'

expect.set_options(timeout=20_000)


def phone(width=390, height=844):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


def ignore_lost_connections(person):
    lost = re.compile("WebSocket connection|net::ERR_|htmx:(afterRequest|sendError|timeout)")
    person.errors[:] = [error for error in person.errors if not lost.search(error)]


def _asked_too_late(line):
    """A page asks what a selection can do, and the deal may end before the question arrives."""
    return "status of 409" in line.text and "/offers/" in line.location["url"]


@contextmanager
def chromium():
    path = needs.chromium()
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        # Playwright keeps an event loop on this thread, where tests also set tables up.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        patch.setattr(broadcast, "_loop", asyncio.get_running_loop())
        yield playwright.chromium.launch(
            executable_path=path, args=_FLAGS, env=os.environ | {"FONTCONFIG_FILE": FONTS}
        )


class ChromiumVisitor:
    """A visitor with a browser context. `errors` collects script errors and blocked content."""

    def __init__(self, browser, url, *, user=None, device=DESKTOP, motion=False, share=7):
        self.url, self.user, self.errors = url, user, []
        self.touches = device.get("has_touch", False)
        self.context = browser.new_context(
            base_url=url,
            reduced_motion="no-preference" if motion else "reduce",
            # Playwright cannot intercept what a service worker fetches.
            **{"service_workers": "block", **device},
        )
        self.context.add_init_script(_SEEDED_SHARES.format(share=share))
        self.context.add_init_script(_UNTOUCHED_UNTIL_READY)
        self.context.add_init_script(path=_LEAVING)
        self.context.add_init_script(path=_AIMED_TAPS)
        self.context.on("weberror", lambda event: self.errors.append(str(event.error)))
        self.context.on("console", self._note)
        if user:
            session = client_for(user).cookies[settings.SESSION_COOKIE_NAME].value
            self.context.add_cookies(
                [{"name": settings.SESSION_COOKIE_NAME, "value": session, "url": url}]
            )
        self.page = self.context.new_page()

    def _note(self, line):
        if line.text.startswith("htmx:sendAbort"):
            # A form gave a request up for a newer one, which htmx logs as two errors.
            self.errors.remove(line.text.replace("sendAbort", "afterRequest"))
        elif line.type == "error" and not _asked_too_late(line):
            self.errors.append(line.text)

    def never_confirms(self):
        """Turns off "Confirm discards". Call it before the first visit."""
        self.context.add_init_script(NO_CONFIRMING)
        return self

    def visit(self, path):
        self.page.goto(path)
        return self

    def resize(self, width, height):
        """Returns once the page has fitted itself to the new size."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def wait_for_requests(self, held, count=1):
        """Waits for a route to add to `held`, which it does only while Playwright is in use."""
        wait_until(lambda: self.page.title() and len(held) >= count, "the requests")

    def find(self, selector, **filters):
        return self.page.locator(selector, **filters)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def press(self, target):
        """Clicks or taps, in a way that the page never takes for a double tap."""
        try:
            self.page.evaluate(TAP_ELSEWHERE)
        except Error as error:
            # The page that is taking this one's place has had no first tap.
            if "context was destroyed" not in error.message:
                raise
        self._tap(self.find(target) if isinstance(target, str) else target)

    def _tap(self, target):
        if self.touches:
            target.tap()
            self.page.wait_for_function("() => !isLeaving()")
        else:
            target.click()

    def sign_up(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_label("Password", exact=True).fill(PASSWORD)
        self.page.get_by_label("Password again").fill(PASSWORD)
        self.button("Sign up").click()

    def card(self, card):
        return self.find(f'#hand [data-card="{card}"]')

    def select(self, cards):
        for card in cards.split():
            self._tap(self.card(card))

    def state(self):
        return self.page.evaluate(
            """() => ({
                ...document.querySelector("#table").dataset,
                answers: document.querySelector("#hand").dataset.answers,
                hand: [...document.querySelectorAll("#hand .card")].map((c) => c.dataset.card),
            })"""
        )

    @property
    def hand(self):
        return self.state()["hand"]

    def sees_phase(self, pattern):
        expect(self.find("#table")).to_have_attribute("data-phase", re.compile(pattern))
        return self

    def sees_version(self, version):
        self.page.wait_for_selector(f'#table[data-version="{version}"]', state="attached")

    def next_move(self):
        state = self.state()
        return choose_move(json.loads(state["answers"]), state["hand"], int(state["version"]))

    @contextmanager
    def moving(self):
        """Waits, at its end, for the table to take a move."""
        version = self.state()["version"]
        yield
        self.page.wait_for_selector(f'#table:not([data-version="{version}"])', state="attached")

    def play_as_hinted(self):
        with self.moving():
            self.press("#hint")
            self.press(".board .hinted")

    def play(self, *moves):
        """Makes each move by clicking or tapping, and confirms any that looks like a slip."""
        for move in moves:
            kind, _, cards = move.split("/")[0].partition(" ")
            with self.moving():
                if kind == "layoff":
                    self.select(cards[:2])
                    self.press(f'.felt [data-meld="{cards[3:]}"]')
                else:
                    self.select(cards)
                    self.press(_CONTROLS[kind])
                    if self.find("#caution-dialog").is_visible():
                        self.press("#caution-dialog [value=anyway]")


_CONTROLS = {
    "draw": "#stock",
    "take": "#discard",
    "meld": "#meld",
    "discard": "#throw",
    "undo": "#undo",
    "pass": "#pass",
    "knock": "#knock",
    "use": "#use",
}
