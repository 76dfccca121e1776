import re
from urllib.parse import urljoin

import httpx
import pytest
from django.templatetags.static import static

from games.family import GAMES
from tests.harness.server import ROOT
from tests.harness.tables import TableDriver


def test_files_are_compressed_for_those_who_can_read_that(site):
    for name in ("css/base.css", "js/table/hand.js", "art/cards.svg"):
        address = site.url + static(name)
        plain, packed = httpx.get(address, headers={"Accept-Encoding": ""}), httpx.get(address)
        assert "Content-Encoding" not in plain.headers
        assert plain.content == packed.content == (ROOT / "static" / name).read_bytes()
        assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
        assert packed.headers["Cache-Control"] == plain.headers["Cache-Control"]
        assert plain.headers["Content-Type"].startswith(packed.headers["Content-Type"][:8])


def linked_in(html):
    return set(re.findall(r'(?:href|src)="(/static/[^"]+\.(?:css|js))"', html))


@pytest.mark.django_db
@pytest.mark.parametrize("key", GAMES)
def test_a_table_links_every_module_that_it_needs_and_the_lobby_names_them_all(client, key):
    game = TableDriver(game=key, people=GAMES[key].rulebook.seats[0])
    linked = linked_in(game.client(0).get(game.path).text)
    for address in filter(lambda each: each.startswith(static("js/")), linked):
        source = (ROOT / "static" / address.removeprefix(static(""))).read_text(encoding="utf-8")
        imported = re.findall(r'"(\.[./\w]+\.js)"', source)
        assert {urljoin(address, name) for name in imported} <= linked
    assert linked <= linked_in(client.get("/").text)


@pytest.mark.django_db
def test_a_page_is_compressed_unless_it_holds_a_hand():
    game = TableDriver()

    def encoding_of(path):
        return game.client(0).get(path, headers={"Accept-Encoding": "gzip"}).get("Content-Encoding")

    assert [encoding_of("/"), encoding_of(game.path)] == ["gzip", "gzip"]
    assert encoding_of(game.deal().path) is None
