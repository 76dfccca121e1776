"""Who may become whom, on a tablet that a family shares."""

import io
import re

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from games.engine.options import Length
from tests.harness.clubs import ClubDriver
from tests.harness.tables import TableDriver, client_for, guest, person
from tests.harness.visitor import PASSWORD, text_of

pytestmark = pytest.mark.django_db

PAGE = {"Accept": "text/html"}
QUESTION = "Dee has played 2 matches on this device. Was that you?"
PASSWORDS = dict.fromkeys(
    ["password", "password1", "password2", "new_password1", "new_password2"], PASSWORD
)


@pytest.fixture
def dee():
    dee = guest("Dee")
    TableDriver(users=[dee], bots=["easy"], length=Length(deals=1)).win_deal()
    TableDriver(users=[dee], bots=["easy"])
    return dee


def who(client):
    return client.get("/").wsgi_request.user


def send(client, path="/accounts/login/", name="Cleo", headers=PAGE, **fields):
    return client.post(path, {"username": name, **PASSWORDS, **fields}, headers=headers)


def device_link(user):
    return re.search(r'readonly value="([^"]+)"', client_for(user).get("/reclaim/").text)[1]


def way_in(way, tablet):
    """The address of a form that makes the tablet Cleo's."""
    if way == "signup":
        return "/accounts/signup/"
    if way == "device":
        return device_link(guest("Cleo"))
    User.objects.create_superuser("Cleo", PASSWORD)
    if way == "reset":
        call_command("resetlink", "Cleo", stdout=(printed := io.StringIO()))
        return tablet.get(printed.getvalue().split()[-1]).url
    return f"/{way}/login/"


every_way = pytest.mark.parametrize("way", ["accounts", "admin", "signup", "reset", "device"])


@every_way
def test_nobody_gets_in_without_answering_and_yes_brings_the_games(dee, way):
    tablet = client_for(dee)
    path = way_in(way, tablet)
    assert QUESTION in tablet.get(path).text
    assert "Choose yes or no" in send(tablet, path).text and who(tablet) == dee

    assert send(tablet, path, was_me="yes").status_code == 302
    assert (who(tablet).name, who(tablet).seats.count()) == ("Cleo", 2)
    assert not User.objects.filter(guest_name="Dee").exists()
    tablet.post("/accounts/logout/")
    assert "Dee" not in tablet.get("/").text


@every_way
def test_no_keeps_the_guest_whole_for_after_log_out(dee, way):
    tablet = client_for(dee)
    assert send(tablet, way_in(way, tablet), was_me="no").status_code == 302
    assert "The games that Dee played are kept" in tablet.get("/").text
    assert (who(tablet).name, who(tablet).seats.count()) == ("Cleo", 0)

    assert "Dee can carry on" in tablet.post("/accounts/logout/", follow=True).text
    assert who(tablet) == dee and dee.seats.filter(left=False).count() == 2


def test_a_kept_guest_outlasts_the_accounts_session(dee):
    tablet, _ = client_for(dee), person("Cleo")
    send(tablet, was_me="no")
    assert tablet.post("/accounts/carry-on/", {"guest": dee.pk}).status_code == 403
    Session.objects.all().delete()
    assert "Carry on as Dee" in text_of(tablet.get("/").text)
    tablet.post("/accounts/carry-on/", {"guest": dee.pk})
    assert who(tablet) == dee


def test_only_the_browser_that_was_a_guest_can_be_them_again(dee, settings):
    stranger = Client()
    stranger.cookies[f"{settings.SESSION_COOKIE_NAME}-guest-{dee.pk}"] = dee.username
    assert stranger.post("/accounts/carry-on/", {"guest": dee.pk}).status_code == 403


def test_two_guests_take_turns_on_one_tablet(dee):
    tablet = client_for(dee)
    send(tablet, way_in("device", tablet), was_me="no")
    assert "Carry on as Dee" in text_of(tablet.get("/").text)
    tablet.post("/accounts/carry-on/", {"guest": dee.pk})
    assert who(tablet) == dee and "Carry on as Cleo" in text_of(tablet.get("/").text)


def test_signing_up_under_the_guests_name_needs_no_answer(dee):
    tablet = client_for(dee)
    assert send(tablet, "/accounts/signup/", "dee").status_code == 302
    assert who(tablet) == dee and not who(tablet).is_guest


@pytest.mark.parametrize("answer", [{"was_me": "yes"}, {"headers": {}}])
@pytest.mark.parametrize("meeting", ["finished", "playing", "waiting", "left"])
def test_two_who_sat_at_one_table_are_never_merged(dee, meeting, answer):
    size = 3 if meeting in ("waiting", "left") else 2
    game = TableDriver(users=[person("Cleo"), dee], size=size, length=Length(deals=1))
    if meeting == "finished":
        game.win_deal()
    if meeting == "left":
        game.client(1).post(f"{game.path}leave/")
    before, tablet = game.table.players, client_for(dee)
    send(tablet, **answer)
    assert "are kept on this device" in tablet.get(game.path).text
    assert (who(tablet).name, who(tablet).seats.count()) == ("Cleo", 1)
    assert game.table.players == before
    tablet.post("/accounts/logout/")
    assert who(tablet) == dee


def test_two_who_played_in_one_round_are_never_merged():
    club = ClubDriver("Cleo", "Ann", guests=["Dee"])
    night = club.night("Cleo", "Ann", "Dee", "Org", seats=2, rounds=1)
    apart = next(game for game in night.play_round() if "Dee" not in game.table.names)
    before = night.standings()
    send(club["Dee"], name=apart.table.names[0], was_me="yes")
    assert "or played in one round" in club["Dee"].get("/").text
    assert night.standings() == before


@pytest.mark.parametrize(("answer", "members"), [({"was_me": "yes"}, 2), ({"headers": {}}, 3)])
def test_two_members_of_a_club_are_merged_only_on_a_yes(answer, members):
    club = ClubDriver("Cleo", guests=["Dee"])
    send(club["Dee"], **answer)
    assert f"{members} members" in club.text("Org")


@pytest.mark.parametrize("way", ["accounts", "signup"])
def test_a_guests_other_device_says_that_they_have_an_account(dee, way):
    laptop, phone = client_for(dee), Client()
    phone.post(device_link(dee))
    lists = re.search(r'hx-get="(/tables/\?[^"]+)"', phone.get("/").text)[1].replace("&amp;", "&")
    send(laptop, way_in(way, laptop), was_me="yes")

    assert phone.get(lists)["HX-Refresh"] == "true"
    for path in ("/", f"/t/{who(laptop).seats.latest('pk').match.code}/"):
        page = phone.get(path).text
        assert "Dee has an account now" in text_of(page) and 'data-phase="between"' not in page
    assert send(phone).status_code == 302 and who(phone) == who(laptop)
    assert "has an account now" not in phone.post("/accounts/logout/", follow=True).text


def test_a_form_about_one_person_does_not_act_for_the_next(dee):
    tablet = Client(enforce_csrf_checks=True)
    tablet.force_login(person("Cleo"))
    form = {"csrfmiddlewaretoken": str(tablet.get("/accounts/delete/").context["csrf_token"])}
    tablet.post("/accounts/logout/", form)
    tablet.force_login(dee)
    assert tablet.post("/accounts/delete/", form).status_code == 403
