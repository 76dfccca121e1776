"""What happens around the cards: invitations, results, chat, absence and the rematch."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.services.changes import changing_table, update_match
from tests.harness.browser import HOME_NETWORK, phone
from tests.harness.decks import WINNING_HAND, WINNING_TURN
from tests.harness.tables import TableDriver, person


def open_for_all(visitor, game):
    return [visitor(user).visit(game.path) for user in game.users]


def last_moved(game, minutes_ago):
    with changing_table(game.code, game.now) as table:
        update_match(table, moved_at=game.now - timedelta(minutes=minutes_ago))
    return game


def test_a_link_copies_on_plain_http_and_seats_a_guest_by_name(visitor, site):
    home, game = site.url.replace("127.0.0.1", HOME_NETWORK), TableDriver(1, size=3)
    host = visitor(game.users[0], url=home).visit(game.path)
    host.button("Copy link").click()
    chat = host.page.get_by_label("Say something")
    chat.press("ControlOrMeta+v")
    expect(chat).to_have_value(home + game.path)

    gran = visitor(url=home, device=phone()).visit(game.path)
    gran.page.get_by_label("Your name").fill("Gran")
    gran.press(gran.button("Take a seat"))
    expect(host.find(".roster")).to_contain_text("Gran")
    host.button("Add a bot: medium").click()
    expect(gran.find("#hand .card")).to_have_count(7)
    assert game.table.players[2].bot == "medium"


def test_the_lobby_stays_current(visitor):
    lobby = visitor(person("Ben")).visit("/")
    TableDriver(1, size=2, public=True, name="Lunch break")
    expect(lobby.find("#lists")).to_contain_text("Lunch break")


@pytest.mark.slow
def test_a_result_stays_until_dismissed_or_my_turn_and_opens_again(visitor):
    game = TableDriver(3, length=Length(deals=2)).rig("AH 2H 3H 7C 7D 7S 7H", stock="KD")
    game.move("draw", "meld AH 2H 3H", "meld 7C 7D 7S 7H", "discard KD")
    ann, ben, cat = open_for_all(visitor, last_moved(game, minutes_ago=1))
    with ann.moving():
        ann.button("Deal now").click()
    expect(ben.sees_phase("draw").find("#result-screen")).to_be_hidden()
    expect(cat.sees_phase("watch").find("#result h2")).to_have_text("Ann went rummy!")
    expect(cat.find("#result-screen")).to_be_visible()
    cat.button("Back to the table").last.click()
    cat.page.reload()
    cat.find("#scores").get_by_role("link", name="Deal 1").click()
    expect(cat.find("#result .hands li").last).to_be_visible()


@pytest.mark.slow
def test_a_match_ends_with_standings_and_one_rematch(visitor):
    game = TableDriver(length=Length(deals=1), rated=True, clock=120).rig(WINNING_HAND, stock="KD")
    ann, ben = open_for_all(visitor, game)
    ann.play(*WINNING_TURN)
    expect(ann.find(".standings li").first).to_contain_text("Rating 15")
    ben.button("Rematch").click()
    expect(ben.find(".roster")).to_contain_text("seat kept")
    ann.button("Join the rematch").click()
    for player in (ann, ben):
        expect(player.find("#hand .card")).to_have_count(10)
    assert ann.page.url == ben.page.url and game.code not in ann.page.url


@pytest.mark.slow
def test_chat_survives_a_reload_and_can_be_muted(visitor):
    game = TableDriver().rig()
    ann, ben = open_for_all(visitor, game)
    spectator = visitor().visit(game.path)
    expect(spectator.page.get_by_label("Say something")).to_be_hidden()
    chat = ann.page.get_by_label("Say something")
    chat.fill("Kettle’s on")
    chat.press("Enter")
    expect(chat).to_have_value("")
    line = ben.find("#chat-lines").get_by_text("Kettle’s on")
    expect(line).to_be_visible()
    ben.page.reload()
    expect(line).to_be_visible()
    ben.button("Settings").click()
    ben.page.get_by_label("Mute Ann").check()
    ben.page.reload()
    expect(line).to_be_hidden()


def test_markup_and_direction_marks_stay_text(visitor):
    name, said = '<img src=x>"سارة', "<b>bold</b> \u202edesrever\u2069"
    game = TableDriver(users=[person(name), person("Ben")], name="</title><i>x").rig()
    writer, reader = open_for_all(visitor, game)
    writer.page.get_by_label("Say something").fill(said)
    writer.button("Send").click()
    writer.play("draw")
    expect(reader.find("#chat-lines li")).to_have_text(f"{name} <b>bold</b> desrever")
    expect(reader.find("#moves li")).to_have_text(f"{name} drew from the stock")
    assert reader.page.title() == "</title><i>x · Rummy"
    assert reader.find("main img, h1 i").count() == 0


@pytest.mark.slow
def test_a_slow_seat_goes_to_the_bot_and_comes_back(visitor):
    game = last_moved(TableDriver().rig(), minutes_ago=2)
    ann, ben = open_for_all(visitor, game)
    ben.button("Let a bot play").click()
    expect(ben.sees_phase("draw").find("#moves")).to_contain_text("(by bot)")
    expect(ben.find("#plate-1")).to_contain_text("bot playing")
    ann.button("I’m back").click()
    expect(ben.find("#plate-1")).to_contain_text("online")

    ann.button("Leave").click()
    ann.button("Stay").click()
    assert not game.table.players[0].left
    ann.button("Leave").click()
    ann.button("Leave the table").click()
    expect(ann.button("Play the computer")).to_be_visible()
    expect(ben.find("#plate-1")).to_contain_text("left")


def test_a_double_tap_takes_one_seat_and_whoever_was_slower_is_told(visitor):
    game = TableDriver(1, size=2)
    quick, slow = (visitor().visit(game.path) for _ in range(2))
    quick.page.get_by_label("Your name").fill("Gran")
    allowed = quick.find("#join").evaluate(
        """(form) => {
            const options = { bubbles: true, cancelable: true };
            const tap = () => form.dispatchEvent(new Event("submit", options));
            const taps = [tap(), tap()];
            form.submit();
            return taps;
        }"""
    )
    assert allowed == [True, False]
    expect(slow.find("#watching")).to_contain_text("This table is full")
