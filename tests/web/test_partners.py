"""How the pages tell of sides, and the largest things that a table stores."""

import csv
import io
import re
from contextlib import suppress
from urllib.parse import urlencode

import pytest
from django.test import Client
from django.utils.translation import override

from accounts.models import User
from games.engine.cards import JOKER
from games.engine.moves import LONGEST_MOVE, IllegalMove
from games.engine.options import Length
from games.engine.verdict import verify
from games.family import GAMES
from games.family.common.canastas.cards import by_stack, is_natural
from games.models import Deal, Match, Move
from games.presenters.dialogs import on_leaving
from games.presenters.results import headline, match_result
from games.presenters.scores import score_sheet, sheet_of
from games.selectors.table_rows import read_table
from games.selectors.tables import get_table
from games.services import absence
from tests.harness.records import read, read_record
from tests.harness.screen import Screen
from tests.harness.tables import TableDriver, client_for, person
from tests.harness.visitor import Visitor, text_of

pytestmark = pytest.mark.django_db


def room_of(game):
    return text_of(Screen(game.client(0).get(f"{game.path}poll/").text).regions["room"])


def sheet_for(game, seat):
    return text_of(score_sheet(sheet_of(game.table, seat)).replace("<", " <"))


def test_a_guest_chooses_a_seat_and_one_who_is_too_late_loses_nothing():
    game = TableDriver(1, game="canasta", size=4)
    assert Client().post(f"{game.path}join/", {"name": "Gran", "seat": 2}).status_code == 302
    late = Client().post(f"{game.path}join/", {"name": "Pop", "seat": 2})
    assert late.status_code == 409 and "no longer free" in late.text and 'value="Pop"' in late.text
    assert Client().post(f"{game.path}join/", {"name": "Pop", "seat": "x"}).status_code == 400
    assert User.objects.count() == 2
    Client().post(f"{game.path}join/", {"name": "Pop", "seat": ""})
    assert game.table.names == ("Ann", "Pop", "Gran")


@pytest.mark.parametrize(
    ("key", "size", "people", "warning"),
    [
        ("canasta", 4, 3, "there are no partners: each plays alone."),
        ("samba", 6, 4, "the partners are: Ann and Cat; Ben and Dev."),
        ("samba", 5, 4, "the partners are: Ann and Cat; Ben and Dev."),
        ("canasta", 3, 2, None),
        ("rummy", 6, 4, None),
    ],
)
def test_the_room_says_what_starting_with_fewer_does_to_the_sides(key, size, people, warning):
    said = re.search(
        r"If it starts now, (.*?\.)", room_of(TableDriver(people, game=key, size=size))
    )
    assert (said and said[1]) == warning


def test_the_computer_gives_me_a_partner_and_the_lobby_says_so():
    ann = client_for(person("Ann"))
    assert "Canasta. With a computer partner. Easy opponents" in text_of(ann.get("/").text)
    table = get_table(ann.post("/tables/computer/", {"game": "canasta"}).url.split("/")[2])
    assert [(p.side, p.bot) for p in table.players] == [
        (0, ""), (1, "easy"), (0, "easy"), (1, "easy"),
    ]  # fmt: skip


def test_the_score_sheet_and_the_lobby_go_by_side():
    game = TableDriver(4, game="canasta").score(-1215, 2500)
    assert "We They Deal 1 2,500 -1,215 Total 2,500 -1,215" in sheet_for(game, 3).replace("– ", "")
    assert sheet_for(game, None).startswith("Deal Ann Cat Ben Dev Deal")
    assert re.findall(r'width="(\d+)%"', score_sheet(sheet_of(game.table, 0))) == ["0", "50"]
    assert "2,500 to -1,215" in game.client(1).get("/").text


def test_three_sides_are_named():
    game = TableDriver(6, game="samba").score(1000, 2000, 3000)
    assert sheet_for(game, 1).startswith("Deal We Cat Fay Dev Ann Deal")
    assert "2,000 to 3,000 and 1,000" in game.client(1).get("/").text


@pytest.mark.django_db(transaction=True)
def test_a_finished_match_is_told_by_side_everywhere():
    game = TableDriver(4, game="canasta").score(5230, -40)
    table, cat = game.table, game.client(2)
    result = match_result(table.players, sheet_of(table, 2), True)
    assert "You and Ann won with 5,230 points" in result and result.count("<li") == 2
    assert "Ann and You 5,230 · Ben and Dev -40" in text_of(cat.get("/history/").text)
    [row] = csv.DictReader(io.StringIO(read(cat.get("/history/results.csv")).decode()))
    assert (row["place"], row["partner"], row["opponents"]) == ("1", "Ann", "Ben (-40), Dev (-40)")
    profile = text_of(cat.get("/players/cat/").text)
    assert "Ben 1 0 0" in profile and "Ann" not in profile and "5,230.0" in profile
    lines = cat.get(f"{game.path}replay/").context["chart"]["lines"]
    assert [(line["label"], line["value"]) for line in lines] == [("We", "5,230"), ("They", "-40")]
    again = cat.post(f"{game.path}rematch/", {"swap": "true"}).url.split("/")[2]
    assert get_table(again).names == ("Ann", "Ben", "Dev", "Cat")


