"""The site's own page, for when it cannot be reached."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.browser import phone
from tests.harness.page_checks import access_faults
from tests.harness.server import wait_until
from tests.harness.tables import TableDriver

KEPT = """async () => {
    await navigator.serviceWorker.ready;
    const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(kept.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
}"""
LANGUAGES_KEPT = """async () => (await caches.keys()).map((name) => name.split("=")[1])"""


@pytest.mark.slow
def test_a_stopped_server_gives_our_own_page_and_nothing_else_is_kept(visitor, site):
    game = TableDriver().rig()
    ann = visitor(game.users[0], device=phone() | {"service_workers": "allow"}).visit("/")
    with ann.page.expect_response("**/accounts/settings/"):
        ann.page.get_by_label("Large print").check()
    ann.page.evaluate(KEPT)
    ann.visit(game.path).play("draw")
    pages = [path for path in ann.page.evaluate(KEPT) if not path.startswith("/static/")]
    assert pages == ["/offline/"]

    site.stop()
    ann.context.new_cdp_session(ann.page).send("Network.clearBrowserCache")
    ann.page.reload()
    expect(ann.find("h1")).to_have_text("Rummy can’t be reached")
    expect(ann.find("body")).to_have_css("font-size", "20px")
    assert "Ann" not in ann.page.content()
    assert list(access_faults(ann)) == []

    site.start()
    ann.link("Try again").click()
    assert len(ann.sees_phase("discard").hand) == 11

    with ann.visit("/").page.expect_navigation():
        ann.button("Deutsch").click()
    wait_until(lambda: ann.page.evaluate(LANGUAGES_KEPT) == ["de"], "the page in German")
    site.stop()
    ann.page.reload()
    expect(ann.find("html:has(.offline)")).to_have_attribute("lang", "de")
    # The lobby may have polled the stopped server, which htmx logs.
    ann.errors[:] = [error for error in ann.errors if not re.search("ERR_CONNECTION|htmx:", error)]
