import re

import pytest
from django.test import Client

from accounts.models import User
from games.engine.options import Length
from games.models import Match
from games.selectors.tables import get_table
from games.services import seating
from tests.harness.positions.rummy import legal_moves
from tests.harness.screen import Screen, cards_in
from tests.harness.tables import TableDriver, client_for, guest, person, terms_of

pytestmark = pytest.mark.django_db


def created(**fields):
    answer = client_for(person("Ann")).post("/tables/new/", fields)
    return get_table(answer.url.split("/")[2])


def test_every_choice_of_a_new_table_has_a_default():
    assert created().terms == terms_of(size=4)
    assert created(visibility="public").terms == terms_of(size=4, public=True, clock=60)
    rated = terms_of(size=4, rated=True, clock=60, hints=False, takebacks="off")
    assert created(rated="on").terms == rated


def test_a_new_table_keeps_what_was_chosen():
    table = created(
        name=" Sunday\u202e  table", seats=6, length="deals", deals=3, clock=0, visibility="public",
        ace="wrap", rummy_doubles="false", chat="false",
    )  # fmt: skip
    rules = {"ace": "wrap", "rummy_doubles": False}
    assert table.terms == terms_of(
        rules=rules, size=6, length=Length(deals=3), public=True, chat=False
    )
    assert table.name == "Sunday table"


@pytest.mark.parametrize(
    "fields",
    [
        {"target": 9},
        {"target": 1001},
        {"seats": 7},
        {"clock": 5},
        {"rated": "on", "clock": 0},
        {"rated": "on", "ace": "wrap"},
    ],
)
def test_a_bad_choice_is_explained_and_loses_nothing(fields):
    page = client_for(person("Ann")).post("/tables/new/", {"name": "Cousins", **fields}).text
    assert "errorlist" in page and 'value="Cousins"' in page
    assert not Match.objects.exists()


def test_a_length_that_is_not_in_use_is_ignored():
    assert created(target=5, length="deals", deals=3).terms.length == Length(deals=3)
    assert created(target=50, deals="many").terms.length == Length(target=50)


def test_the_terms_show_before_sitting_down(client):
    game = TableDriver(1, size=3, length=Length(target=250), rules={"final_discard": True})
    room = Screen(client.get(game.path).text).regions["room"]
    assert "anyone hits 250" in room and "Your last card must be discarded" in room


def test_viewing_pages_creates_no_user(client):
    game = TableDriver(1, size=2)
    for path in ("/", "/rules/", "/tables/new/", "/leaderboard/", game.path, f"{game.path}poll/"):
        assert client.get(path).status_code == 200
    assert User.objects.count() == 1


def test_each_reason_not_to_join_has_its_own_message(client):
    full, started, cancelled = TableDriver(), TableDriver(size=3), TableDriver(1, size=2)
    seating.start(**started.by(0))
    seating.cancel(**cancelled.by(0))
    assert "No table has that code" in client.get("/join/", {"code": "222 222"}).text
    for game, message in ((full, "is full"), (started, "already started"), (cancelled, "closed")):
        assert message in client.get("/join/", {"code": game.code.lower()}, follow=True).text
        refused = client.post(f"{game.path}join/", {"name": "Gus"})
        assert refused.status_code in (409, 410) and message in refused.text
    assert User.objects.count() == 2


def test_a_guests_name_need_only_be_unique_at_its_table():
    game, elsewhere = TableDriver(1, size=4), TableDriver(users=[person("Ben")], size=3)
    for name, message in (("ANN", "has that name"), ("", "Type your name"), ("...", "letter")):
        assert message in Client().post(f"{game.path}join/", {"name": name}).text
    assert User.objects.count() == 2
    Client().post(f"{elsewhere.path}join/", {"name": "Ann"})
    assert [player.name for player in elsewhere.table.players] == ["Ben", "Ann"]


def test_play_the_computer_seats_a_stranger(client):
    path = client.post("/tables/computer/").url
    assert Screen(client.get(path).text).phase == "between"
    client.post(f"{path}ready/")
    assert len(Screen(client.get(path).text).hand) == 10
    assert get_table(path.split("/")[2]).players[1].bot == "easy"


def test_the_statuses_of_a_move():
    game = TableDriver(length=Length(deals=1)).rig("AH 2H 3H 4H 5H 6H 7H 8H 9H TH", stock="JH")
    version = game.table.version

    def post(client, move, version):
        return client.post(f"{game.path}move/", {"move": move, "version": version})

    assert post(Client(), "draw", version).status_code == 403
    assert post(game.client(1), "draw", version).status_code == 422
    assert post(game.client(0), "draw", version).status_code == 200
    assert post(game.client(0), "draw", version).status_code == 409
    refused = post(game.client(0), "meld AH 2H", version + 1)
    assert (refused.status_code, refused.text) == (422, "A meld needs at least three cards.")
    out = post(game.client(0), "meld AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH", version + 1)
    assert Screen(out.text).phase == "finished"
    assert post(game.client(0), "draw", version + 1).status_code == 409


