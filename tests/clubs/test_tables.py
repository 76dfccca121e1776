"""Members' own tables, and invitations to them."""

import re

import pytest

from clubs import limits
from games.engine.options import Length
from games.models.terms import DAY
from games.services import absence, seating
from tests.harness.clubs import ClubDriver, Seated
from tests.harness.tables import TableDriver
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db


def invite(circle, name, game, by="Ann"):
    return circle.post(by, "invite/", table=game.code, member=circle.member(name).pk)


def answer_path(circle, name, answer):
    found = re.search(rf"/clubs/invitations/\d+/{answer}/", circle[name].get("/").text)
    return found and found[0]


def test_the_club_follows_its_table_from_waiting_to_the_rematch():
    circle = ClubDriver("Ann", "Ben")
    TableDriver(name="Private", length=Length(deals=1)).play_match()
    fields = {"name": "Sunday", "seats": 2, "length": "deals", "deals": 1}
    path = circle.post("Ann", "tables/new/", **fields).url
    assert "Sunday Rummy · 1 of 2 seated Ann Join" in circle.text("Org")
    circle["Ben"].post(f"{path}join/")
    assert "Sunday Rummy · Live · deal 1 Ann 0 Ben 0 Watch" in circle.text("Org")

    ann, ben = Seated(path.split("/")[2]).play_match().table.totals
    for page in ("", "matches/"):
        assert f"Sunday Rummy · Finished Ann {ann} Ben {ben} Replay" in circle.text("Org", page)
        assert "Private" not in circle.text("Org", page)
    circle["Ben"].post(f"{path}rematch/")
    assert "1 of 2 seated Ben and Ann" in circle.text("Org")


def test_an_invitation_comes_first_in_the_lobby_and_leads_to_a_seat():
    circle = ClubDriver("Ann", guests=["Gus"])
    TableDriver(users=[circle.user("Gus")], bots=["easy"]).lead(0)
    game = TableDriver(1, game="gin", size=2)
    assert "Someone from Thursday Club" in text_of(circle["Ann"].get(game.path).text)
    for _ in range(2):
        assert invite(circle, "Gus", game).status_code == 302

    lobby = circle["Gus"].get("/").text
    first = text_of(lobby[lobby.index("<main") :])
    assert first.startswith("Gin Invitation From Ann, of Thursday Club No clock · 1 of 2 seated")
    assert "Your turn" in first
    assert first.count("Invitation") == 1
    accept = answer_path(circle, "Gus", "accept")
    assert circle["Org"].post(accept).status_code == 404
    assert circle["Gus"].post(accept).url == game.path
    assert game.table.names == ("Ann", "Gus") and not answer_path(circle, "Gus", "accept")


def test_an_invitation_to_a_slow_table_names_its_clock():
    circle = ClubDriver("Ann", "Ben")
    invite(circle, "Ben", TableDriver(1, size=2, clock=3 * DAY))
    assert "of Thursday Club 3-day turns" in text_of(circle["Ben"].get("/").text)


@pytest.mark.parametrize("by_the_link", [False, True])
def test_an_invitation_stays_answered_after_leaving_the_waiting_room(by_the_link):
    circle, game = ClubDriver("Ann", "Ben"), TableDriver(1, size=3)
    invite(circle, "Ben", game)
    circle["Ben"].post(f"{game.path}join/" if by_the_link else answer_path(circle, "Ben", "accept"))
    absence.leave(code=game.code, user_id=circle.user("Ben").pk, now=game.now)
    assert not answer_path(circle, "Ben", "accept")
    assert "Ben" not in circle["Ann"].get(f"/clubs/tables/{game.code}/invited/").text
    invite(circle, "Ben", game)
    assert answer_path(circle, "Ben", "accept")


def test_a_no_reaches_the_sender_and_is_not_asked_again():
    circle, game = ClubDriver("Ann", "Ben"), TableDriver(1, size=3)
    invite(circle, "Ben", game)
    answers = f"/clubs/tables/{game.code}/invited/"
    assert text_of(circle["Ann"].get(answers).text) == "Invited: Ben."
    circle["Ben"].post(answer_path(circle, "Ben", "decline"))
    assert text_of(circle["Ann"].get(answers).text) == "Said no: Ben."
    assert not answer_path(circle, "Ben", "accept")
    assert invite(circle, "Ben", game).text == "Ben has said no to this table."


@pytest.mark.parametrize("how", ["filled", "cancelled", "sender removed"])
def test_an_invitation_goes_when_it_can_no_longer_be_taken_up(how):
    circle, game = ClubDriver("Ann", "Ben"), TableDriver(1, size=2)
    invite(circle, "Ben", game)
    assert answer_path(circle, "Ben", "accept")
    if how == "filled":
        seating.add_bot(level="easy", **game.by(0))
    elif how == "cancelled":
        seating.cancel(**game.by(0))
    else:
        circle.order("remove", "Ann")
    assert not answer_path(circle, "Ben", "accept")


def test_an_invitation_that_cannot_be_sent_says_why(monkeypatch):
    monkeypatch.setattr(limits, "MOST_INVITATIONS", 1)
    circle, game = (
        ClubDriver("Ann", "Ben", "Cat", guests=["Gus"]),
        TableDriver(2, size=4, rated=True, clock=60),
    )
    assert "do not have a seat" in invite(circle, "Cat", game, by="Org").text
    assert "Ben already has a seat" in invite(circle, "Ben", game).text
    assert "Gus is a guest" in invite(circle, "Gus", game).text
    invite(circle, "Cat", game)
    assert "You have 1 invitation awaiting" in invite(circle, "Org", game).text
    stranger = ClubDriver("Dev").member("Dev").pk
    assert circle.post("Ann", "invite/", table=game.code, member=stranger).status_code == 404
