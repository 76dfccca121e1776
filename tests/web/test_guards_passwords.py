"""Forms that take a password: what they say, how often, and what they hold up meanwhile."""

import io

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.core.management import call_command
from django.db import connection
from django.test import Client

from accounts import throttle
from accounts.forms import DetailsForm
from accounts.models import User
from tests.harness.tables import client_for, guest, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db

NEW = {"new_password1": "another long phrase", "new_password2": "another long phrase"}
GUESSES = throttle.LIMITS["failed log-ins to one name"].times


@pytest.fixture
def while_hashing(monkeypatch):
    def arrange(happen):
        encode = MD5PasswordHasher.encode
        monkeypatch.setattr(MD5PasswordHasher, "encode", lambda *args: (happen(), encode(*args))[1])

    return arrange


def log_in(client, name="Ann", password=PASSWORD, path="/accounts/login/"):
    return client.post(path, {"username": name, "password": password})


def change(client, password=PASSWORD):
    return client.post("/accounts/password/", {"old_password": password, **NEW})


def delete(client, password=PASSWORD):
    return client.post("/accounts/delete/", {"password": password})


def sign_up(client, name="Dora", path="/accounts/signup/"):
    return client.post(path, {"username": name, "password1": PASSWORD, "password2": PASSWORD})


def reset(client):
    call_command("resetlink", "Ann", stdout=(printed := io.StringIO()))
    return client.post(client.get(printed.getvalue().split()[-1]).url, NEW)


def test_a_ban_is_told_only_to_the_right_password(client):
    User.objects.create_user("Ann", PASSWORD, is_active=False)
    assert "is banned" in log_in(client).text
    assert client.get("/history/").status_code == 302
    wrong = log_in(client, password="wrong").text
    assert "don’t match" in wrong and "banned" not in wrong


def test_the_admin_says_who_has_no_right_to_it(client):
    ann = client_for(person("Ann"))
    assert "no admin rights" in ann.get("/admin/", follow=True).text
    assert "no admin rights" not in client.get("/admin/", follow=True).text
    assert "no admin rights" not in log_in(client, password="wrong", path="/admin/login/").text
    assert (
        "no admin rights" in client.get(log_in(client, path="/admin/login/").url, follow=True).text
    )
    User.objects.create_superuser("Owner", PASSWORD)
    assert log_in(client, "Owner", path="/admin/login/").url == "/admin/"


@pytest.mark.parametrize("guess", [change, delete])
def test_guesses_are_limited_as_at_log_in(guess):
    ann = client_for(person("Ann"))
    assert {guess(ann, "wrong").status_code for _ in range(GUESSES)} == {200}
    assert [each(ann).status_code for each in (change, delete, log_in)] == [429] * 3
    assert ann.post("/accounts/", {"username": "Anna"}).status_code == 302
    assert guess(ann).status_code == 429


def test_a_poor_new_password_is_not_a_guess():
    ann = client_for(person("Ann"))
    for _ in range(GUESSES):
        ann.post("/accounts/password/", {"old_password": PASSWORD, "new_password1": "short"})
    assert change(ann).status_code == 302


@pytest.mark.django_db(transaction=True)
def test_no_password_is_hashed_in_a_transaction(while_hashing):
    ann, owner = client_for(person("Ann")), User.objects.create_superuser("Owner", PASSWORD)
    ben, gus, in_transaction = client_for(person("Ben")), client_for(guest("Gus")), []
    while_hashing(lambda: in_transaction.append(connection.in_atomic_block))
    for step in (
        lambda: sign_up(Client()),
        lambda: sign_up(gus, "Augustus"),
        lambda: sign_up(client_for(owner), "Eve", "/admin/accounts/user/add/"),
        lambda: log_in(Client(), "Eve"),
        lambda: change(ann),
        lambda: reset(Client()),
        lambda: delete(ben),
    ):
        in_transaction.clear()
        assert step().status_code == 302
        assert set(in_transaction) == {False}


@pytest.mark.parametrize("step", [log_in, change, reset, sign_up])
@pytest.mark.parametrize("fate", ["deleted", "banned"])
def test_a_deletion_or_ban_during_a_request_stands(while_hashing, step, fate):
    client = client_for(guest("Gus") if step is sign_up else person("Ann"))
    while_hashing(
        User.objects.all().delete
        if fate == "deleted"
        else lambda: User.objects.update(is_active=False)
    )
    answer = step(client)
    assert (answer.status_code, fate in answer.text) == (403, True)
    assert not User.objects.filter(is_active=True).exists()


def test_saving_details_does_not_bring_a_deleted_account_back(monkeypatch):
    monkeypatch.setattr(DetailsForm, "clean", lambda form: User.objects.all().delete() and None)
    answer = client_for(person("Ann")).post("/accounts/", {"username": "Anna"})
    assert (answer.status_code, User.objects.exists()) == (403, False)