def test_leaving_says_what_it_costs_the_side():
    game = TableDriver(4, game="canasta", rated=True, clock=60).deal()
    assert "You alone are placed last" in on_leaving(game.table, game.table.players[0])
    absence.leave(**game.by(2))
    assert "You forfeit" in on_leaving(game.table, game.table.players[0])


@pytest.mark.parametrize("key", GAMES)
def test_the_highest_target_is_stored(key):
    target = GAMES[key].about.targets[-1]
    client_for(person("Ann")).post("/tables/new/", {"game": key, "target": target})
    assert Match.objects.get().target == target


def is_legal(deal, move):
    with suppress(IllegalMove):
        return bool(deal.after(move))
    return False


def with_most_of_the_pack(game):
    """Nobody melds until the stock is low. Then the pile is taken, and each rank gets a set."""
    while True:
        deal = game.table.live.deal
        stacks = stacks_in(deal)
        top = stacks.get(deal.state.pile[-1][0], [])
        take = f"take {' '.join(top[:2])} / " + sets_from(stacks, but=deal.state.pile[-1][0])
        if len(deal.state.stock) < 40 and is_legal(deal, take):
            break
        game.move("draw", f"discard {max(stacks.values(), key=len)[0]}")
    deal = game.move(take).table.live.deal
    begun = [meld.rank for meld in deal.view(deal.state.turn).ours]
    return game.move(f"meld {sets_from(stacks_in(deal), but=begun)}").table.live.deal


def stacks_in(deal):
    return by_stack(filter(is_natural, deal.state.hands[deal.state.turn]))


def sets_from(stacks, but):
    return " / ".join(" ".join(c[:3]) for rank, c in stacks.items() if rank not in but and c[2:])


def card_by_card(deal):
    view = deal.view(deal.state.turn)
    numbers = {meld.rank: meld.number for meld in view.ours}
    fitting = [card for card in view.hand if card[0] in numbers and card != JOKER]
    return "meld " + " / ".join(f"{card} on {numbers[card[0]]}" for card in fitting)


@pytest.mark.django_db(transaction=True)
def test_the_longest_move_comes_by_post_or_socket_and_is_stored_with_the_largest_deck(site):
    game = TableDriver(6, game="hand_and_foot", rules={"pile": "whole"}).deal()
    deal = with_most_of_the_pack(game)
    move, mover = card_by_card(deal), Visitor(site.url).log_in(game.table.on_turn.name)
    typed = move.replace("H", "♥").replace("S", "♠").replace("D", "♦").replace("C", "♣")
    typed = typed.ljust(LONGEST_MOVE)

    def post(text):
        return mover.post(f"{game.path}move/", move=text, version=game.table.version)

    pack = " ".join(deal.setup.deck)
    for query in ({"cards": pack}, {"aside": pack.replace(" ", "/")}):
        advice = mover.get(f"{game.path}offers/?{urlencode(query)}").json()["advice"]
        assert advice.startswith(("You do not hold", "You hold"))
    assert "too long" in post(typed + " ").text
    assert post(typed).status_code == post("undo").status_code == 200
    with mover.socket(game.code) as socket:
        sent_at = socket.screen.version
        socket.send(typed)
        socket.until(lambda screen: screen.version > sent_at)
    assert len(move) > 600 and Move.objects.filter(text=move).count() == 2
    assert len(Deal.objects.get().deck.split()) == 378
    assert read_table(game.code).live.state == deal.after(move).state

    Move.objects.filter(text=move).update(text=move.ljust(LONGEST_MOVE))
    assert len(Move.objects.latest("pk").text) == LONGEST_MOVE
    game.play_deal()
    record = read_record(mover.get(f"{game.path}record.json").content)
    assert move in record.deals[0].moves and len(verify(record).outcomes) == 1


def test_a_headline_that_includes_its_reader_is_a_whole_sentence():
    table = TableDriver(4, game="canasta").score(5230, -40).table
    with override("es"):
        assert headline(table.players, sheet_of(table, 2)).startswith("Ganaste junto a Ann con")
        assert headline(table.players, sheet_of(table, 1)).startswith("Victoria de Cat y Ann con")
        assert "con 5\xa0230 puntos" in match_result(table.players, sheet_of(table, 2), True)
    tie = TableDriver(3, length=Length(deals=1)).score(5, 5, 5).table
    assert headline(tie.players, sheet_of(tie, 1)) == "You, Cat and Ann tied with 5 points"


@pytest.mark.django_db(transaction=True)
def test_a_leaver_has_no_share_in_the_total_of_a_download():
    game = TableDriver(4, game="canasta")
    absence.leave(code=game.code, user_id=game.users[2].pk, now=game.now)
    game.score(5230, -40)
    files = (read(game.client(seat).get("/history/results.csv")).decode() for seat in (2, 1))
    [leavers], [rivals] = (csv.DictReader(io.StringIO(text)) for text in files)
    assert (leavers["total"], rivals["total"], rivals["opponents"]) == (
        "",
        "-40",
        "Ann (5230), Cat",
    )
