"""The pages and routes for starting with partners, Play again, Find an opponent and Challenge."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.engine.options import Length
from games.engine.shuffle import seal_of
from games.models import Block, Match, Seat
from games.selectors.tables import get_table
from games.services import absence
from games.services.changes import refresh
from tests.harness.screen import Screen
from tests.harness.tables import NAMES, TableDriver, client_for, guest, person
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db

ONE_DEAL = {"length": Length(deals=1)}


def lobby(client):
    return text_of(client.get("/").text.replace("<", " <"))


def table_of(answer):
    return get_table(answer.url.split("/")[2])


def screen(client, path):
    return Screen(client.get(f"{path}poll/").text)


def test_a_script_that_joins_and_readies_starts_a_table_of_partners_with_its_shares():
    people = [client_for(person(name)) for name in NAMES[:4]]
    path = people[0].post("/tables/new/", {"game": "canasta", "seats": 4}).url
    for each in people[1:]:
        assert screen(people[0], path).phase == "waiting"
        each.post(f"{path}join/")
    [seal] = re.findall(r'data-seal="(\w+)"', people[0].get(path).text)
    for seat, each in enumerate(people):
        assert screen(each, path).phase == "between"
        assert each.post(f"{path}ready/", {"cut": "not a share!"}).status_code == 422
        assert each.post(f"{path}ready/", {"cut": f"share{seat}"}).status_code == 200
        assert each.post(f"{path}ready/", {"cut": "again"}).status_code == 204
        assert seat == 3 or screen(each, path).phase == "watch"
    shuffle = get_table(path.split("/")[2]).live.deal.setup.shuffle
    assert (shuffle.cut, seal_of(shuffle.secret)) == ("share0.share1.share2.share3", seal)
    assert screen(people[0], path).version == 1


def test_the_room_and_the_lobby_say_who_partners_whom_and_who_is_awaited():
    game = TableDriver(4, game="canasta", start=False)
    ann, ben = game.client(0), game.client(1)
    assert "Ready to start?" in lobby(ben)
    seen = {"seating": game.table.seating}
    assert ben.post(f"{game.path}agree/", seen).status_code == 204
    assert "Your partner: Dev You are ready" in text_of(screen(ben, game.path).regions["room"])
    assert "Ready to start?" not in lobby(ben)
    assert ann.post(f"{game.path}swap-seats/", {"seat": 1, "with": "x"}).status_code == 400
    assert ann.post(f"{game.path}swap-seats/", {"seat": 1, "with": 2, **seen}).status_code == 204
    assert "Your partner: Ann I’m ready" in text_of(screen(ben, game.path).regions["room"])
    assert ann.post(f"{game.path}start/", seen).status_code == 409


def test_play_again_leads_the_lobby_after_my_turns_and_invites_the_others_live():
    seated = [person("Ann"), guest("<Gran>"), person("Cat"), person("Dev")]
    game = TableDriver(users=seated, game="canasta", **ONE_DEAL).score(500, 0)
    TableDriver(1, bots=["easy"]).lead(0)
    ann, gran = game.client(0), game.client(1)
    assert re.search("Your turn.*Play again with <Gran>, Cat and Dev.*What shall we", lobby(ann))
    assert "Canasta · 1 deal Wins in 1 match: you 1, Cat 1," in lobby(ann)
    poll = {"seen": gran.get("/").context["digest"]}
    assert gran.get("/tables/", poll).status_code == 204

    table = table_of(ann.post(f"{game.path}again/"))
    news = text_of(gran.get("/tables/", poll).text)
    assert "Ann invites you to play again Canasta · 1 deal · no clock · Your partner: Dev" in news
    assert "Play again with" not in news and "Back to the table with" in lobby(ann)
    assert gran.post(f"/t/{table.code}/join/").status_code == 302
    assert get_table(table.code).seats_taken == 2


def test_an_invitation_that_has_lapsed_gives_way_to_play_again():
    game = TableDriver(**ONE_DEAL).score()
    table = table_of(game.client(0).post(f"{game.path}rematch/"))
    Match.objects.filter(pk=table.id).update(moved_at=game.now - timedelta(days=2))
    Seat.objects.update(online=False)
    refresh(code=table.code, now=game.now)
    assert "invites you" not in lobby(game.client(1))
    assert "Play again with Ann" in lobby(game.client(1))
    assert "Play again with Ben" in lobby(game.client(0))


@pytest.mark.django_db(transaction=True)
def test_the_lobby_and_a_result_cost_the_same_however_much_has_been_played():
    def queries():
        ann.get("/"), ann.get(game.path)
        with CaptureQueriesContext(connection) as made:
            ann.get("/"), ann.get(game.path)
        return len(made)

    game = TableDriver(**ONE_DEAL).score(0, 9)
    ann, after_one = game.client(0), None
    for name in ("Ben", *NAMES[1:]):
        other = TableDriver(users=[person("Ann"), person(name)], rated=True, clock=60).deal()
        absence.leave(**other.by(0))
        client_for(person(name)).post("/players/ann/challenge/")
        after_one = after_one or queries()
    assert queries() == after_one
    assert lobby(ann).count("Play again with") == 4


def test_a_result_shows_its_players_the_tally_as_it_stands_and_shows_nobody_else():
    game = TableDriver(**ONE_DEAL).score(0, 9)
    assert "Your tally: 1 match together" in text_of(game.client(1).get(game.path).text)
    for _ in range(2):
        TableDriver(**ONE_DEAL).score(9, 0)
    assert "3 matches together Ben (you) 2 wins Ann 1 win Challenge: Ann" in text_of(
        game.client(1).get(game.path).text
    )
    assert "Your tally" not in client_for(person("Cat")).get(game.path).text


def test_a_past_match_challenges_on_its_terms_for_two():
    seated = [person("Ann"), guest("Gran"), person("Cat")]
    game = TableDriver(users=seated, rules={"ace": "wrap"}, clock=120, **ONE_DEAL).score()
    route = f"{game.path}seats/{game.table.players[1].seat_id}/challenge/"
    assert client_for(person("Eve")).post(route).status_code == 403
    assert game.client(0).post(f"{game.path}seats/{10**17}/challenge/").status_code == 409
    table = table_of(game.client(0).post(route))
    assert (table.terms, table.names) == (game.table.terms._replace(size=2), ("Ann", "Gran"))
    assert "Ann challenges you" in lobby(game.client(1))


def test_a_profile_challenges_and_the_challenger_is_told_of_a_no_until_they_have_read_it():
    ann, ben = client_for(person("Ann")), client_for(person("Ben"))
    assert "Challenge to Gin" in ann.get("/players/ben/?game=gin").text
    assert "Challenge to" not in ben.get("/players/ben/").text
    assert "Log in to challenge" in Client().get("/players/ben/").text
    assert "Sign up to challenge" in client_for(guest("Gus")).get("/players/ben/").text
    assert ann.post("/players/ben/challenge/", {"game": "chess"}).status_code == 404
    path = ann.post("/players/ben/challenge/", {"game": "gin"}).url
    assert "No, thanks" in ben.get(path).text and "No, thanks" not in ann.get(path).text
    assert ben.post(f"{path}decline/").url == ann.get(path).url == "/"
    [dismiss] = re.findall(r"/declined/\d+/dismiss/", ann.get("/").text)
    ben.post(dismiss)
    assert "Ben said no to your challenge." in lobby(ann)
    ann.post(dismiss)
    assert "said no" not in lobby(ann) and ann.get(path).status_code == 410


@pytest.mark.parametrize("where", ["invitation", "withdrawn invitation", "profile", "result"])
def test_a_block_is_listed_where_it_is_undone(where):
    game = TableDriver(users=[person("Ann"), guest("Gran")], **ONE_DEAL).score()
    ann, gran = game.client(0), game.client(1)
    path = ann.post(f"{game.path}again/").url
    if where == "withdrawn invitation":
        ann.post(f"{path}cancel/")
    route = {
        "profile": "/players/ann/block/",
        "result": f"{game.path}seats/{game.table.players[0].seat_id}/block/",
    }.get(where, f"{path}decline/")
    listed = gran.post(route, {"block": "true"}, follow=True)
    assert "You have blocked Ann." in listed.text and 'href="/blocked/"' in gran.get("/").text
    assert "Ann" not in lobby(gran) and "Play again" not in lobby(ann)
    assert ann.post(f"{game.path}again/").status_code == 403
    [unblock] = re.findall(r"/blocked/\d+/unblock/", listed.text)
    ann.post(unblock)
    assert Block.objects.exists()
    assert "You have blocked nobody." in gran.post(unblock, follow=True).text
    assert "Play again with Ann" in lobby(gran)


def test_a_seeker_plays_a_bot_meanwhile_and_is_called_when_someone_sits_down():
    first, second = Client(), Client()
    assert "Nobody else is at a table just now." in lobby(first)
    assert first.post("/tables/find/", {"game": "chess"}).status_code == 422
    path = first.post("/tables/find/", {"game": "gin"}).url
    assert "Nobody else is at a table just now." in first.get(path).text
    against_a_bot = first.post(f"{path}meanwhile/")
    assert table_of(against_a_bot).is_playing and table_of(against_a_bot).game.key == "gin"
    assert f'hx-get="{path}found/"' in first.get(against_a_bot.url).text
    Seat.objects.update(seen_at=table_of(against_a_bot).moved_at - timedelta(minutes=1))
    assert first.get(f"{path}found/").status_code == 204

    assert "1 other person is at a table just now. Waiting for an opponent: Gin." in lobby(second)
    assert second.post("/tables/find/", {"game": "gin"}).url == path
    called = first.get(f"{path}found/")
    assert called.status_code == 286 and "Your table with Guest 2 is ready." in text_of(called.text)


def test_a_seeker_at_a_larger_table_is_offered_a_bot_too_and_called_to_agree_to_the_sides():
    game = TableDriver(2, game="canasta", size=4, public=True, rated=True, clock=60)
    cat = client_for(person("Cat"))
    page = cat.post("/tables/find/", {"game": "canasta"}, follow=True).text
    assert "2 other people are at tables" in page and "Play a bot meanwhile" in page
    assert "Play a bot meanwhile" not in game.client(0).get(game.path).text
    assert table_of(cat.post(f"{game.path}meanwhile/")).is_playing
    assert cat.get(f"{game.path}found/").status_code == 204
    client_for(person("Dev")).post(f"{game.path}join/")
    assert "with Ann, Ben and Dev is ready" in cat.get(f"{game.path}found/").text


def test_a_private_site_tells_outsiders_nothing_and_seats_none(settings):
    settings.RUMMY_SIGNUP = False
    TableDriver(1, size=2, public=True)
    for outsider in (Client(), client_for(guest("Gus"))):
        assert "just now" not in lobby(outsider) and "Find an opponent" not in lobby(outsider)
        assert outsider.post("/tables/find/").status_code == 403
        assert "/accounts/login/" in outsider.post("/players/ann/challenge/").url
    assert Seat.objects.count() == 1
