"""Email that players ask for."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from django.utils.translation import get_language, override

from accounts import address, mail, notices
from accounts.models import Notice, User
from tests.harness.cast import client_for, person, subscriber

pytestmark = pytest.mark.django_db


def tell(*users, occasion="night 1", subject="Soon", late=timedelta()):
    now = timezone.now()
    said = {"write": lambda: (subject, f"Come <now> in {get_language()}"), "path": "/c/"}
    notices.notify([user.pk for user in users], occasion=occasion, now=now, **said)
    notices.send_waiting(now=now + late)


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


def test_a_crowd_waits_its_turn_and_none_is_dropped(outbox, monkeypatch):
    monkeypatch.setattr(mail, "MOST_WAITING", 4)
    tell(*map(subscriber, ("Ann", "Ben", "Cat")))
    assert len(outbox) == 2
    notices.send_waiting(now=timezone.now())
    assert len({sent.to[0] for sent in outbox}) == len(outbox) == 3


def test_none_goes_before_the_site_knows_its_address(outbox, settings, monkeypatch):
    settings.RUMMY_URL = ""
    monkeypatch.setattr(address, "_listening_origin", "")
    tell(subscriber("Ann"))
    assert not outbox
    monkeypatch.setattr(address, "_listening_origin", "http://192.168.1.5:8000")
    notices.send_waiting(now=timezone.now())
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
