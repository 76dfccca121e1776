"""Large print: that it is larger, that it fits, and that it stays with its reader."""

import pytest
from playwright.sync_api import expect

from accounts.models import User
from games.engine.options import Length
from games.family import GAMES
from games.family.rummy.options import PRESETS
from tests.harness.browser import phone
from tests.harness.crowded_tables import (
    LONG_NAMES,
    crowded_books,
    crowded_sides,
    crowded_table,
    show_position,
)
from tests.harness.decks import stacked_pack
from tests.harness.pads import PadDriver
from tests.harness.page_checks import CUT_OFF, FAULTS, access_faults
from tests.harness.positions.conquian import TO_BORROW, deck_of
from tests.harness.spread_tables import long_pile, six_with_many_melds
from tests.harness.tables import TableDriver, client_for, person

pytestmark = pytest.mark.site(RUMMY_RATE_LIMITS="off")

SCREENS = [(1024, 768), (390, 664), (360, 640)]
# The height of the prompt's type, and of a card's rank and suit as they are drawn.
SIZES = """() => ({
    text: parseFloat(getComputedStyle(document.querySelector(".prompt")).fontSize),
    ...Object.fromEntries(["#hand", "#discard", ".meld"].map((holder) => {
        const face = document.querySelector(`${holder} .card use`);
        const zoom = new DOMMatrix(getComputedStyle(face).transform).a;
        return [holder, face.closest(".card").offsetHeight * zoom];
    })),
})"""
LENGTHEN = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest("bdi, .short-name")) continue;
        const longer = (word) => word + word.slice(-Math.round(word.length / 3));
        text.data = text.data.replace(/\\p{L}{2,}/gu, longer);
    }
}"""


def reader(visitor, user):
    User.objects.filter(pk=user.pk).update(preferences={"largePrint": True})
    return visitor(user, device=phone(*SCREENS[-1]))


def switch(viewer):
    return viewer.page.get_by_role("checkbox", name="Large print")


def is_large(viewer):
    return viewer.page.evaluate("getComputedStyle(document.body).fontSize") == "20px"


def saving(viewer):
    return viewer.page.expect_response("**/accounts/settings/")


def faults_of(viewer, name, *checks):
    """With every word a third longer, as in German."""
    faults = [f"{name}: {fault}" for fault in access_faults(viewer)]
    viewer.page.evaluate(LENGTHEN)
    for screen in SCREENS:
        viewer.resize(*screen)
        viewer.resize(*screen)  # Labels are fitted a frame after the tray.
        for check in checks:
            faults += [f"{name} {screen}: {fault}" for fault in viewer.page.evaluate(check)]
    return faults


@pytest.mark.slow
def test_one_switch_enlarges_text_hand_piles_and_melds_and_folds_the_side_panel(visitor):
    game = TableDriver().rig("5H 6H 7H").move("draw", "meld 5H 6H 7H")
    ann, sizes = visitor(game.users[0]).visit(game.path), []
    expect(ann.find("#scores")).to_be_visible()
    ann.button("Settings").click()
    for is_on in (False, True):
        switch(ann).set_checked(is_on)
        for screen in SCREENS:
            ann.resize(*screen)
            sizes.append(ann.page.evaluate(SIZES))
    for screen, usual, large in zip(SCREENS, sizes[:3], sizes[3:], strict=True):
        assert all(large[part] >= 1.24 * usual[part] for part in usual), (screen, usual, large)

    ann.page.keyboard.press("Escape")
    ann.resize(1366, 768)
    expect(ann.find("#scores")).to_be_hidden()
    ann.button("Scores and moves").click()
    expect(ann.find("#scores")).to_be_visible()


@pytest.mark.slow
def test_every_games_table_fits(visitor):
    users = [person(name) for name in LONG_NAMES]
    ann, faults = reader(visitor, users[0]), []

    def check(name):
        faults.extend(faults_of(ann, name, FAULTS, CUT_OFF))

    for players in (4, 6):
        ann.visit(crowded_table(players).path)
        check(f"rummy for {players}")

    romme = TableDriver(users=users, rules=PRESETS[-1].rules)
    hand = "TH JH JK 9C 9D 9S KS KS 2C 3C 4C QH 8S"
    ann.visit(romme.rig_deck(stacked_pack(romme.table.terms, [hand], "KD", "7D")).move("draw").path)
    check("fourteen cards")
    ann.visit(romme.path).select("9C 9D 9S")
    ann.press(ann.button("Set aside"))
    expect(ann.find("#set-aside")).to_contain_text("27 points")
    check("an opening")

    for game in (long_pile(), six_with_many_melds()):
        ann.visit(game.path)
        check(f"500 rum for {len(game.users)}")

    gin = TableDriver(users=users[:2], game="gin", clock=120).rig("6H 7H 9H QC QD QS AC 2D 4S KD")
    ann.visit(gin.move("pass", "pass", "draw").path)
    check("gin")

    conquian = TableDriver(users=users[:2], game="conquian", clock=120).rig_deck(deck_of())
    ann.visit(conquian.path)
    check("conquian, as dealt")
    ann.visit(conquian.move(*TO_BORROW, "use 6H", "discard KD").path)
    check("conquian")

    canasta = TableDriver(users=users[:4], game="canasta")
    hand = "KH KD 9C 9S 2S 6C 6D 6H 6S AH 3S"
    ann.visit(canasta.rig_deck(stacked_pack(canasta.table.terms, [hand], discard="KS")).path)
    ann.press("#discard")
    ann.press('.of-a-rank:has([data-card="6C"])')
    expect(ann.find("#gauge-adding")).to_have_text("+20")
    check("canasta")

    samba, deal = crowded_sides("samba", 6)
    ann = show_position(reader(visitor, person("Ann")), samba, deal)
    check("samba, watched")
    ann = visitor(samba.users[0], device=phone(*SCREENS[-1])).visit("/")
    switch(ann).check()
    show_position(ann, samba, deal)
    check("samba")

    books, deal = crowded_books(4)
    ann = show_position(reader(visitor, books.users[0]), books, deal)
    check("hand and foot")
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_the_other_pages_fit(visitor):
    finished = [
        TableDriver(
            max(game.rulebook.seats[0], min(4, game.rulebook.seats[-1])),
            game=key,
            length=Length(deals=1),
        )
        for key, game in GAMES.items()
        if key != "samba"
    ]
    paths = ["/", "/tables/new/", "/history/", "/players/ann/", "/accounts/", "/rules/canasta/"]
    pad = PadDriver.start(
        "Annemarie", "Ben", "Christopher", client=client_for(person("Ann")), game="samba"
    )
    paths += ["/pads/new/", pad.enter((2120, -1450, 300)).path]
    paths += ["/home-screen/", TableDriver(1, size=4, game="canasta").path]
    paths += [TableDriver(users=[person("Ben")], size=3).path]
    paths += [*(game.play_match().path for game in finished), f"{finished[0].path}replay/?move=9"]
    ann = reader(visitor, person("Ann"))
    faults = [fault for path in paths for fault in faults_of(ann.visit(path), path, CUT_OFF)]
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_a_guests_choice_comes_before_the_page_and_follows_them_once_signed_up(visitor):
    gran = visitor(device=phone()).visit(TableDriver(1, size=3).path)
    switch(gran).check()
    gran.page.get_by_label("Your name").fill("Gran")
    gran.button("Take a seat").click()
    expect(gran.find("#room")).to_contain_text("2 of 3")
    gran.page.route("**/site.js", lambda route: route.fulfill(content_type="text/javascript"))
    assert is_large(gran.visit("/"))
    assert User.objects.get(guest_name="Gran").preferences == {}
    gran.page.unroute_all()

    gran.visit("/accounts/signup/")
    with saving(gran):
        gran.sign_up("Gran")
    tablet = visitor(User.objects.get(username="Gran")).visit("/")
    assert is_large(tablet)
    with saving(tablet):
        switch(tablet).uncheck()
    assert not is_large(gran.visit("/"))


def test_large_cards_became_large_print_and_a_failed_save_is_made_good(visitor):
    ann = visitor(person("Ann")).visit("/")
    ann.page.evaluate("""localStorage["rummy:settings"] = '{"largeCards": true, "notify": true}'""")
    with saving(ann):
        assert is_large(ann.visit("/"))
    assert person("Ann").preferences == {"largePrint": True}

    ann.page.route("**/accounts/settings/", lambda route: route.abort())
    switch(ann).uncheck()
    expect(ann.find("#toast")).to_contain_text("could not be saved")
    ann.page.unroute_all()
    with saving(ann):
        assert not is_large(ann.visit("/"))
    assert person("Ann").preferences == {"largePrint": False}
    ann.errors[:] = [error for error in ann.errors if "ERR_FAILED" not in error]
