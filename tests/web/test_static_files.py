import httpx
from django.templatetags.static import static

from tests.harness.server import ROOT


def test_files_are_compressed_for_those_who_can_read_that(site):
    for name in ("css/base.css", "js/table/hand.js", "art/cards.svg"):
        address = site.url + static(name)
        plain, packed = httpx.get(address, headers={"Accept-Encoding": ""}), httpx.get(address)
        assert "Content-Encoding" not in plain.headers
        assert plain.content == packed.content == (ROOT / "static" / name).read_bytes()
        assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
        assert packed.headers["Cache-Control"] == plain.headers["Cache-Control"]
        assert plain.headers["Content-Type"].startswith(packed.headers["Content-Type"][:8])
