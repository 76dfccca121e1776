"""Email that players ask for."""

import re
from datetime import timedelta
from smtplib import SMTPAuthenticationError, SMTPConnectError, SMTPDataError, SMTPRecipientsRefused

import pytest
from django.core.mail import EmailMessage
from django.test import Client
from django.utils import timezone
from django.utils.translation import get_language, override

from accounts import notices, site_url
from accounts.models import Notice, User
from accounts.outbox import LEASE
from games.background.reminders import remind_of_turns
from games.models.terms import DAY
from games.services import presence
from tests.harness.mail import send_mail
from tests.harness.tables import TableDriver, client_for, person, subscriber

pytestmark = pytest.mark.django_db


def tell(*users, occasion="night 1", subject="Soon", late=timedelta()):
    now = timezone.now()
    said = {"write": lambda: (subject, f"Come <now> in {get_language()}"), "path": "/c/"}
    said["until"] = now + timedelta(hours=1)
    notices.notify([user.pk for user in users], occasion=occasion, now=now, **said)
    send_mail(now + late)


def test_those_who_asked_get_one_for_each_occasion(outbox):
    ann, ben, banned = subscriber("Ann"), person("Ben"), subscriber("Cat")
    User.objects.filter(pk=ben.pk).update(email="ben@example.org")
    User.objects.filter(pk=banned.pk).update(is_active=False)
    for occasion in ("night 1", "night 1", "night 2"):
        tell(ann, ben, banned, occasion=occasion)
    assert [sent.to for sent in outbox] == [["ann@example.org"]] * 2
    assert "Come <now> in en-gb\n\nhttps://cards.example/c/" in outbox[0].body


def test_each_is_written_in_its_readers_language(outbox):
    ann, ben = subscriber("Ann"), subscriber("Ben")
    User.objects.filter(pk=ben.pk).update(language="es")
    with override("de"):
        tell(ann, ben)
    written = {sent.to[0]: re.search("<now> in (.*)", sent.body)[1] for sent in outbox}
    assert written == {"ann@example.org": "en-gb", "ben@example.org": "es"}


def test_a_name_cannot_add_a_header(outbox):
    tell(subscriber("Ann"), subject="Señor\r\nBcc: eve@example.org")
    assert outbox[0].subject == "Señor Bcc: eve@example.org"
    assert "Bcc" not in outbox[0].message()


@pytest.fixture
def refusing(monkeypatch):
    """The errors with which the mail server meets the next attempts."""
    errors, send = [], EmailMessage.send

    def send_or_fail(message):
        if errors:
            raise errors.pop(0)
        return send(message)

    monkeypatch.setattr(EmailMessage, "send", send_or_fail)
    return errors


@pytest.mark.parametrize(
    ("error", "arrives"),
    [
        (SMTPDataError(451, b"Later"), 1),
        (SMTPConnectError(421, b"Busy"), 1),
        (SMTPAuthenticationError(535, b"Wrong password"), 1),
        (ConnectionRefusedError(), 1),
        (SMTPRecipientsRefused({"ann@example.org": (450, b"Greylisted")}), 1),
        (SMTPRecipientsRefused({"ann@example.org": (550, b"No such person")}), 0),
    ],
)
def test_a_refusal_is_tried_again_unless_the_address_is_bad(outbox, refusing, error, arrives):
    refusing.append(error)
    tell(subscriber("Ann"))
    assert not outbox
    for minutes in (1, 20):
        send_mail(timezone.now() + timedelta(minutes=minutes))
        assert len(outbox) == arrives


