"""A name is one name however it is typed, and an account can also be found by its address."""

import io
from importlib import import_module
from urllib.parse import quote

import pytest
from django.apps import apps
from django.core.management import call_command
from django.test import Client
from django.utils.http import urlsafe_base64_encode

from accounts import throttle
from accounts.models import User
from accounts.text import plain_line
from tests.harness.tables import TableDriver, client_for, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db

GUESSES = throttle.LIMITS["failed log-ins to one name"].times
INVISIBLE = [
    "\u200b",
    "\u200d\u2060",
    "\u3164",
    "\u115f\u1160",
    "\u2800",
    "\ufe0f \u034f",
    "\uffa0",
]


def log_in(name, password=PASSWORD):
    return Client().post("/accounts/login/", {"username": name, "password": password})


def logs_in_as(name, password=PASSWORD):
    return log_in(name, password).wsgi_request.user


def sign_up(name):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return Client().post("/accounts/signup/", fields)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("O’Dea", "O'Dea"),
        ("O'Dea", "o´dea"),
        ("O´Dea", "O`Dea"),
        ("Anne–Marie", "Anne-Marie"),
        ("“Ace”", '"Ace"'),
        ("İpek", "ipek"),
        ("Ştefan", "Ștefan"),
        ("علي", "علی"),
    ],
)
def test_a_name_matches_however_a_keyboard_spells_it(client, name, typed):
    user = sign_up(name).wsgi_request.user
    assert logs_in_as(typed) == user == client.get(f"/players/{quote(typed)}/").context["player"]
    assert "already has that name" in sign_up(typed).text


def test_stored_names_that_now_match_both_keep_working(client):
    names = {"O’Dea": "first password", "O'Dea": "second password"}
    for name, password in names.items():
        user = User.objects.create_user(password, password)
        User.objects.filter(pk=user.pk).update(username=name, name_key=name.lower())
    import_module("accounts.migrations.0007_names_on_any_keyboard").fold_names(apps, None)

    for name, password in names.items():
        user = User.objects.get(username=name)
        assert [logs_in_as(typed, password) for typed in names] == [user, user]
        assert client.get(f"/players/{quote(name.upper())}/").context["player"] == user
        call_command("resetlink", name, stdout=(printed := io.StringIO()))
        assert f"/{urlsafe_base64_encode(str(user.pk).encode())}/" in printed.getvalue()
        details = {"username": name, "email": "dea@example.org"}
        assert client_for(user).post("/accounts/", details).status_code == 302

    client_for(user).post("/accounts/", {"username": "Dea"})
    assert not User.objects.get(username="Dea").shares_name


def test_an_account_whose_stored_name_cannot_be_seen_still_logs_in():
    user = person("\u3164")
    assert logs_in_as(user.username) == user


def test_only_a_changed_name_is_checked():
    du = client_for(person("Du"))
    assert du.post("/accounts/", {"username": "Du", "email": "du@example.org"}).status_code == 302
    assert "would confuse" in du.post("/accounts/", {"username": "You"}).text
    assert "would confuse" in client_for(person("Ann")).post("/accounts/", {"username": "tú"}).text


@pytest.mark.parametrize("blank", INVISIBLE)
def test_what_cannot_be_seen_is_no_name_or_title(blank):
    assert "errorlist" in sign_up(blank).text
    game, ann = TableDriver(1, size=2), client_for(person("Ann"))
    assert Client().post(f"{game.path}join/", {"name": blank}).status_code == 422
    assert "Ann’s table" in ann.post("/tables/new/", {"name": blank}, follow=True).text
    assert "errorlist" in ann.post("/clubs/new/", {"name": blank}).text
    assert "already has that name" in sign_up(f"Ann{blank}").text


@pytest.mark.parametrize("title", ["♥️", "👩‍👩‍👧", "…", "दादी"])
def test_a_title_needs_no_letter(title):
    assert plain_line(title) == title


def test_an_email_address_logs_in():
    ann = User.objects.create_user("Ann", PASSWORD, email=f"{'a' * 30}@example.org")
    assert logs_in_as(f" {ann.email.upper()} ") == ann
    assert "don’t match" in log_in(ann.email, "wrong").text


def test_a_shared_address_goes_by_the_password_and_never_guesses():
    address = "family@example.org"
    named = User.objects.create_user(address, "a third password")
    ann = User.objects.create_user("Ann", PASSWORD, email=address)
    ben = User.objects.create_user("Ben", "his own", email=address)
    passwords = (PASSWORD, "his own", "a third password")
    assert [logs_in_as(address, each) for each in passwords] == [ann, ben, named]
    User.objects.create_user("Cat", PASSWORD, email=address)
    assert "Log in with your name" in log_in(address).text


def test_an_address_gives_no_more_guesses_than_a_name():
    User.objects.create_user("Ann", PASSWORD, email="ann@example.org")
    for _ in range(GUESSES // 2):
        log_in("Ann", "wrong"), log_in("ann@example.org", "wrong")
    assert [log_in(each).status_code for each in ("Ann", "ann@example.org")] == [429, 429]


def test_an_account_at_anothers_address_gives_no_free_guesses():
    for name, password in (("Ann", PASSWORD), ("Eve", "a guess")):
        User.objects.create_user(name, password, email="ann@example.org")
    answers = [log_in("ann@example.org", "a guess").status_code for _ in range(GUESSES + 1)]
    assert answers == [302] * GUESSES + [429]
