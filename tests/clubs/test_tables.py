"""Members' own tables, and invitations to them."""

import re

import pytest

from clubs import limits
from games.engine.options import Length
from games.models.terms import DAY
from games.services import absence, seating
from tests.harness.clubs import ClubDriver, ClubTableDriver
from tests.harness.tables import TableDriver
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db


def invite(club, name, game, by="Ann"):
    return club.post(by, "invite/", table=game.code, member=club.member(name).pk)


def answer_path(club, name, answer):
    found = re.search(rf"/clubs/invitations/\d+/{answer}/", club[name].get("/").text)
    return found and found[0]


def test_the_club_follows_its_table_from_waiting_to_the_rematch():
    club = ClubDriver("Ann", "Ben")
    TableDriver(name="Private", length=Length(deals=1)).play_match()
    fields = {"name": "Sunday", "seats": 2, "length": "deals", "deals": 1}
    path = club.post("Ann", "tables/new/", **fields).url
    assert "Sunday Rummy · 1 of 2 seated Ann Join" in club.text("Org")
    club["Ben"].post(f"{path}join/")
    assert "Sunday Rummy · Live · deal 1 Ann 0 Ben 0 Watch" in club.text("Org")

    ann, ben = ClubTableDriver(path.split("/")[2]).play_match().table.totals
    for page in ("", "matches/"):
        assert f"Sunday Rummy · Finished Ann {ann} Ben {ben} Replay" in club.text("Org", page)
        assert "Private" not in club.text("Org", page)
    club["Ben"].post(f"{path}rematch/")
    assert "1 of 2 seated Ann and Ben" in club.text("Org")


def test_an_invitation_comes_first_in_the_lobby_and_leads_to_a_seat():
    club = ClubDriver("Ann", guests=["Gus"])
    TableDriver(users=[club.user("Gus")], bots=["easy"]).lead(0)
    game = TableDriver(1, game="gin", size=2)
    assert "Someone from Thursday Club" in text_of(club["Ann"].get(game.path).text)
    for _ in range(2):
        assert invite(club, "Gus", game).status_code == 302

    lobby = club["Gus"].get("/").text
    first = text_of(lobby[lobby.index("<main") :])
    assert first.startswith("Gin Invitation From Ann, of Thursday Club No clock · 1 of 2 seated")
    assert "Your turn" in first
    assert first.count("Invitation") == 1
    accept = answer_path(club, "Gus", "accept")
    assert club["Org"].post(accept).status_code == 404
    assert club["Gus"].post(accept).url == game.path
    assert game.table.names == ("Ann", "Gus") and not answer_path(club, "Gus", "accept")


def test_an_invitation_to_a_slow_table_names_its_clock():
    club = ClubDriver("Ann", "Ben")
    invite(club, "Ben", TableDriver(1, size=2, clock=3 * DAY))
    assert "of Thursday Club 3-day turns" in text_of(club["Ben"].get("/").text)


@pytest.mark.parametrize("by_the_link", [False, True])
def test_an_invitation_stays_answered_after_leaving_the_waiting_room(by_the_link):
    club, game = ClubDriver("Ann", "Ben"), TableDriver(1, size=3)
    invite(club, "Ben", game)
    club["Ben"].post(f"{game.path}join/" if by_the_link else answer_path(club, "Ben", "accept"))
    absence.leave(code=game.code, user_id=club.user("Ben").pk, now=game.now)
    assert not answer_path(club, "Ben", "accept")
    assert "Ben" not in club["Ann"].get(f"/clubs/tables/{game.code}/invited/").text
    invite(club, "Ben", game)
    assert answer_path(club, "Ben", "accept")


def test_a_no_reaches_the_sender_and_is_not_asked_again():
    club, game = ClubDriver("Ann", "Ben"), TableDriver(1, size=3)
    invite(club, "Ben", game)
    answers = f"/clubs/tables/{game.code}/invited/"
    assert text_of(club["Ann"].get(answers).text) == "Invited: Ben."
    club["Ben"].post(answer_path(club, "Ben", "decline"))
    assert text_of(club["Ann"].get(answers).text) == "Said no: Ben."
    assert not answer_path(club, "Ben", "accept")
    assert invite(club, "Ben", game).text == "Ben has said no to this table."


@pytest.mark.parametrize("how", ["filled", "cancelled", "sender removed"])
def test_an_invitation_goes_when_it_can_no_longer_be_taken_up(how):
    club, game = ClubDriver("Ann", "Ben"), TableDriver(1, size=2)
    invite(club, "Ben", game)
    assert answer_path(club, "Ben", "accept")
    if how == "filled":
        seating.add_bot(level="easy", **game.by(0))
    elif how == "cancelled":
        seating.cancel(**game.by(0))
    else:
        club.order("remove", "Ann")
    assert not answer_path(club, "Ben", "accept")


def test_an_invitation_that_cannot_be_sent_says_why(monkeypatch):
    monkeypatch.setattr(limits, "MOST_INVITATIONS", 1)
    club, game = (
        ClubDriver("Ann", "Ben", "Cat", guests=["Gus"]),
        TableDriver(2, size=4, rated=True, clock=60),
    )
    assert "do not have a seat" in invite(club, "Cat", game, by="Org").text
    assert "Ben already has a seat" in invite(club, "Ben", game).text
    assert "Gus is a guest" in invite(club, "Gus", game).text
    club["Org"].post("/players/ann/block/")
    assert "because of a block" in invite(club, "Org", game).text
    club["Org"].post(f"/blocked/{game.users[0].pk}/unblock/")
    invite(club, "Cat", game)
    assert "You have 1 invitation awaiting" in invite(club, "Org", game).text
    stranger = ClubDriver("Dev").member("Dev").pk
    assert club.post("Ann", "invite/", table=game.code, member=stranger).status_code == 404
