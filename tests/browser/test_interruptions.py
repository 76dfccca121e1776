"""Throwing the wrong card and getting it back, and breaking off a match."""

import re

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.family import GAMES
from games.models.last_move import seat_that_may_take_back
from games.models.stored_deal import takeback_text
from games.selectors import move_sql
from games.services.changes import changing_table, update_match
from tests.harness.browser import ignore_lost_connections, phone
from tests.harness.page_checks import access_faults
from tests.harness.samples import likely_offers
from tests.harness.tables import TableDriver
from tests.harness.takebacks import ask

TABLET = phone(1024, 768)
still_bots = pytest.mark.site(RUMMY_BOT_DELAY=60)


def caught_up(viewer, game):
    """Has the page poll, as one that wakes does."""
    viewer.page.evaluate("dispatchEvent(new Event('online'))")
    viewer.sees_version(game.table.version)


def verdict_of(viewer, game):
    return viewer.visit(game.path).find("#result .proof")


@pytest.mark.slow
def test_the_wrong_card_comes_back_and_a_break_outlasts_a_restart(visitor, site):
    game = TableDriver(length=Length(deals=1), clock=120)
    people = [
        visitor(user, device=device).never_confirms().visit(game.path)
        for user, device in zip(game.users, (phone(360, 640), TABLET), strict=True)
    ]
    people[0].sees_version(1)
    seat = game.table.on_turn.position
    me, other = people[seat], people[1 - seat]
    for person in people:
        expect(person.find("#takeback")).to_be_visible()
        assert person.find("#takeback").bounding_box()["height"] >= 44
    me.play("draw")
    me.page.keyboard.press("z")
    expect(me.find("#toast")).to_contain_text("showed you a hidden card")
    wrong, right, *_ = me.hand
    me.play(f"discard {wrong}")
    me.press("#takeback")
    expect(other.find("#interruption")).to_contain_text("discarded")
    assert list(access_faults(other)) == []
    other.press(other.button("Yes, take it back"))
    expect(me.card(wrong)).to_be_visible()
    me.play(f"discard {right}")

    on_a_phone, on_a_tablet = people
    on_a_phone.press(on_a_phone.button("Menu"))
    on_a_phone.press(on_a_phone.button("Pause"))
    expect(on_a_tablet.find("#interruption")).to_contain_text("Ann called a break")
    expect(other.page).not_to_have_title(re.compile("Your turn"))
    left = game.table.pause.seconds_left
    site.kill()
    site.start()
    on_a_tablet.visit(game.path).press(on_a_tablet.button("Resume play"))
    expect(on_a_phone.find("#table[data-paused]")).to_have_count(0)
    assert (game.table.deadline - game.table.moved_at).total_seconds() == pytest.approx(left)
    other.play("draw")

    game.play_deal()
    for person in people:
        expect(verdict_of(person, game)).to_contain_text("Shuffle verified")
        expect(person.find("#result")).to_contain_text("Moves taken back in the match")
        ignore_lost_connections(person)
        person.errors[:] = [error for error in person.errors if "422" not in error]


@pytest.mark.slow
@still_bots
@pytest.mark.parametrize("key", GAMES)
def test_unmade_moves_of_bots_raise_no_alarm_on_a_page_that_slept(visitor, key):
    game = TableDriver(1, bots=["easy"], game=key, length=Length(deals=1))
    ann = visitor(game.users[0]).visit(game.path)
    ann.sees_version(1)
    while True:
        offers = likely_offers(game.table.live.deal)
        table = game.step().table
        others = [o.moves for _, o in offers if o.moves[0] != str(table.live.deal.moves[-1])]
        if others and table.on_turn.bot and seat_that_may_take_back(table) == 0:
            break
    while game.table.on_turn.bot:
        caught_up(ann, game.step())
    ann.visit("/")
    ask(game).move("; ".join(others[0])).score()
    expect(verdict_of(ann, game)).to_contain_text("Shuffle verified")


@pytest.mark.slow
def test_a_server_that_unmakes_my_draw_is_caught(visitor):
    game = TableDriver(length=Length(deals=1)).lead(0)
    ann = visitor(game.users[0]).visit(game.path)
    ann.play("draw")
    with changing_table(game.code, game.now) as table:
        text = takeback_text(0)
        move_sql.append_move(table.live.after(text), text, "player", joined=False)
        update_match(table, version=table.version + 1)
    game.move("take").score()
    expect(verdict_of(ann, game)).to_contain_text("other cards than the deck gives")
