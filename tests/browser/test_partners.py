"""Choosing sides in the waiting room."""

from playwright.sync_api import expect

from tests.harness.browser import phone
from tests.harness.page_checks import access_faults
from tests.harness.tables import TableDriver, person

HOST, GUEST = "Wilhelmina Featherstonehaugh X", "Maximiliana Wolfeschlegelstein"


def test_people_choose_their_sides_and_the_host_adds_a_bot_partner(visitor):
    game = TableDriver(users=[person(HOST)], game="samba", size=6)
    host = visitor(game.users[0]).visit(game.path)
    gran = visitor(device=phone(360, 640)).visit(game.path)

    def side(viewer, number):
        return viewer.page.get_by_role("region", name=f"Side {number}")

    gran.page.get_by_label("Your name").fill(GUEST)
    gran.press(side(gran, 1).get_by_role("button", name="Sit here"))
    expect(side(host, 1)).to_contain_text(GUEST)
    gran.press(side(gran, 3).get_by_role("button", name="Move here").first)
    expect(side(gran, 3)).to_contain_text("Yours")
    expect(side(host, 3)).to_contain_text(GUEST)
    host.button("Add a bot to side 3: hard").click()
    expect(side(gran, 3)).to_contain_text("hard bot")
    expect(gran.find("#room")).to_contain_text("there are no partners")
    host.button("Add a bot to side 1: easy").click()
    warning = host.page.get_by_text(f"the partners are: {HOST} and East; {GUEST} and North")
    expect(warning).to_be_visible()
    host.resize(360, 640)
    assert not [*access_faults(host), *access_faults(gran)]

    host.button("Start now").click()
    gran.sees_phase("draw|watch")
    assert [player.bot for player in game.table.players] == ["", "", "easy", "hard"]
