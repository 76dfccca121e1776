import io
import re

import pytest
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from games.engine.options import Length
from games.engine.verdict import verify
from games.models import ChatLine
from games.selectors.records import record_of
from tests.harness.mail import send_mail
from tests.harness.tables import TableDriver, client_for, guest, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db

NEW_PASSWORD = {"new_password1": "another long phrase", "new_password2": "another long phrase"}


def sign_up(client, name, **fields):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **fields}
    return client.post("/accounts/signup/", fields)


def can_log_in(name, password=PASSWORD):
    answer = Client().post("/accounts/login/", {"username": name, "password": password})
    return answer.status_code == 302


@pytest.mark.parametrize(
    ("name", "other_spelling"),
    [
        ("Zoë O’Neil", "ZOE\u0308  o’neil"),
        ("Straße", "STRASSE"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("दादी", "दादी\u200b"),
        ("奶奶", " 奶奶 "),
        ("سارة", "\u200fسارة"),
        ("a?b#c%d", "A?B#C%D"),
    ],
)
def test_names_may_use_any_script_and_ignore_case(client, name, other_spelling):
    assert sign_up(client, name).status_code == 302
    profile = re.search(r'href="(/players/[^"]+)"', client.get("/").text)[1]
    assert client.get(profile).context["player"].name == name
    assert "already has that name" in sign_up(Client(), other_spelling).text
    assert can_log_in(other_spelling)


@pytest.mark.parametrize("name", ["", "..", "a/b", "x" * 31, "YOU", "deleted  player", "\u200b"])
def test_a_name_that_cannot_work_is_refused(client, name):
    assert "errorlist" in sign_up(client, name).text
    assert not User.objects.exists()


def test_signing_up_from_an_invite_lands_back_at_the_table(client):
    game = TableDriver(1, size=2)
    link = re.search(r'href="(/accounts/signup/\?[^"]+)"', client.get(game.path).text)[1]
    assert f'name="next" value="{game.path}"' in client.get(link).text
    assert sign_up(client, "Ben", next=game.path).url == game.path


def test_a_guest_who_signs_up_keeps_seats_and_history():
    gus = guest("Gus")
    TableDriver(users=[gus], bots=["easy"], length=Length(deals=1)).win_deal()
    playing, client = TableDriver(users=[gus], bots=["easy"]).rig(), client_for(gus)
    sign_up(client, "Augustus")
    assert (playing.table.players[0].name, playing.table.players[0].is_guest) == ("Augustus", False)
    assert 'data-phase="draw"' in client.get(playing.path).text
    assert len(client.get("/history/").context["matches"]) == 1
    assert can_log_in("augustus")


def test_a_guest_who_logs_in_keeps_playing():
    game, ann = TableDriver(users=[guest("Gus")], bots=["easy"]).rig(), person("Ann")
    game.client(0).post("/accounts/login/", {"username": "Ann", "password": PASSWORD})
    assert game.table.players[0].user_id == game.table.host_id == ann.pk


def test_a_new_name_shows_at_every_table():
    finished, playing = TableDriver(length=Length(deals=1)).win_deal(), TableDriver().rig()
    assert finished.table.title == "Ann’s table"
    client = playing.client(0)
    assert "already has that name" in client.post("/accounts/", {"username": "BEN"}).text
    client.post("/accounts/", {"username": "Anna", "email": "anna@example.org"})
    assert finished.table.title == playing.table.title == "Anna’s table"
    assert person("Anna").email == "anna@example.org"


def test_changing_a_password_logs_other_devices_out():
    here, elsewhere = client_for(person("Ann")), client_for(person("Ann"))
    here.post("/accounts/password/", {"old_password": PASSWORD, **NEW_PASSWORD})
    assert [each.get("/accounts/").status_code for each in (here, elsewhere)] == [200, 302]


def follow_reset_link(text):
    client, link = Client(), re.search(r"\S*/accounts/reset/\S+", text)[0]
    client.post(client.get(link).url, NEW_PASSWORD)
    assert can_log_in("Ann", NEW_PASSWORD["new_password1"])
    assert "has been used" in Client().get(link).text
    return link


def test_a_password_is_reset_by_email(client, settings, mailoutbox):
    settings.RUMMY_SENDS_EMAIL, settings.RUMMY_URL = True, "https://rummy.example.org"
    User.objects.create_user("Ann", PASSWORD, email="ann@example.org")
    client.post("/accounts/reset/", {"email": "ANN@example.org"})
    send_mail()
    [sent] = mailoutbox
    assert follow_reset_link(sent.body).startswith("https://rummy.example.org/")


def test_without_email_the_host_resets_a_password(client):
    person("Ann")
    assert "rummy resetlink" in client.get("/accounts/reset/").text
    printed = io.StringIO()
    call_command("resetlink", "ann", stdout=printed)
    assert follow_reset_link(printed.getvalue()).startswith("http://127.0.0.1:8000/")


def test_a_guest_who_resets_their_accounts_password_keeps_playing():
    game, ann, printed = (
        TableDriver(users=[guest("Gus")], bots=["easy"]),
        person("Ann"),
        io.StringIO(),
    )
    call_command("resetlink", "Ann", stdout=printed)
    client = game.client(0)
    client.post(client.get(printed.getvalue().split()[-1]).url, NEW_PASSWORD)
    assert game.table.players[0].user_id == ann.pk


def test_a_guest_is_forgotten_in_a_guests_words():
    client = client_for(guest("Gus"))
    page = client.get("/accounts/delete/").text
    assert "<h1>Forget me</h1>" in page and "my account" not in page
    assert "You are forgotten" in client.post("/accounts/delete/", follow=True).text
    assert not User.objects.exists()


def test_deleting_an_account_leaves_the_others_history_whole():
    finished = TableDriver(length=Length(deals=1), rated=True, clock=60).play_match()
    playing, waiting = TableDriver(3).rig(), TableDriver(size=4)
    ann, ben = finished.client(0), finished.client(1)
    for game in (finished, playing, waiting):
        ann.post(f"{game.path}chat/", {"text": "Private words"})
    totals = finished.table.totals

    assert "not your password" in ann.post("/accounts/delete/", {"password": "wrong"}).text
    ann.post("/accounts/delete/", {"password": PASSWORD})
    assert not User.objects.filter(username="Ann").exists() and not ChatLine.objects.exists()
    pages = [game.path for game in (finished, playing, waiting)]
    for path in (*pages, "/", "/history/", "/players/Ben/", f"{finished.path}replay/"):
        assert not re.search(r"\bAnn\b|Private words", ben.get(path).text)
    assert "Deleted player" in ben.get("/history/").text
    assert verify(record_of(finished.table)).totals == totals
    assert playing.table.is_playing and playing.table.players[0].is_automatic
    assert [player.name for player in waiting.table.players] == ["Ben"]
