"""Mail through a real SMTP server on loopback, and to one that never answers."""

import re
import socket
from datetime import timedelta

import httpx
import pytest
from django.utils import timezone

from accounts.models import Notice, User
from games.models import Seat
from games.models.terms import DAY
from games.services import presence
from rummy_site import environment
from tests.harness.certificates import self_signed
from tests.harness.command import rummy
from tests.harness.mail import mail_server, settings_for
from tests.harness.server import Server, wait_until
from tests.harness.tables import TableDriver, subscriber
from tests.harness.visitor import Visitor

# aiosmtpd does not notice that a connection began with TLS.
pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return self_signed(tmp_path_factory.mktemp("certificate"))


def ask_for_reset(server):
    ann = Visitor(server.url).sign_up("Ann")
    ann.post("/accounts/", username="Ann", email="ann@example.org")
    assert ann.post("/accounts/reset/", email="ann@example.org").status_code == 302
    return ann


@pytest.mark.needs_programs
@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"], ids=["STARTTLS", "TLS"])
def test_a_reset_link_and_the_test_mail_arrive(data, certificate, scheme):
    with mail_server(certificate, starttls=scheme == "smtp+tls") as (port, inbox):
        settings = settings_for(scheme, port, certificate)
        with Server(data, **settings) as server:
            ann = ask_for_reset(server)
            [sent] = wait_until(lambda: inbox, "the mail")
            [path] = re.findall(f"{server.url}(/\\S+)", sent.get_content())
            assert "Set password" in ann.get(path, follow_redirects=True).text
        tried = rummy("sendtestemail", "me@example.org", "--data", server.data, **settings)
        assert tried.returncode == 0, tried.stderr
    assert [each["To"] for each in inbox] == ["ann@example.org", "me@example.org"]


@pytest.mark.needs_programs
def test_a_turn_brings_one_reminder_across_a_crash(tmp_path, certificate, database_url):
    game = TableDriver(users=[subscriber("Ann"), subscriber("Ben")], clock=DAY, name="Tée").rig()
    presence.mark_away(now=game.now + timedelta(minutes=1))
    with mail_server(certificate, starttls=True) as (port, inbox):
        settings = settings_for("smtp+tls", port, certificate)
        settings |= {"DATABASE_URL": database_url, "RUMMY_URL": "http://cards.example"}
        with Server(tmp_path / "data", **settings) as server:
            [sent] = wait_until(lambda: inbox, "Ann's mail")
            # As if it had died before noting that it had looked at this turn.
            server.kill()
            Seat.objects.update(reminded_at_version=0)
            server.start()
            wait_until(lambda: Seat.objects.exclude(reminded_at_version=0).exists(), "a look")
            stop = sent["List-Unsubscribe"].strip(" <>").removeprefix("http://cards.example")
            assert "are stopped" in httpx.post(server.url + stop).text
            game.pass_turn()
            wait_until(lambda: len(inbox) > 1, "Ben's mail")
    assert [each["To"] for each in inbox] == ["ann@example.org", "ben@example.org"]
    assert sent["Subject"] == "Your turn at Tée"
    assert f"http://cards.example{game.path}" in sent.get_content()
    assert User.objects.get(wants_notices=True).name == "Ben"


@pytest.mark.needs_programs
def test_a_wrong_password_is_one_line_in_the_log(data, certificate):
    with mail_server(certificate, starttls=True) as (port, inbox):
        settings = settings_for("smtps", port, certificate, "hunter2")
        with Server(data, **settings) as server:
            ask_for_reset(server)
            wait_until(lambda: "not be sent: SMTPAuthenticationError" in server.log, "the failure")
    assert not inbox and "Traceback" not in server.log and "hunter2" not in server.log


@pytest.mark.slow
def test_a_silent_mail_server_holds_up_neither_the_page_nor_a_stop(data):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(30)
        url = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        with Server(data, EMAIL_URL=url) as server:
            ann = ask_for_reset(server)
            with silent.accept()[0]:
                assert "ask whoever runs this site" in ann.get("/accounts/login/").text
                assert server.stop() == 0
    assert "could not be sent" not in server.log, "Something waited for the mail to time out."


@pytest.mark.needs_programs
def test_a_refused_mail_outlives_a_stop_and_is_then_sent_once(tmp_path, certificate, database_url):
    refusals = ["451 Try again later"]
    with mail_server(certificate, starttls=True, refusals=refusals) as (port, inbox):
        settings = settings_for("smtp+tls", port, certificate) | {"DATABASE_URL": database_url}
        with Server(tmp_path / "data", **settings) as server:
            ask_for_reset(server)
            wait_until(lambda: "Try again later" in server.log, "the refusal")
            server.stop()
            assert not inbox and Notice.objects.update(send_at=timezone.now()) == 1
            server.start()
            wait_until(lambda: not Notice.objects.get().is_waiting, "the second try")
    assert [each["To"] for each in inbox] == ["ann@example.org"]


@pytest.mark.parametrize(
    ("url", "port", "encryption"),
    [
        ("smtps://a:b@host", 465, "EMAIL_USE_SSL"),
        ("smtps://a:b@host:465", 465, "EMAIL_USE_SSL"),
        ("smtps://a:b@host:587", 587, "EMAIL_USE_TLS"),
        ("smtp+tls://a@example.org:b@host", None, "EMAIL_USE_TLS"),
    ],
)
def test_smtps_means_what_its_port_does(monkeypatch, url, port, encryption):
    monkeypatch.setenv("EMAIL_URL", url)
    read = environment.email_settings("EMAIL_URL")
    assert read["EMAIL_PORT"] == port
    assert [name for name, value in read.items() if value is True] == [encryption]
