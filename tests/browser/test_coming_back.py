"""Next week's match in one tap, a host who arranges the sides, and two strangers who meet."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.models import Match
from games.selectors.tables import get_table
from games.services import upkeep
from games.services.rematch import rematch
from tests.harness.browser import phone
from tests.harness.page_checks import access_faults
from tests.harness.tables import TableDriver, guest, person

TABLET = phone(1024, 768)
PLAYING = "draw|watch"


def test_next_weeks_match_with_the_same_people_starts_in_one_tap(visitor):
    last_week = TableDriver(
        users=[person("Ann"), guest("Gran")],
        bots=["easy"] * 2,
        game="canasta",
        length=Length(deals=1),
    ).score(500, 0)
    rematch(code=last_week.code, user=last_week.users[0], now=last_week.now)
    upkeep.clear_up(now=last_week.now + timedelta(days=8))
    ann = visitor(last_week.users[0], device=phone(360, 640)).visit("/")
    gran = visitor(last_week.users[1], device=TABLET).visit("/")
    expect(gran.button("Play again with Ann")).to_be_in_viewport(ratio=1)
    expect(ann.find("#play-again")).to_contain_text("Wins in 1 match: you 1, Gran 0")
    expect(ann.button("Play the computer")).to_be_in_viewport(ratio=1)

    ann.press(ann.button("Play again with Gran"))
    expect(gran.find("#waiting-on-me")).to_contain_text("Ann invites you to play again")
    assert not list(access_faults(gran))
    gran.press(gran.button("Join : Ann"))
    for each in (ann, gran):
        expect(each.find("#hand .card").first).to_be_visible()
    table = get_table(Match.objects.latest("pk").code)
    assert (table.terms, table.names) == (last_week.table.terms, last_week.table.names)


@pytest.mark.slow
def test_the_host_swaps_seats_by_tap_and_keyboard_and_nobody_starts_unready(visitor):
    game = TableDriver(3, bots=["easy"], game="canasta", start=False)
    ann = visitor(game.users[0], device=phone(360, 640)).visit(game.path)
    ben = visitor(game.users[1], device=TABLET).visit(game.path)
    expect(ben.find("#my-partner")).to_have_text("Your partner: North")

    ann.press(ann.button("Swap seats: Ben"))
    ben.press(ben.button("I’m ready"))
    expect(ann.find("#room .badge.gold")).to_have_text("Ready")
    expect(ann.button("Swap seats: Ben")).to_have_attribute("aria-pressed", "true")
    assert not list(access_faults(ann))
    ann.press(ann.button("Swap seats: Cat"))
    expect(ben.find("#my-partner")).to_have_text("Your partner: Ann")
    expect(ben.button("I’m ready")).to_be_enabled()

    ann.button("Swap seats: Ann").press("Enter")
    ann.page.keyboard.press("Escape")
    ann.button("Swap seats: Ben").press("Space")
    ann.button("Swap seats: North").press("Enter")
    expect(ann.find("#my-partner")).to_have_text("Your partner: North")
    expect(ann.button("Swap seats: Ben")).to_be_focused()
    assert game.table.is_waiting
    ann.press(ann.button("Start with these partners"))
    expect(ben.find("#next")).to_contain_text("Waiting for Cat")
    assert game.table.names == ("Ann", "Cat", "North", "Ben")


@pytest.mark.slow
def test_a_seeker_is_called_from_the_bots_table_and_a_challenger_is_told_of_a_no(visitor):
    ann = visitor(person("Ann"), device=phone(360, 640)).visit("/?game=gin")
    ben = visitor(person("Ben"), device=TABLET).visit("/?game=gin")
    ann.press(ann.button("Find an opponent"))
    ann.press(ann.button("Play a bot meanwhile"))
    expect(ann.find("#hand .card").first).to_be_visible()
    expect(ben.find("#about")).to_contain_text("Waiting for an opponent: Gin.")
    ben.press(ben.button("Find an opponent"))
    ann.press(ann.link("Go to my table"))
    expect(ben.find("#hand .card").first).to_be_visible()
    assert ann.sees_phase(PLAYING).page.url == ben.page.url

    ben.visit("/")
    ann.visit("/players/ben/?game=gin").press(ann.button("Challenge to Gin"))
    ben.press(ben.button("No : Ann"))
    expect(ann.find("#waiting-on-me")).to_contain_text("Ben said no to your challenge.")
