"""The owner can keep order, and cannot peek."""

import re

import pytest
from django.contrib import admin
from django.test import Client

from accounts.models import User
from clubs.models import Club, Member
from games.models import ChatLine, Deal, Match, Status
from games.services import chat, dealing
from pads.models import Pad
from tests.harness.tables import TableDriver, client_for, guest, person
from tests.harness.visitor import PASSWORD

pytestmark = pytest.mark.django_db

USERS, TABLES, LINES = "/admin/accounts/user/", "/admin/games/match/", "/admin/games/chatline/"


@pytest.fixture
def owner():
    return client_for(User.objects.create_superuser("Owner", PASSWORD))


def act(client, page, action, *ids, **fields):
    return client.post(page, {"action": action, "_selected_action": ids, **fields})


def test_it_is_closed_to_everyone_else():
    game = TableDriver()
    for client in (Client(), game.client(0)):
        for page in ("/admin/", USERS, TABLES, LINES):
            assert client.get(page)["Location"].startswith("/admin/login/")
        act(client, TABLES, "end", game.table.id)
    assert game.table.is_playing


def test_a_ban_empties_the_seat_and_bars_the_door_until_it_is_lifted(owner):
    game, ben = TableDriver(3).rig(), {"username": "Ben", "password": PASSWORD}
    logged_in = game.client(1)
    act(owner, USERS, "ban", person("Ben").pk, person("Owner").pk)
    assert [player.name for player in game.table.people] == ["Ann", "Cat"]
    assert logged_in.get("/history/").status_code == 302
    assert Client().post("/accounts/login/", ben).status_code == 200

    act(owner, USERS, "lift_ban", person("Ben").pk)
    assert Client().post("/accounts/login/", ben).status_code == 302


def test_a_guest_can_be_banned_from_their_own_page(owner):
    gus = guest("Gus")
    assert owner.post(f"{USERS}{gus.pk}/change/", {}).status_code == 302
    assert not User.objects.get(pk=gus.pk).is_active


def test_removed_lines_leave_the_table(owner):
    game = TableDriver()
    for text in ("one", "two", "three"):
        chat.say(text=text, **game.by(0))
    first, second, _ = game.table.chat
    revision = game.table.revision
    owner.post(f"{LINES}{first.id}/delete/", {"post": "yes"})
    act(owner, LINES, "delete_selected", second.id, post="yes")
    assert [line.text for line in game.table.chat] == ["three"]
    assert game.table.revision == revision + 2


def test_a_table_can_be_ended_but_not_edited(owner):
    waiting, playing = TableDriver(size=4), TableDriver().rig()
    for page in ("change", "delete"):
        assert owner.post(f"{TABLES}{playing.table.id}/{page}/", {"post": "yes"}).status_code == 403
    act(owner, TABLES, "end", waiting.table.id, playing.table.id)
    assert (waiting.table.status, playing.table.status) == (Status.CANCELLED, Status.ABANDONED)


@pytest.mark.django_db(transaction=True)
def test_a_closed_club_gets_its_members_from_the_owner(owner, settings):
    settings.RUMMY_SIGNUP = False
    game = TableDriver(size=4)
    dora = {"username": "Dora Ní Bhriain", "password1": PASSWORD, "password2": PASSWORD}
    assert Client().post("/accounts/signup/", dora).status_code == 403
    assert Client().post(f"{game.path}join/", {"name": "Gus"}).status_code == 403
    assert Client().post("/tables/computer/").status_code == 403

    assert owner.post(f"{USERS}add/", dora).status_code == 302
    assert "already has that name" in owner.post(f"{USERS}add/", dora | {"username": "ANN"}).text
    member = Client()
    member.post("/accounts/login/", {"username": dora["username"], "password": PASSWORD})
    assert member.post(f"{game.path}join/").status_code == 302


def test_no_page_or_filter_gives_away_a_card_a_secret_or_a_share(owner):
    live, between = TableDriver().rig().pass_turn(), TableDriver()
    chat.say(text="Hello", **live.by(0))
    dealing.ready(share="annsshare", **between.by(0))
    secrets = [*Deal.objects.values_list("secret", flat=True), "annsshare"]

    assert set(admin.site._registry) == {User, Match, ChatLine, Club, Member, Pad}
    pages = [owner.get("/admin/")]
    for model, page in [(User, USERS), (Match, TABLES), (ChatLine, LINES)]:
        ids = list(model.objects.values_list("pk", flat=True))
        pages += [owner.get(page), act(owner, page, "delete_selected", *ids)]
        pages += [owner.get(f"{page}{pk}/{view}/") for pk in ids for view in ("change", "delete")]
    assert sum(page.status_code == 200 for page in pages) > 10
    for page in pages:
        # A user's page shows how their password's salt and hash begin, which can read as a card.
        unhashed = re.sub(r"[\w+/]{2,6}\*{6,}", "", page.text)
        assert not re.search(r"\b[A2-9TJQK][CDHS]\b", unhashed), page.request
        assert not any(secret in page.text for secret in secrets), page.request

    for guess in (
        f"{TABLES}?deals__deck__startswith=A",
        f"{TABLES}?seats__share__startswith=a",
        f"{LINES}?match__deals__secret__startswith=a",
        f"{USERS}?seats__match__deals__deck__startswith=A",
    ):
        assert owner.get(guess).status_code == 400