def test_one_that_a_dying_server_had_claimed_is_sent_by_another(outbox, refusing):
    refusing.append(SystemExit())
    with pytest.raises(SystemExit):
        tell(subscriber("Ann"))
    send_mail(timezone.now() + timedelta(minutes=1))
    assert not outbox
    send_mail(timezone.now() + LEASE)
    assert len(outbox) == 1


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_delayed_reminder_is_still_true_when_it_goes(outbox, refusing, has_moved):
    game = TableDriver(users=[subscriber("Ann"), person("Ben")], clock=DAY).rig()
    presence.mark_away(now=game.now + timedelta(minutes=1))
    refusing.append(ConnectionRefusedError())
    for hours in (0, 5):
        game.now += timedelta(hours=hours)
        if hours and has_moved:
            game.pass_turn()
        remind_of_turns(now=game.now)
        send_mail(game.now)
    assert ["19 hours left" in sent.body for sent in outbox] == ([] if has_moved else [True])


def test_through_a_tunnel_a_reset_is_a_code_and_names_no_address(outbox, settings, monkeypatch):
    settings.RUMMY_URL = ""
    monkeypatch.setattr(site_url, "_listening_origin", "http://127.0.0.1:8000")
    subscriber("Ann")
    ann, tunnel = Client(headers={"Host": "forged.example"}), {"secure": True, "follow": True}
    asked = ann.post("/accounts/reset/", {"email": "ann@example.org"}, **tunnel)
    assert "a code is on its way" in asked.text
    send_mail()
    assert "http" not in outbox[0].body and "forged" not in outbox[0].body
    code = outbox[0].body.split("\n\n")[2]
    assert "not the whole code" in ann.post("/accounts/reset/code/", {"code": code[:-1]}).text
    assert "Set password" in ann.post("/accounts/reset/code/", {"code": f" {code}."}, **tunnel).text


def test_with_no_public_address_links_use_the_servers_own(outbox, settings, monkeypatch):
    settings.RUMMY_URL = ""
    monkeypatch.setattr(site_url, "_listening_origin", "http://192.168.1.5:8000")
    tell(subscriber("Ann"))
    assert "http://192.168.1.5:8000/c/" in outbox[0].body


def test_old_news_is_not_sent_and_in_time_is_forgotten(outbox):
    tell(subscriber("Ann"), late=timedelta(hours=2))
    assert not outbox and Notice.objects.get().text == ""
    notices.forget_old(now=timezone.now() + timedelta(days=31))
    assert not Notice.objects.exists()


def test_the_link_stops_them_with_no_log_in_but_only_when_posted_to(outbox):
    ann, stranger = subscriber("Ann"), Client(enforce_csrf_checks=True)
    tell(ann)
    link = outbox[0].extra_headers["List-Unsubscribe"].strip("<>")
    path = link.removeprefix("https://cards.example")
    assert link in outbox[0].body and "Stop the emails" in stranger.get(path).text
    assert stranger.post(path.replace(f"/{ann.pk}:", f"/{person('Ben').pk}:")).status_code == 404
    tell(ann, occasion="night 2")
    assert "are stopped" in stranger.post(path, {"List-Unsubscribe": "One-Click"}).text
    tell(ann, occasion="night 3")
    assert len(outbox) == 2


def test_opting_in_needs_an_address(outbox):
    client, asked = client_for(person("Ann")), {"username": "Ann", "wants_notices": "on"}
    assert "need an address" in client.post("/accounts/", asked).text
    assert not notices.subscribers().exists()
    client.post("/accounts/", asked | {"email": "ann@example.org"})
    assert notices.subscribers().get().name == "Ann"


def test_with_no_mail_set_up_nothing_is_offered_or_kept(settings):
    settings.RUMMY_SENDS_EMAIL = False
    ann = subscriber("Ann")
    assert "wants_notices" not in client_for(ann).get("/accounts/").text
    tell(ann)
    assert not Notice.objects.exists()


def test_a_reminder_outlasts_a_stop_that_is_longer_than_its_turn(outbox, refusing):
    game = TableDriver(users=[subscriber("Ann"), person("Ben")], clock=DAY).rig()
    presence.mark_away(now=game.now + timedelta(minutes=1))
    refusing.append(ConnectionRefusedError())
    remind_of_turns(now=game.now)
    send_mail(game.now)
    send_mail(game.now + timedelta(days=2))
    assert len(outbox) == 1
