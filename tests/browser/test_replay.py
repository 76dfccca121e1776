import re

from playwright.sync_api import expect

from games.background.reviews import review_next_deal
from games.engine.options import Length
from tests.harness.tables import TableDriver


def two_deals():
    game = TableDriver(length=Length(deals=2)).win_deal().win_deal()
    for _ in range(2):
        review_next_deal(table=game.table)
    return game


def test_play_waits_for_slow_answers(visitor):
    game, held = two_deals(), []
    ann = visitor(game.users[0])
    ann.page.clock.install()
    ann.visit(f"{game.path}replay/").page.route(re.compile("move="), lambda r: held.append(r))
    with ann.page.expect_request(re.compile("move=1")):
        ann.button("Play").click()
    for made in ("1", "2"):
        ann.page.clock.run_for(3000)
        expect(ann.find("#slider")).to_have_value(made)
        assert len(held) == 1
        with ann.page.expect_request(re.compile("move=")):
            held.pop().continue_()
        expect(ann.find("#board")).to_have_attribute("data-made", made)

    ann.page.clock.run_for(10)
    held.pop().abort()
    expect(ann.button("Play")).to_be_visible()
    expect(ann.find("#slider")).to_have_value("2")
    ann.errors.remove("Failed to load resource: net::ERR_FAILED")


def test_a_seats_view_lasts_from_deal_to_deal(visitor):
    game = two_deals()
    ann = visitor(game.users[0]).visit(f"{game.path}replay/")
    ann.page.get_by_label("Whose cards").select_option(label="As you saw it")
    expect(ann.page).to_have_url(re.compile("seat=0"))
    for links, deal in (("#deals", "2"), (".score-sheet", "1")):
        ann.find(links).get_by_role("link", name=f"Deal {deal}").click()
        expect(ann.find("#board")).to_have_attribute("data-deal", deal)
        expect(ann.find("#seen-from")).to_have_value("0")
        expect(ann.find(".row:not(.mine) .back")).to_have_count(10)
    ann.link("Back to the table").click()
    ann.sees_phase("finished")


def test_a_failed_shuffle_check_at_the_top_is_seen_first(visitor):
    game = two_deals()  # Their decks are stacked.
    ann = visitor(game.users[0]).visit(f"{game.path}replay/")
    warning = ann.find('main > .proof[data-verdict="failed"]')
    for screen in ((1366, 768), (390, 664)):
        ann.resize(*screen)
        box, deal = warning.bounding_box(), ann.find(".viewer").bounding_box()
        assert box["y"] + box["height"] <= ann.find("h1").bounding_box()["y"] < deal["y"]
        assert box["width"] >= deal["width"]
