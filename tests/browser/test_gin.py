"""Gin as people play it."""

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.engine.verdict import verify
from games.selectors.tables import get_table
from tests.harness.browser import DESKTOP, phone
from tests.harness.gestures import swipe
from tests.harness.page_checks import access_faults, faults_on_every_screen
from tests.harness.records import read_record
from tests.harness.tables import TableDriver, guest, person

pytestmark = pytest.mark.site(RUMMY_RATE_LIMITS="off")

NEARLY = "6H 7H 9H QC QD QS AC 2D 4S KD"


def about_to_knock(**terms):
    game = TableDriver(game="gin", **terms).rig(NEARLY, discard="JD", stock="8H")
    return game.move("pass", "pass", "draw")


def undercut(**terms):
    hands = "5C 6C 7C 8C JS JH JD AD 3S 4H", "4D 5D 6D KH KD KC 9C TC AS 2H"
    game = TableDriver(game="gin", **terms).rig(*hands, discard="QS", stock="9H")
    return game.move("pass", "pass", "draw", "knock 9H")


def one_sided_move(table):
    """The second seat throws whatever it draws, which makes for a short match."""
    view = table.view(table.on_turn.position)
    if view.seat == 0:
        return str(table.game.bots.levels["medium"](view, 0))
    return {"offer": "pass", "discard": f"discard {view.picked}"}.get(view.stage, "draw")


def captions(player):
    return player.find(".caption-of-group")


@pytest.mark.slow
def test_two_people_play_to_100_on_a_desktop_and_a_phone(visitor):
    ann, ben = people = visitor(person("Ann")), visitor(device=phone())
    ann.visit("/").find('.games label:has([value="gin"])').click()
    ann.link("Create a table").click()
    ann.page.get_by_text("House rules").click()
    ann.page.locator('[name="big_gin"][value="true"]').check()
    ann.button("Create table").click()
    ben.visit(ann.page.get_by_label("Invite link").input_value())
    ben.page.get_by_label("Your name").fill("Ben")
    ben.press(ben.button("Take a seat"))

    for player in people:
        player.sees_version(1)
    while (state := ann.state())["phase"] != "finished":
        if state["phase"] == "between":
            for player in people:
                expect(player.find("#result .proof")).to_contain_text("Shuffle verified")
                player.press(player.button("Next deal"))
        else:
            people[int(state["turn"])].play(one_sided_move(get_table(ann.page.url.split("/")[4])))
        for player in people:
            player.sees_version(int(state["version"]) + 1)

    expect(ben.find("#result .proof")).to_contain_text("Shuffle verified")
    expect(ben.find(".settlement")).to_be_visible()
    record = read_record(ann.page.request.get(f"{ann.page.url}record.json").body())
    totals = verify(record).totals
    assert record.rules.big_gin and max(totals) >= 100
    assert ann.find("#result tfoot td").all_inner_texts() == [str(total) for total in totals]
    ann.button("Rematch").click()
    expect(ann.find("#room")).to_contain_text("Gin")


@pytest.mark.slow
def test_the_lobby_keeps_the_last_game_so_that_it_is_one_click(visitor):
    stranger = visitor().visit("/")
    stranger.find('.games label:has([value="gin"])').click()
    for _ in range(2):
        stranger.button("Play the computer").click()
        expect(stranger.sees_phase("draw").find("#gauge")).to_contain_text("Deadwood")
        stranger.visit("/")


def test_the_form_changes_game_and_keeps_what_was_typed(visitor):
    ann = visitor(person("Ann")).visit("/tables/new/")
    ann.page.get_by_label("Table name").fill("Sunday")
    ann.page.get_by_label("6", exact=True).check()
    ann.page.get_by_label("Gin", exact=True).check()
    expect(ann.find("#house-rules")).to_contain_text("Big gin")
    ann.button("Create table").click()
    expect(ann.find("#room")).to_contain_text("Gin")
    assert "Sunday" in ann.page.title()