def test_the_hooks_follow_the_game():
    game = TableDriver(length=Length(deals=2))

    def phases():
        return [Screen(game.client(seat).get(game.path).text).phase for seat in (0, 1)]

    assert phases() == ["between", "between"]
    game.client(0).post(f"{game.path}ready/")
    assert phases() == ["watch", "between"]
    game.rig("7H 5H 6H", discard="KC")
    assert phases() == ["draw", "watch"]
    game.move("draw", "meld 7H 5H 6H")
    assert phases() == ["discard", "watch"]
    regions = Screen(game.client(1).get(game.path).text).regions
    assert 'data-meld="1"' in regions["melds-1"]
    assert cards_in(regions["melds-1"]) == ["5H", "6H", "7H"]
    assert cards_in(regions["piles"]) == ["KC"]


def test_a_poll_answers_204_until_something_changes():
    game = TableDriver().rig()
    client, (version, revision) = game.client(0), (game.table.version, game.table.revision)
    assert client.get(f"{game.path}poll/", {"revision": revision}).status_code == 204
    game.client(1).post(f"{game.path}chat/", {"text": "Hello"})
    screen = Screen(client.get(f"{game.path}poll/", {"revision": revision}).text)
    assert "Hello" in screen.regions["chat-lines"] and screen.version == version


@pytest.mark.slow
def test_the_table_warns_over_the_last_ten_turns_before_a_block():
    game, warnings = TableDriver().deal(), []
    client = game.client(0)
    while game.table.live:
        warnings += re.findall(r"blocked in (\d+)", client.get(f"{game.path}poll/").text)
        game.pass_turn()
    assert warnings == [str(turns) for turns in range(10, 0, -1)]
    assert "Nothing was laid for 60 turns" in client.get(game.path).text


def test_the_lobby_says_whose_turn_it_is():
    game = TableDriver(name="Sunday").rig()
    TableDriver(users=[person("Cat")], size=2, name="Private")
    TableDriver(users=[person("Cat")], size=2, name="Open", public=True)
    mine, theirs = (game.client(seat).get("/") for seat in (0, 1))
    assert "Your turn" in mine.text and "Ann to play" in theirs.text
    assert [row.title for row in mine.context["open"]] == ["Open"]
    seen = {"seen": mine.context["digest"]}
    assert game.client(0).get("/tables/", seen).status_code == 204
    assert "Ben to play" in game.pass_turn().client(0).get("/tables/", seen).text


@pytest.mark.parametrize(
    ("bots", "move"), [(["easy"], "meld AH 2H 3H"), (["medium"], "discard"), ([], "discard")]
)
def test_only_against_easy_bots_does_a_hint_lay_what_an_expert_holds_back(bots, move):
    game = TableDriver(2 - len(bots), bots=bots).rig("AH 2H 3H 7C 7D 9S TS 4D 5D QC", stock="KD")
    assert game.move("draw").client(0).post(f"{game.path}hint/").json()["move"].startswith(move)


def test_a_hint_names_a_move_and_plays_nothing():
    game = TableDriver().rig("4H 5H 6H 7C 7D 7S 7H 8H 2C 2D", stock="KD")
    game.move("draw", "meld 7C 7D 7S", "meld 4H 5H 6H", "discard KD").pass_turn()
    version = game.move("draw").table.version
    hint = game.client(0).post(f"{game.path}hint/").json()
    assert hint["move"] in map(str, legal_moves(game.table.view(0))) and hint["reason"]
    assert game.table.version == version
    game.client(0).post(f"{game.path}options/hints/")
    assert game.client(0).post(f"{game.path}hint/").status_code == 403


def test_the_host_can_turn_chat_off():
    game = TableDriver()
    game.client(0).post(f"{game.path}options/chat/")
    assert game.client(1).post(f"{game.path}chat/", {"text": "Hi"}).status_code == 403
    game.client(0).post(f"{game.path}options/chat/", {"on": "true"})
    assert game.client(1).post(f"{game.path}chat/", {"text": "Hi"}).status_code == 204


def test_a_guest_gets_a_seat_back_by_a_one_use_link():
    game = TableDriver(users=[person("Ann"), guest("Gus")]).rig()
    host, old_browser, new_browser = game.client(0), game.client(1), Client()
    ann, gus = game.table.players
    assert host.post(f"{game.path}seats/{ann.seat_id}/link/").status_code == 422
    link = re.search(r'value="([^"]+)"', host.post(f"{game.path}seats/{gus.seat_id}/link/").text)[1]
    assert "made a link" in old_browser.get(game.path).text

    assert Client().get(link).status_code == 200
    assert host.post(link).status_code == 409
    screen = Screen(new_browser.post(link, follow=True).text)
    assert screen.hand == [] and game.table.players[1].user_id != gus.user_id
    assert "took a seat back" in host.get(game.path).text
    assert Screen(old_browser.get(game.path).text).hand == []
    assert Client().post(link).status_code == 410
