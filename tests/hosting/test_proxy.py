"""HTTPS through a real nginx, set up from deploy/nginx.conf, and whose headers are believed."""

import asyncio
import re
from ipaddress import ip_network

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from rummy_site.server.proxies import ProxyMiddleware
from tests.harness.proxies import nginx
from tests.harness.server import Server, free_port
from tests.harness.visitor import PASSWORD, Visitor


@pytest.mark.needs_programs
def test_a_table_plays_over_https_and_wss(data, tmp_path):
    ports = {"http_port": free_port(), "https_port": free_port()}
    url = f"https://127.0.0.1:{ports['https_port']}"
    server = Server(data, RUMMY_URL=url)
    with nginx(tmp_path, upstream_port=server.port, **ports) as trust, server:
        plain = httpx.get(f"http://127.0.0.1:{ports['http_port']}/rules/")
        assert plain.headers["Location"] == f"{url}/rules/"

        guest = Visitor(url, trust)
        guest.http.headers["Origin"] = url
        seated = guest.post("/tables/computer/")
        assert re.search("rummy-[^,]*,[^,]*Secure", seated.headers["Set-Cookie"])
        assert "max-age" in seated.headers["Strict-Transport-Security"]
        code = seated.headers["Location"].split("/")[2]
        guest.post(f"/t/{code}/ready/")
        with guest.socket(code) as table:
            held = len(table.until(lambda screen: screen.phase == "draw").hand)
            table.send("draw")
            assert len(table.until(lambda screen: screen.phase == "discard").hand) == held + 1
        with pytest.raises(InvalidStatus):
            guest.socket(code, origin=url.replace("https", "http"))

        by_address = {"Host": "10.0.0.7:8000"}
        assert guest.get("/", headers=by_address).status_code == 400
        assert httpx.get(f"{server.url}/healthz", headers=by_address).status_code == 200

        server.stop()
        assert guest.get(f"/t/{code}/reclaim/a-token/").status_code == 502
    assert code not in (tmp_path / "error.log").read_text()
    assert "Traceback" not in server.log


def test_a_tunnel_works_with_no_settings_or_says_which_it_needs(data):
    url, tunnel = "https://cards.example.org", {"X-Forwarded-Proto": "https"}

    def sign_up(name, **headers):
        visitor = Visitor(server.url)
        visitor.http.headers.update(tunnel | headers)
        # As the browser at the far end would, though this side of the tunnel is plain.
        visitor.http.event_hooks["response"] = [lambda _: allow_plain(visitor.http.cookies.jar)]
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        return visitor, visitor.post("/accounts/signup/", **fields)

    def allow_plain(jar):
        for cookie in jar:
            cookie.secure = False

    with Server(data) as server:
        ann, answer = sign_up("Ann", Host="cards.example.org", Origin=url)
        cookies = answer.headers.get_list("Set-Cookie")
        assert answer.status_code == 302 and {"; Secure" in each for each in cookies} == {True}
        assert "Secure" not in httpx.get(server.url + "/accounts/signup/").headers["Set-Cookie"]
        code = ann.new_table()
        del ann.http.headers["Origin"]
        assert f"{url}/t/{code}/" in ann.get(f"/t/{code}/").text
        assert sign_up("A script", Host="cards.example.org")[1].status_code == 302

        elsewhere = {"Origin": "https://elsewhere.example", "Sec-Fetch-Site": "cross-site"}
        _, answer = sign_up("Ben", Host="cards.example.org", **elsewhere)
        assert (answer.status_code, "from another site" in answer.text) == (403, True)
        _, answer = sign_up("Ben", Origin=url)  # The proxy has rewritten Host.
        assert (answer.status_code, f"RUMMY_URL={url} " in answer.text) == (403, True)
    assert f"RUMMY_URL={url} " in server.log
    assert "RUMMY_URL=https://elsewhere" not in server.log


def pass_through(peer, kind="http", method="POST", **headers):
    """What the site is told of a request, or else what it answers at once."""
    told = {}

    async def site(scope, receive, send):
        told.update(address=scope["client"][0], scheme=scope["scheme"])

    async def send(message):
        told.update(message)

    scope = {
        "type": kind,
        "method": method,
        "path": "/",
        "scheme": "http" if kind == "http" else "ws",
        "client": [peer, 50000],
        "headers": [(f"x-forwarded-{n.lower()}".encode(), v.encode()) for n, v in headers.items()],
    }
    scope["headers"].append((b"host", b"den"))
    asyncio.run(ProxyMiddleware(site)(scope, None, send))
    return told


@pytest.mark.parametrize(
    ("kind", "plain", "safe"), [("http", "http", "https"), ("websocket", "ws", "wss")]
)
@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "visitor"),
    [
        (["10.0.0.1"], "127.0.0.1", "203.0.113.5", None),
        (["127.0.0.1"], "198.51.100.7", "203.0.113.5", None),
        (["127.0.0.1"], "127.0.0.1", "203.0.113.5", "203.0.113.5"),
        (["127.0.0.1"], "::ffff:127.0.0.1", "2001:db8::1", "2001:db8::1"),
        (["127.0.0.1"], "127.0.0.1", "192.0.2.66, 203.0.113.5", "203.0.113.5"),
        (["127.0.0.0/8"], "127.0.0.1", "192.0.2.66, 203.0.113.5, 127.0.0.9", "203.0.113.5"),
        (["127.0.0.1"], "127.0.0.1", "not:an address", "127.0.0.1"),
    ],
)
def test_only_a_named_proxy_is_believed(
    settings, kind, plain, safe, trusted, peer, forwarded, visitor
):
    settings.RUMMY_URL = "http://den"
    settings.RUMMY_TRUSTED_PROXIES = [ip_network(each) for each in trusted]
    assert pass_through(peer, kind, For=forwarded, Proto="https") == {
        "address": visitor or peer,
        "scheme": safe if visitor else plain,
    }


@pytest.mark.parametrize(
    ("peer", "visitor"),
    [("127.0.0.1", "203.0.113.5"), ("::1", "203.0.113.5"), ("192.168.1.9", "192.168.1.9")],
)
def test_with_no_settings_only_this_machine_can_say_who_the_visitor_is(peer, visitor):
    told = pass_through(peer, For="203.0.113.5", Proto="https")
    assert told == {"address": visitor, "scheme": "https"}


def test_a_proxy_that_is_not_named_gets_advice_in_place_of_endless_redirects(settings, caplog):
    settings.SECURE_SSL_REDIRECT, settings.RUMMY_URL = True, "https://den"
    answer = pass_through("10.0.0.1", Proto="https")
    assert (answer["status"], b"RUMMY_TRUSTED_PROXIES" in answer["body"]) == (400, True)
    assert "from 10.0.0.1" in caplog.text
    assert pass_through("127.0.0.1", Proto="http")["scheme"] == "http"
