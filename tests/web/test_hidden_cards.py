"""Nobody is sent a card that they could not see at a real table."""

import random
import re

import pytest
from django.test import Client

from games.engine.card_names import spoken
from games.engine.cards import PACK, label
from games.engine.options import Length
from games.family import GAMES
from games.models import Deal
from games.presenters.regions import regions_for
from tests.harness.redeal import redealt
from tests.harness.screen import Screen, cards_in
from tests.harness.tables import TableDriver

pytestmark = pytest.mark.django_db


def cards_named_in(text):
    text = re.sub(r'\sd="[^"]*"|csrfmiddlewaretoken" value="\w+', "", text)
    return {
        card
        for card in PACK
        if re.search(rf"\b{card}\b", text) or label(card) in text or str(spoken(card)) in text
    }


def timeless(regions):
    return [re.sub(r'data-now="\d+"', "", html) for html in regions.values()]


@pytest.mark.parametrize(
    ("key", "people", "rules"),
    [("rummy", 4, {"stock": "shuffle"}), ("rummy", 6, {})]
    + [(key, game.rulebook.seats[0], {}) for key, game in GAMES.items()],
)
def test_a_seats_html_is_the_same_whatever_it_cannot_see(key, people, rules):
    game, chance = TableDriver(people, game=key, rules=rules).deal(), random.Random(people)
    while (table := game.table).live:
        for viewer in (*table.players, None):
            elsewhere = redealt(table.live.deal, viewer and viewer.position, chance)
            other = table._replace(live=table.live._replace(deal=elsewhere))
            assert timeless(regions_for(other, viewer)) == timeless(regions_for(table, viewer))
        game.step()


@pytest.mark.parametrize("seat", [1, None])
def test_no_route_shows_another_hand_the_stock_or_the_secret(seat):
    game = TableDriver().deal()
    if game.table.on_turn.position == 1:
        game.pass_turn()
    table = game.move("draw").table
    client = Client() if seat is None else game.client(seat)
    view, theirs = table.view(seat), table.live.state.hands[0][0]
    pages = ["", "poll/", "record.json", "replay/", "replay/?deal=1", "result/1/"]
    answers = [client.get(game.path + page) for page in pages] + [
        client.get("/"),
        client.get(f"{game.path}offers/", {"cards": theirs, "version": table.version}),
        client.post(f"{game.path}move/", {"move": f"discard {theirs}", "version": table.version}),
        client.post(f"{game.path}hint/"),
        client.post(f"{game.path}review/"),
    ]
    public = {view.top_discard, *(card for event in view.log for card in event.cards)}
    for answer in answers:
        text = re.sub(r'<span class="fan".*', "", answer.text)
        assert cards_named_in(text) <= {*view.hand, *public}
        assert table.live.deal.setup.shuffle.secret not in text
    assert cards_named_in(answers[0].text) >= set(view.hand)


def test_the_move_list_holds_only_the_last_round():
    game = TableDriver(3).rig(stock="2C 3D 4H 5S 6C 7D")
    for _ in range(6):
        game.pass_turn()
    moves = regions_for(game.table, game.table.players[0])["moves"]
    assert cards_named_in(moves) == {"5S", "6C", "7D"}


def test_all_hands_show_after_a_deal_and_are_hidden_again_in_the_next():
    game = TableDriver(length=Length(deals=2)).win_deal()
    client, left_over = game.client(0), set(game.table.last.state.hands[1])
    between = client.get(game.path).text
    assert set(cards_in(Screen(between).regions["result"])) >= left_over
    assert Deal.objects.get(number=2).secret not in between

    view = game.deal().table.view(0)
    assert set(cards_in(client.get(game.path).text)) == {*view.hand, view.top_discard}
    assert set(cards_in(client.get(f"{game.path}result/1/").text)) >= left_over
    assert len(client.get(f"{game.path}record.json").json()["deals"]) == 1
    assert client.get(f"{game.path}replay/?deal=2").status_code == 404
