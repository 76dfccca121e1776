"""Matches and deals played as people play them."""

import json

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from rummy_site.cli import main
from tests.harness.browser import HOME_NETWORK, phone
from tests.harness.tables import TableDriver

pytestmark = pytest.mark.site(RUMMY_RATE_LIMITS="off")


@pytest.mark.slow
def test_three_browsers_sign_up_play_to_the_target_and_find_the_match(visitor, tmp_path, capsys):
    # This share happens to give three short deals.
    ann, ben, cat = people = [visitor(share=72) for _ in range(3)]
    ann.visit("/").link("Sign up").click()
    ann.sign_up("Ann")
    ann.link("Create a table").click()
    ann.page.get_by_label("Table name").fill("Sunday")
    ann.page.get_by_label("3", exact=True).check()
    ann.page.get_by_label("Target score").fill("45")
    ann.button("Create table").click()

    ben.visit(ann.page.get_by_label("Invite link").input_value()).link("Sign up").click()
    ben.sign_up("Ben")
    ben.button("Take a seat").click()
    expect(ann.find(".roster")).to_contain_text("Ben")

    cat.visit("/accounts/signup/").sign_up("Cat")
    cat.page.get_by_label("Type the code").fill(ann.find(".code").inner_text().lower())
    cat.button("Join").click()
    cat.button("Take a seat").click()

    for person in people:
        person.sees_version(1)
        person.page.evaluate("window.neverReloaded = true")
    while (state := ann.state())["phase"] != "finished":
        if state["phase"] == "between":
            for person in people:
                expect(person.find("#result .proof")).to_contain_text("Shuffle verified")
                person.button("Next deal").click()
        else:
            mover = people[int(state["turn"])]
            mover.play(mover.next_move())
        for person in people:
            person.sees_version(int(state["version"]) + 1)

    for person in people:
        expect(person.find(".standings li")).to_have_count(3)
        assert person.page.evaluate("window.neverReloaded")
    cat.page.get_by_role("link", name="Rummy", exact=True).click()
    cat.link("My games").click()
    cat.find(".history li", has_text="Sunday").locator("h2 a").click()
    expect(cat.find("#result tfoot")).to_be_visible()
    totals = cat.find("#result tfoot td").all_inner_texts()
    with cat.page.expect_download() as download:
        cat.link("Record").click()
    download.value.save_as(tmp_path / "record.json")

    assert main(["verify", "--json", str(tmp_path / "record.json")]) == 0
    verdict = json.loads(capsys.readouterr().out)
    assert len(verdict["points"]) >= 2 and max(verdict["totals"]) >= 45
    assert sorted(map(int, totals)) == sorted(verdict["totals"])


def test_a_stranger_plays_a_deal_by_touch_on_a_home_network(visitor, site):
    stranger = visitor(url=site.url.replace("127.0.0.1", HOME_NETWORK), device=phone(), motion=True)
    stranger.visit("/").press(stranger.button("Play the computer"))
    assert stranger.sees_phase("draw").page.evaluate("crypto.subtle") is None
    assert len(stranger.hand) == 10 and stranger.page.title().startswith("Your turn")

    while stranger.sees_phase("draw|discard|between|finished").state()["turn"]:
        stranger.play(stranger.next_move())
    expect(stranger.find("#result .proof")).to_contain_text("Shuffle verified")
    expect(stranger.find("#result .hands li").first).to_be_visible()


@pytest.mark.parametrize(
    ("key", "seats", "itemised_sides"),
    [
        ("rum500", 3, 0),
        ("gin", 2, 0),
        pytest.param("conquian", 2, 0, marks=pytest.mark.slow),
        ("canasta", 4, 2),
        pytest.param("samba", 6, 3, marks=pytest.mark.slow),
        pytest.param("hand_and_foot", 3, 3, marks=pytest.mark.slow),
    ],
)
def test_a_deal_of_each_other_game_is_played_on_a_phone(visitor, key, seats, itemised_sides):
    game = TableDriver(1, bots=["easy"] * (seats - 1), game=key, length=Length(deals=1))
    ann = visitor(game.users[0], device=phone(360, 640), motion=True)
    ann.never_confirms().visit(game.path)
    while ann.sees_phase("draw|discard|answer|finished").state()["turn"]:
        ann.play_as_hinted()
    expect(ann.find("#result .proof")).to_contain_text("Shuffle verified")
    expect(ann.find(".itemised section")).to_have_count(itemised_sides)


@pytest.mark.slow
def test_a_deal_by_keyboard_alone(visitor):
    game = TableDriver(1, bots=["easy"], length=Length(deals=2))
    ann = visitor(game.users[0]).visit(game.path).sees_phase("draw")
    keys = ann.page.keyboard

    def focus(target, key):
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            keys.press(key)
        pytest.fail(f"{key} never reached {target}.")

    while ann.sees_phase("draw|discard|between").state()["turn"]:
        kind, *words = ann.next_move().split()
        with ann.moving():
            for card in words[:1] if kind == "layoff" else words:
                focus(ann.card(card), "ArrowRight")
                keys.press("Space")
            if kind == "layoff":
                focus(ann.find(f'[data-meld="{words[1]}"]'), "Shift+Tab")
            keys.press({"draw": "d", "meld": "m", "layoff": "Enter", "discard": "x"}[kind])
        expect(ann.find("#announcer")).to_contain_text(" ")

    expect(ann.find("#result-screen")).to_be_focused()
    focus(ann.button("Next deal"), "Tab")
    with ann.moving():
        keys.press("Enter")
    assert ann.state()["deal"] == "2" and len(ann.hand) == 10
