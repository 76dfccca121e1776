"""Starts Firefox or WebKit through Selenium, and drives a visitor's page in it."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.conf import settings
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.harness import needs
from tests.harness.browser import FONTS, NO_CONFIRMING, TAP_ELSEWHERE
from tests.harness.server import ROOT, wait_until
from tests.harness.tables import client_for

WIDTH, HEIGHT = 1024, 820
_FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    # Whatever else it would fetch goes to a proxy that refuses, and by no other way.
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
}
# WebKit's driver reports no errors, so each page keeps its own. A module that failed before
# anyone was listening fails again when it is added again, and a sound one does not run twice.
_NOTE_ERRORS = """
if (!document.notesErrors && document.readyState === "complete") {
    document.notesErrors = true;
    const note = (error) => (sessionStorage.errors += `${error}\\n`);
    addEventListener("error", (event) => note(event.message));
    addEventListener("unhandledrejection", (event) => note(event.reason));
    addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
    for (const { src, type } of document.querySelectorAll("script[type=module]")) {
        document.head.append(Object.assign(document.createElement("script"), { src, type }));
    }
}
if (!document.notesErrors) return null;
"""
_DATA_OF = """
const found = document.querySelector(arguments[0]);
return found && { found: true, ...found.dataset };
"""
# Cards overlap, so the middle of one may be under the next.
_SPOT_ON = """
const target = document.querySelector(arguments[0]);
if (!target || target.getAnimations().some((each) => each instanceof CSSTransition)) return null;
const { x, y, width, height } = target.getBoundingClientRect();
return [0.5, 0.2, 0.05]
  .map((part) => [Math.round(x + width * part), Math.round(y + height * part)])
  .find((spot) => target.contains(document.elementFromPoint(...spot)));
"""


@contextmanager
def _surroundings(home):
    """A browser's environment, and the address of a proxy that refuses everything."""
    with pytest.MonkeyPatch.context() as patch, socket.socket() as never_listens:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        never_listens.bind(("127.0.0.1", 0))
        own = {"FONTCONFIG_FILE": FONTS, "HOME": str(home), "NO_AT_BRIDGE": "1"}
        yield os.environ | own, f"127.0.0.1:{never_listens.getsockname()[1]}"


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = needs.program(
        "firefox", "firefox-esr", how_to_get="apt-get install firefox-esr"
    )
    driver = needs.program(
        ROOT / ".venv-gecko/bin/geckodriver",
        "geckodriver",
        how_to_get="micromamba create --prefix ./.venv-gecko -c conda-forge geckodriver",
    )
    options.add_argument("--headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    with _surroundings(home) as (environment, proxy):
        options.proxy = webdriver.Proxy({"httpProxy": proxy, "sslProxy": proxy})
        service = webdriver.FirefoxService(driver, env=environment)
        with webdriver.Firefox(options, service) as running:
            running.set_window_size(WIDTH, HEIGHT)
            yield running


@contextmanager
def _display():
    """Starts a virtual display. Unlike `xvfb-run`'s, it is sure to end with the test."""
    xvfb = needs.program("Xvfb", how_to_get="apt-get install xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    how_to_get = "apt-get install webkit2gtk-driver"
    driver = needs.program("WebKitWebDriver", how_to_get=how_to_get)
    options = webdriver.WebKitGTKOptions()
    installed = sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))
    options.binary_location = needs.program(*installed, "MiniBrowser", how_to_get=how_to_get)
    options.add_argument("--automation")
    options.add_argument(f"--geometry={WIDTH}x{HEIGHT}")
    with _surroundings(home) as (environment, proxy), _display() as display:
        refusing = {"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        options.proxy = webdriver.Proxy(refusing)
        # There is no graphics card, and imitating one is slow.
        environment |= {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(options, service) as running:
            yield running


class SeleniumVisitor:
    """A logged-in visitor who uses a mouse."""

    def __init__(self, browser, url, user):
        self.browser, self.url = browser, url
        self.visit("/offline/")
        session = client_for(user).cookies[settings.SESSION_COOKIE_NAME].value
        browser.add_cookie({"name": settings.SESSION_COOKIE_NAME, "value": session})
        self.run(NO_CONFIRMING)
        self.run("sessionStorage.errors = ''")

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def visit(self, path):
        self.browser.get(self.url + path)

    def will_cut_with(self, code, share):
        """Shares are part of the shuffle, so they must repeat for the deals to repeat."""
        notes = json.dumps({"facts": [], "shares": [f"{share:032x}"]})
        self.run("localStorage[arguments[0]] = arguments[1]", f"rummy:{code}:seen:1", notes)

    def _wait_for(self, script, selector):
        return wait_until(lambda: self.run(_NOTE_ERRORS + script, selector), selector, 60)

    def sees(self, selector):
        """Waits for the element, and returns its dataset, as a handle would go stale."""
        return self._wait_for(_DATA_OF, selector)

    def press(self, selector):
        actions = ActionBuilder(self.browser, duration=0)
        spot = self._wait_for(f"{TAP_ELSEWHERE}; {_SPOT_ON}", selector)
        actions.pointer_action.move_to_location(*spot).click()
        actions.perform()

    def drag(self, source, target):
        actions = ActionBuilder(self.browser, duration=0)
        start, end = (self._wait_for(_SPOT_ON, selector) for selector in (source, target))
        mouse = actions.pointer_action
        mouse.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        actions.perform()

    def errors(self):
        """Returns the script errors of every page so far."""
        return self.run("return sessionStorage.errors").splitlines()
