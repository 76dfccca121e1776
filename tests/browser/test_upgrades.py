"""A page that is left open while the site is upgraded."""

import re

import pytest
from playwright.sync_api import expect

from games.rules.options import Length
from rummy_site.build import build_of
from tests.cast import Game


def from_an_older_build(person, path):
    def age(route):
        answer = route.fetch()
        route.fulfill(
            response=answer, body=re.sub('data-build="\\w+"', 'data-build="old"', answer.text())
        )

    def age_lobby(route):
        route.continue_(url=re.sub(r"build=\w+", "build=old", route.request.url))

    person.page.route(f"**{path}", age, times=1)
    person.page.route("**/tables/?seen=*", age_lobby, times=1)
    return person.visit(path)


def has_reloaded(person):
    expect(person.find("html")).not_to_have_attribute("data-build", "old")


def test_a_table_the_lobby_and_a_replay_reload(visitor):
    game = Game(length=Length(deals=2)).win_deal()
    ann = visitor(game.users[0])
    has_reloaded(from_an_older_build(ann, game.path))
    has_reloaded(from_an_older_build(ann, "/"))
    from_an_older_build(ann, f"{game.path}replay/").page.keyboard.press("ArrowRight")
    has_reloaded(ann)
    ann.page.route_web_socket("**/ws/**", lambda route: route.close())
    has_reloaded(from_an_older_build(ann, game.path))


def test_a_page_that_names_no_build_is_made_to_reload(visitor):
    def as_in_1_0(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("?build=${BUILD}", ""))

    game = Game().rig()
    ann, loads = visitor(game.users[0]), []
    ann.page.route("**/connection.js", as_in_1_0, times=1)
    ann.page.on("request", lambda asked: asked.is_navigation_request() and loads.append(asked))
    with ann.page.expect_request(lambda _: len(loads) == 2):
        ann.page.goto(game.path, wait_until="commit")
    ann.play("draw")


@pytest.mark.parametrize(("text", "same"), [(b"a\r\n", True), (b"b\n", False)])
def test_a_build_is_named_by_its_files(tmp_path, text, same):
    (tmp_path / "page.js").write_bytes(b"a\n")
    before = build_of(tmp_path)
    (tmp_path / "page.js").write_bytes(text)
    assert (build_of(tmp_path) == before) == same
