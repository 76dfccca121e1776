"""Who may open a socket, what it may send, and when it is closed for them."""

import json
from contextlib import ExitStack

import pytest
from django.conf import settings as django_settings
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.models import User
from accounts.throttle import LIMITS
from games.background import open_sockets
from games.consumers import DISMISSED, UNAVAILABLE
from tests.harness.server import wait_until
from tests.harness.tables import TableDriver, person
from tests.harness.visitor import PASSWORD, Visitor

MALFORMED = [
    b"\x00\xff",
    "",
    "draw",
    "null",
    "[" * 4000,
    '{"move": "draw"}',
    '{"move": ["draw"], "version": "1"}',
    *(f'{{"move": "draw", "version": {odd}}}' for odd in ("true", "1.0", "NaN", "[1]", "9" * 3000)),
    *(json.dumps({"move": "draw", "version": odd}) for odd in ("-1", "²", "1\0", "9" * 18)),
    *(json.dumps({"move": odd, "version": "1"}) for odd in ("draw\0", "meld \ud800", "meld <b>")),
]


def refusal(visitor, code, **options):
    try:
        with visitor.socket(code, **options):
            return None
    except InvalidStatus as refused:
        return refused.response.status_code


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.receive(timeout=60)
    return closed.value.rcvd.code


def advice(socket):
    while 'id="advice"' not in socket.receive():
        pass
    return int(socket.screen.data("status", "advice"))


def test_who_may_open_one(site):
    game, closed = TableDriver().rig(), TableDriver(watchable=False).rig()
    ann, stranger = Visitor(site.url).log_in("Ann"), Visitor(site.url)

    assert refusal(ann, game.code) is None
    assert refusal(ann, game.code, origin=None) is None
    for origin in (
        "http://elsewhere.example",
        "http://127.0.0.1:1",
        "null",
        f"http://localhost:{site.port}",
    ):
        assert refusal(ann, game.code, origin=origin) == 403, origin
    for code in ("NOSUCH", "not-a-code", f"{game.code}/more", "%00"):
        assert refusal(ann, code) == 403, code

    assert refusal(ann, closed.code) is None
    name = django_settings.SESSION_COOKIE_NAME
    for cookie in ("", f"{name}={'a' * 32}", rf'{name}="abcdefgh\000ijkl"'):
        assert refusal(stranger, closed.code, additional_headers={"Cookie": cookie}) == 403

    with ExitStack() as tabs:
        # Ben's, because a socket that Ann has only just closed might still be counted.
        ben = Visitor(site.url).log_in("Ben")
        for _ in range(open_sockets.MOST_PER_USER):
            tabs.enter_context(ben.socket(game.code))
        assert refusal(ben, game.code) == 403
        assert refusal(ann, game.code) is None
    wait_until(lambda: refusal(ben, game.code) is None, "closed sockets to stop counting")


def test_what_may_be_sent(site):
    game = TableDriver().rig()
    person("Cat")
    ann, ben, cat = (Visitor(site.url).log_in(name) for name in ("Ann", "Ben", "Cat"))

    for visitor, status in [(Visitor(site.url), 403), (cat, 403), (ben, 422)]:
        with visitor.socket(game.code) as socket:
            socket.send("draw")
            assert advice(socket) == status

    with ann.socket(game.code) as socket:
        for message in MALFORMED:
            socket.connection.send(message)
            assert advice(socket) in (400, 409, 422), message
        assert "<b>" not in socket.messages[-1].lower()

    with ben.socket(game.code) as socket:
        limit, answers = LIMITS["socket messages"].times, []
        # The limit's window may turn once on the way.
        while 429 not in answers and len(answers) <= 2 * limit:
            socket.send("draw", version=0)
            answers.append(advice(socket))
        assert len(answers) >= limit
        assert close_code(socket) == UNAVAILABLE
    assert game.table.version == 1


def test_logging_out_a_new_password_and_a_ban_close_sockets(site):
    game = TableDriver(3).rig()
    phone, laptop = Visitor(site.url).log_in("Ann"), Visitor(site.url).log_in("Ann")
    with phone.socket(game.code) as on_phone, laptop.socket(game.code) as on_laptop:
        phone.post("/accounts/logout/")
        assert close_code(on_phone) == DISMISSED
        on_laptop.send("draw")
        on_laptop.until(lambda screen: screen.phase == "discard")

        new = {"new_password1": "another long one", "new_password2": "another long one"}
        phone.log_in("Ann").post("/accounts/password/", old_password=PASSWORD, **new)
        assert close_code(on_laptop) == DISMISSED

    User.objects.create_superuser("Owner", PASSWORD)
    owner, ben, cat = (Visitor(site.url).log_in(name) for name in ("Owner", "Ben", "Cat"))
    with ben.socket(game.code) as bens, cat.socket(game.code) as cats:
        owner.post("/admin/accounts/user/", action="ban", _selected_action=person("Ben").pk)
        assert close_code(bens) == DISMISSED

        # As `rummy changepassword` does: from another process, whose push the server never gets.
        user = person("Cat")
        user.set_password("another long one")
        user.save()
        assert close_code(cats) == DISMISSED
    for visitor in (laptop, ben, cat):
        with visitor.socket(game.code) as again:
            assert again.screen.hand == []
