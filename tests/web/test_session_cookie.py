"""A guest is one cookie. No other site may touch it, and it lasts while it is used."""

import time
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import sessions
from games.services import seating
from tests.harness.tables import TableDriver, client_for, guest, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db

OURS = settings.SESSION_COOKIE_NAME
PAGE = {"Accept": "text/html"}


@pytest.fixture
def gus():
    client = Client()
    client.post("/tables/computer/")
    return client


@pytest.fixture
def tomorrow(monkeypatch, gus):
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    monkeypatch.setattr(sessions, "time", SimpleNamespace(time=lambda: time.time() + 25 * 3600))


@pytest.fixture
def full_disk(monkeypatch):
    def fail(*_, **__):
        raise OperationalError("database or disk is full")

    return lambda: monkeypatch.setattr(Session, "save", fail)


def is_known(client):
    return client.get("/history/", headers=PAGE).status_code == 200


def test_another_app_may_set_or_clear_its_own_cookie(gus):
    assert "sessionid" not in gus.cookies
    for theirs in ("a" * 32, ""):
        gus.cookies["sessionid"] = theirs
        assert is_known(gus)


def test_another_apps_cookies_are_left_alone(client):
    person("Ann")
    client.cookies.load({"sessionid": "a" * 32, "messages": "theirs"})
    answers = [
        client.get("/"),
        client.post("/accounts/login/", {"username": "Ann", "password": PASSWORD}),
        client.post("/accounts/", {"username": "Anna"}),
        client.get("/accounts/"),
        client.post("/accounts/logout/"),
    ]
    assert "Your details are saved" in answers[3].text
    assert {name for each in answers for name in each.cookies} == {"csrftoken", OURS}
    assert not is_known(client)


def test_a_session_under_the_old_name_moves_to_ours_and_can_end():
    client = client_for(guest("Gus"))
    client.cookies["sessionid"] = old = client.cookies.pop(OURS).value
    cookie = client.get("/").cookies[OURS]
    assert (cookie.value, cookie["httponly"], cookie["samesite"]) == (old, True, "Lax")
    client.post("/accounts/logout/")
    assert not is_known(client)


def test_a_visit_renews_a_session_once_a_day(gus, tomorrow):
    def visit():
        with CaptureQueriesContext(connection) as queries:
            cookie = gus.get("/rules/", headers=PAGE).cookies.get(OURS)
        about_it = [each["sql"].split()[0] for each in queries if "django_session" in each["sql"]]
        return about_it, cookie and cookie["max-age"]

    assert visit() == (["SELECT", "UPDATE"], settings.SESSION_COOKIE_AGE)
    mine = Session.objects.get(pk=gus.cookies[OURS].value)
    assert mine.expire_date > timezone.now() + timedelta(days=364)
    assert visit() == (["SELECT"], None)


def test_a_new_session_needs_no_renewal(gus, django_assert_num_queries):
    with django_assert_num_queries(2):  # The session and its user.
        assert OURS not in gus.get("/rules/", headers=PAGE).cookies


def test_a_failed_renewal_fails_no_request(gus, tomorrow, full_disk, caplog):
    full_disk()
    assert is_known(gus)
    assert "could not be renewed" in caplog.text


def test_a_session_that_cannot_be_stored_is_not_called_logged_out(gus, full_disk):
    full_disk()
    answer = gus.post("/tables/computer/")
    assert (answer.status_code, "Try again" in answer.text) == (503, True)


def test_logging_out_while_sitting_down_gets_a_reason(gus, monkeypatch):
    create_table = seating.create_table

    def log_out_meanwhile(**terms):
        Session.objects.all().delete()
        return create_table(**terms)

    monkeypatch.setattr(seating, "create_table", log_out_meanwhile)
    answer = gus.post("/tables/computer/")
    assert (answer.status_code, "You were logged out" in answer.text) == (403, True)


def other_tab(client):
    """Its requests carry the cookies that the browser had until now."""
    tab = Client()
    tab.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
    return tab


@pytest.mark.parametrize("path", ["/accounts/login/", "/accounts/signup/"])
def test_an_answer_to_an_old_request_leaves_a_newer_session_alone(gus, path):
    person("Ann")
    table, tab = gus.post("/tables/computer/").url, other_tab(gus)
    name = "Ann" if "login" in path else "Gus"
    passwords = dict.fromkeys(["password", "password1", "password2"], PASSWORD)
    assert gus.post(path, {"username": name, **passwords}).status_code == 302

    page, poll = tab.get(table, headers=PAGE), tab.get(f"{table}poll/")
    new_table = tab.post("/tables/computer/")
    assert [OURS in each.cookies for each in (page, poll, new_table)] == [False] * 3
    assert (page["Refresh"], poll.status_code) == ("1", 204)
    assert "in another tab" in new_table.text
    assert is_known(gus) and not is_known(tab)
    assert "Refresh" not in gus.get(table, headers=PAGE)

    Session.objects.filter(pk__startswith="was-").update(expire_date=timezone.now())
    late = tab.get(table, headers=PAGE)
    assert OURS not in late.cookies and "Refresh" not in late


def test_only_a_page_repeats_the_cookie(gus, tomorrow):
    answers = [gus.get("/tables/"), gus.post("/tables/computer/", {"game": "gin"})]
    assert [OURS in each.cookies for each in answers] == [False, False]


def test_a_form_opened_before_becoming_a_guest_still_works():
    client = Client(enforce_csrf_checks=True)
    form = {"csrfmiddlewaretoken": str(client.get("/tables/new/").context["csrf_token"])}
    assert client.post("/tables/computer/", form).status_code == 302
    assert client.post("/tables/new/", form | {"guest-name": "Gus"}).status_code == 302


def test_a_tab_that_its_old_cookie_shuts_out_of_a_table_tries_again():
    game = TableDriver(users=[guest("Gus"), person("Ben")], watchable=False)
    gus = game.client(0)
    tab = other_tab(gus)
    gus.post("/accounts/login/", {"username": person("Ann").name, "password": PASSWORD})
    page = tab.get(game.path, headers=PAGE)
    assert (page.status_code, page["Refresh"]) == (403, "1")
