"""A page that is left open while the site is upgraded."""

import re
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from rummy_site.build_id import build_of
from tests.harness.tables import TableDriver


def serve_once_changed(person, script, old, new):
    def change(route):
        answer = route.fetch()
        assert old in answer.text()
        route.fulfill(response=answer, body=answer.text().replace(old, new))

    person.page.route(f"**/{script}", change, times=1)


@contextmanager
def loading_twice(person, path):
    """The second load gets an empty page, or the changed script would reload it for ever."""
    loads = []

    def load(route):
        loads.append(route.request.is_navigation_request())
        route.fulfill(body="Loaded again") if loads[-1] and sum(loads) > 1 else route.fallback()

    person.page.route(lambda url: urlsplit(url).path == path, load)
    person.page.goto(path, wait_until="commit")
    yield
    expect(person.find("body")).to_have_text("Loaded again")


@pytest.mark.slow
def test_a_table_a_replay_and_the_lobby_reload(visitor):
    game = TableDriver(length=Length(deals=2)).win_deal()

    def outdated():
        person = visitor(game.users[0])
        serve_once_changed(person, "page.js", "document.documentElement.dataset.build", '"old"')
        return person

    with loading_twice(outdated(), game.path):
        pass

    polling = outdated()
    polling.page.route_web_socket("**/ws/**", lambda route: route.close())
    with loading_twice(polling, game.path):
        pass

    with loading_twice(ann := outdated(), f"{game.path}replay/"):
        ann.page.wait_for_load_state()
        ann.page.keyboard.press("ArrowRight")

    ann = visitor(game.users[0])
    ann.page.route(
        "**/tables/?seen=*",
        lambda route: route.continue_(url=re.sub(r"build=\w+", "build=old", route.request.url)),
    )
    with loading_twice(ann, "/"):
        pass


@pytest.mark.parametrize(("text", "same"), [(b"a\r\n", True), (b"b\n", False)])
def test_a_build_is_named_by_its_files(tmp_path, text, same):
    (tmp_path / "page.js").write_bytes(b"a\n")
    before = build_of(tmp_path)
    (tmp_path / "page.js").write_bytes(text)
    assert (build_of(tmp_path) == before) == same
