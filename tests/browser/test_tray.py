"""The tray shows what is there, and keeps what I prepared."""

from playwright.sync_api import expect

from tests.harness.browser import phone
from tests.harness.decks import stacked_pack
from tests.harness.tables import TableDriver

GOLD = """() => [...document.querySelectorAll(".board .button")].filter((each) => {
    const { backgroundColor } = getComputedStyle(each);
    const [red, , blue] = backgroundColor.match(/\\d+/g);
    return red > 200 && blue < 150;
}).map((each) => each.id)"""


def seated(visitor, key, hand, device=None, **cards):
    game = TableDriver(4, game=key)
    game.rig_deck(stacked_pack(game.table.terms, [hand], **cards))
    return visitor(game.users[0], **({"device": device} if device else {})).visit(game.path)


def stack(player, rank):
    return player.find(f'#hand .of-a-rank:has([data-card^="{rank}"])')


def test_groups_set_aside_stay_through_a_draw_but_for_a_pair_that_needed_the_pile(visitor):
    hand = "KH KD AC AS AH 6C 6D 6H 9S 8H 3S"
    ann = seated(visitor, "canasta", hand, phone(), discard="KS", stock="5D")
    groups = ann.find("#set-aside button")
    for count, rank in enumerate("KA6", 1):
        ann.press(stack(ann, rank))
        ann.press("#aside")
        expect(groups).to_have_count(count)
    ann.play("draw")
    expect(groups).to_have_count(2)
    expect(ann.find("#gauge-now")).to_have_text("75")
    expect(stack(ann, "K")).to_be_visible()
    with ann.moving():
        ann.press("#meld")
    expect(ann.find(".ours .meld")).to_have_count(2)
    expect(groups).to_have_count(0)


def test_a_samba_stack_shows_its_suits_and_which_are_selected(visitor):
    hand = "KH KH KD KS KC 9C 9S 6C 6D AH 3S 4C 5D 7H 8S"
    ann = seated(visitor, "samba", hand, phone(360, 640), discard="4S")
    kings = stack(ann, "K")
    assert sorted(kings.locator(".pips i").all_inner_texts()) == ["♠", "♣", "♥2", "♦"]

    def ring():
        return kings.locator(".card").last.evaluate("(card) => getComputedStyle(card).boxShadow")

    unselected = ring()
    ann.press(kings)
    expect(kings.locator(".pips .all")).to_have_count(4)
    assert ring() != unselected
    ann.press("#pick-KH")
    expect(kings.locator(".pips .some, .pips .all")).to_have_text(["♥2"])
    expect(kings.locator(".card").last).to_have_css("outline-style", "dashed")
    assert ring() == unselected


def test_the_hinted_button_is_the_only_gold_one(visitor):
    ann = seated(visitor, "canasta", "KH KD 9C 9S 6C 6D 7H 8S AH 4C 3S", discard="4S", stock="5D")
    assert ann.page.evaluate(GOLD) == ["draw"]
    ann.press("#hint")
    expect(ann.find("#stock.hinted")).to_be_visible()
    assert ann.page.evaluate(GOLD) == []
    ann.play("draw")
    ann.press("#hint")
    expect(ann.find("#throw.hinted")).to_be_visible()
    assert ann.page.evaluate(GOLD) == ["throw"]


def test_my_dealer_badge_is_as_wide_as_its_word(visitor):
    game = TableDriver().rig()
    badge = visitor(game.users[1]).visit(game.path).find("#plate-0 .badge")
    assert badge.bounding_box()["width"] < 80