def test_the_hand_groups_itself_and_counts_as_i_select(visitor):
    game = about_to_knock()
    ann = visitor(game.users[0], device=phone(360, 640)).visit(game.path)
    grouped = ann.hand
    assert " ".join(grouped) == "6H 7H 8H 9H QC QD QS AC 2D 4S KD"
    expect(captions(ann)).to_have_text(["Run", "Set", "Deadwood"])
    knock, throw = ann.find("#knock").bounding_box(), ann.find("#throw").bounding_box()
    assert throw["y"] - knock["y"] > 200 and knock["x"] + knock["width"] < throw["x"]

    ann.select("4S")
    expect(ann.find("#gauge-after")).to_have_text("13")
    ann.find("#knock").tap(force=True)
    expect(ann.find("#advice")).to_contain_text("deadwood of 13, and a knock needs 10 or less")
    ann.select("4S")

    swipe(ann, ann.card("KD"), ann.card("6H"), at=(5, 30))
    expect(ann.find("#hand .card").first).to_have_attribute("data-card", "KD")
    ann.page.reload()
    assert ann.hand[0] == "KD"
    ann.press("#sort")
    assert ann.hand == grouped

    with ann.moving():
        swipe(ann, ann.card("KD"), ann.find("#discard"))
    expect(ann.find("#discard [data-card]")).to_have_attribute("data-card", "KD")


def test_a_knock_by_keyboard_alone(visitor):
    game = TableDriver(game="gin").rig(NEARLY, discard="JD", stock="8H")
    ann, ben = (visitor(user).visit(game.path) for user in game.users)
    keys = ann.page.keyboard
    with ann.moving():
        keys.press("d")
        expect(ann.find("#advice")).to_contain_text("Take the first card, or pass")
        keys.press("p")
    ben.sees_phase("draw").play("pass")
    with ann.sees_phase("draw").moving():
        keys.press("d")
    expect(ann.find("#announcer")).to_contain_text("8 of hearts")
    ann.card("KD").press("Space")
    expect(ann.card("KD")).to_have_accessible_description("Deadwood")
    with ann.moving():
        keys.press("k")
    expect(ben.find("#result h2")).to_contain_text("Ann")


def test_throwing_gin_away_asks_first(visitor):
    game = TableDriver(game="gin").rig("6H 7H 9H QC QD QS AC 2C 3C KD", discard="8H").move("take")
    ann = visitor(game.users[0]).visit(game.path)
    ann.select("KD")
    ann.press("#throw")
    expect(ann.find("#caution-dialog")).to_contain_text("You have gin")
    with ann.moving():
        ann.find("#caution-dialog").get_by_role("button", name="Gin").click()
    assert game.table.outcomes[0].ending == "gin"


def test_the_result_shows_the_lay_offs_in_both_rows_and_the_sum(visitor):
    game = undercut()
    ben = visitor(game.users[1]).visit(game.path)
    for cards in ('[data-hand-of="0"] .laid-on', '[data-hand-of="1"] .laid-off'):
        shown = ben.find(f"{cards} [data-card]")
        assert [card.get_attribute("data-card") for card in shown.all()] == ["9C", "TC"]
    expect(ben.find(".reckoning b")).to_have_text(["8", "3", "25", "30"])


@pytest.mark.slow
def test_the_table_fits_every_screen(visitor):
    users = [guest("Wolfgang Amadeus M"), guest("Wolfgang Amadeus W")]
    offered, knocking = (
        TableDriver(users=users, game="gin").rig(),
        about_to_knock(users=users, clock=120),
    )
    player, faults = visitor(users[0]), []
    for game in (offered, knocking):
        faults += faults_on_every_screen(player.visit(game.path))
    faults += faults_on_every_screen(visitor().visit(knocking.path))
    assert faults == []


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, phone(360, 640)], ids=["desktop", "phone"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visitor, device):
    finished = undercut(length=Length(deals=1), rated=True, clock=60)
    pages = ["/rules/gin/", "/tables/new/?game=gin", "/players/ann/?game=gin", undercut().path]
    pages += [finished.path, f"{finished.path}replay/", about_to_knock().path]
    ann = visitor(person("Ann"), device=device)
    assert [fault for path in pages for fault in access_faults(ann.visit(path))] == []
