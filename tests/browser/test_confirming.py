"""The question before a discard that looks like a slip."""

from playwright.sync_api import expect

from tests.harness.browser import phone
from tests.harness.decks import stacked_pack
from tests.harness.tables import TableDriver


def test_a_wild_two_is_thrown_only_after_a_question(visitor):
    game, hands = TableDriver(game="canasta"), ["2C KH KD 9C 9S 6C 6D AH 3S 4C 5D 7H 8S TC JD"]
    game.rig_deck(stacked_pack(game.table.terms, hands, discard="4S", stock="QH QS")).move("draw")
    ann = visitor(game.users[0], device=phone()).visit(game.path)
    ann.press('#hand .of-a-rank:has([data-card="2C"])')
    ann.press("#throw")
    expect(ann.find("#caution-dialog")).to_contain_text("is wild")
    ann.press(ann.button("Go back"))
    assert "2C" in game.table.view(0).hand
    ann.press("#throw")
    with ann.moving():
        ann.press(ann.button("Discard anyway"))
    assert game.table.view(0).top == "2C"


def test_a_discard_that_the_hint_chose_is_not_questioned(visitor):
    game = TableDriver().rig("AH 2H 3H 4H 9C 9D 5S 6S JC QC", stock="KD").move("draw")
    ann = visitor(game.users[0]).visit(game.path)
    hint = {"aside": [], "cards": ["4H"], "move": "discard 4H", "spot": "throw", "reason": "Go."}
    ann.page.route(
        "**/hint/", lambda route: route.fulfill(json=hint | {"version": game.table.version})
    )
    ann.press("#hint")
    expect(ann.find("#throw")).to_contain_class("hinted")
    with ann.moving():
        ann.press("#throw")
