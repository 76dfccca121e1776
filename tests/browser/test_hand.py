import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from tests.harness.browser import phone
from tests.harness.decks import WINNING_HAND, WINNING_TURN
from tests.harness.gestures import swipe
from tests.harness.tables import TableDriver

HAND = "5H 6H 7H 8H 9H 4H 2C 9C QD KS"


def seated(visitor, game, seat=0, **options):
    return visitor(game.users[seat], **options).visit(game.path)


def selected(person):
    return person.find('#hand [aria-pressed="true"]')


def test_my_order_survives_updates_and_reloads(visitor):
    game = TableDriver().rig(HAND, stock="AC 3C")
    ann, ben = seated(visitor, game.pass_turn()), seated(visitor, game, 1)
    assert " ".join(ann.hand) == "2C 9C QD KS 4H 5H 6H 7H 8H 9H"
    ann.button("Sort").click()
    assert " ".join(ann.hand) == "2C 4H 5H 6H 7H 8H 9C 9H QD KS"
    ann.card("KS").drag_to(ann.card("2C"))
    ann.card("2C").press("Shift+ArrowRight")
    mine = ann.hand
    assert mine[:3] == ["KS", "4H", "2C"] and selected(ann).count() == 0

    ben.play("draw", "discard 3C")
    ann.sees_phase("draw").play("take")
    for _ in range(2):
        assert ann.hand == [*mine, "3C"]
        expect(ann.find("#hand .new")).to_have_attribute("data-card", "3C")
        ann.page.reload()


@pytest.mark.slow
def test_selection_focus_and_half_a_chat_line_outlast_an_update(visitor):
    game = TableDriver().rig(HAND, stock="AC 3C").pass_turn()
    ann, ben = seated(visitor, game), seated(visitor, game, 1)
    chat = ann.page.get_by_label("Say something")
    chat.fill("Half a li")
    ann.select("5H 6H")
    ben.play("draw", "discard 3C")
    with ann.sees_phase("draw").moving():
        ann.page.keyboard.press("d")
    expect(selected(ann)).to_have_count(2)
    expect(ann.card("6H")).to_be_focused()

    chat.focus()
    ben.button("Nice!").click()
    expect(ann.find("#chat-lines")).to_contain_text("Nice!")
    expect(chat).to_be_focused()
    expect(chat).to_have_value("Half a li")


@pytest.mark.slow
def test_a_card_that_leaves_or_a_new_deal_ends_its_selection(visitor):
    game = TableDriver(length=Length(deals=2)).rig(WINNING_HAND, stock="KD")
    ann, ben = seated(visitor, game), seated(visitor, game, 1)
    ben.select(" ".join(ben.hand))
    ann.play(*WINNING_TURN[:2], "undo")
    expect(selected(ann)).to_have_count(0)
    ann.play(*WINNING_TURN[1:])
    for person in (ann, ben):
        person.button("Next deal").click()
    expect(ben.find("#hand .card")).to_have_count(10)
    expect(selected(ben)).to_have_count(0)


def test_the_prompt_answers_a_selection_and_several_cards_lay_off_in_order(visitor):
    game = TableDriver().rig(HAND, discard="KC")
    ann = seated(visitor, game)
    prompt = ann.find(".prompt")
    expect(ann.find(".pile.accepts")).to_have_count(2)
    ann.play("take")
    ann.select("2C 9C QD")
    expect(ann.button("Meld")).to_be_disabled()
    ann.button("Meld").click(force=True)
    expect(prompt).to_contain_text("A run needs one suit")
    ann.page.keyboard.press("Escape")

    ann.play("meld 5H 6H 7H")
    ann.select("9H 4H")
    expect(ann.find(".meld.accepts")).to_have_count(0)
    ann.select("8H")
    expect(prompt).to_contain_text("your run to lay these off")
    ann.press(".meld.accepts")
    expect(ann.find('[data-meld="1"] .card')).to_have_count(6)
    assert game.table.view(0).melds[0].cards == ("4H", "5H", "6H", "7H", "8H", "9H")

    ann.button("Hint").click()
    expect(selected(ann)).to_have_count(1)


def test_discarding_a_card_that_could_be_laid_off_asks_first(visitor):
    game = TableDriver().rig(HAND).move("draw", "meld 5H 6H 7H")
    ann = seated(visitor, game)
    ann.select("8H")
    ann.button("Discard").click()
    ann.button("Go back").click()
    ann.button("Discard").click()
    with ann.moving():
        ann.button("Lay it off").click()
    assert "8H" in game.table.view(0).melds[0].cards

    ann.button("Settings").click()
    ann.page.get_by_label("Confirm discards").uncheck()
    ann.page.reload()
    ann.select("9H")
    with ann.moving():
        ann.button("Discard").click()
    assert game.table.view(0).top_discard == "9H"


def test_dragging_by_touch_moves_cards_and_not_the_page(visitor):
    game = TableDriver().rig(HAND, stock="AC")
    ann = seated(visitor, game, device=phone(), motion=True)
    ann.select("5H 6H 7H")
    expect(selected(ann)).to_have_count(3)
    with ann.moving():
        swipe(ann, ann.find("#stock"), ann.find("#hand"))
    swipe(ann, ann.card("AC"), ann.card("2C"))
    expect(ann.find("#hand .card").first).to_have_attribute("data-card", "AC")
    for card, target in (("5H", "#melds-0"), ("8H", '[data-meld="1"]'), ("KS", "#discard")):
        with ann.moving():
            swipe(ann, ann.card(card), ann.find(target))
    moves = ["draw", "meld 5H 6H 7H", "layoff 8H 1", "discard KS"]
    assert list(map(str, game.table.live.deal.moves)) == moves
    still = "[scrollX, scrollY, visualViewport.scale, String(getSelection())]"
    assert ann.page.evaluate(still) == [0, 0, 1, ""]


@pytest.mark.slow
def test_an_opponents_cards_travel_and_are_announced(visitor):
    game = TableDriver().rig(HAND, discard="KC")
    ann, ben = seated(visitor, game), seated(visitor, game, 1, motion=True)
    ben.page.evaluate(
        """window.flights = 0;
        new MutationObserver((changes) => changes.forEach((c) => (flights += c.addedNodes.length)))
            .observe(document.body, { childList: true });"""
    )
    for move, words in (("take", "took king of clubs"), ("meld 5H 6H 7H", "melded 5 of hearts")):
        ann.play(move)
        expect(ben.find("#announcer")).to_contain_text(f"Ann {words}")
    assert ben.page.evaluate("flights") == 4


def test_a_refused_selection_gets_the_judges_own_reason(visitor):
    game = TableDriver(rules={"meld_first": True}).rig("3C 4C 5C", "6C 7C", stock="KD KH")
    ben = seated(visitor, game.move("draw", "meld 3C 4C 5C", "discard KD", "draw"), 1)
    ben.select("6C 7C")
    ben.find('[data-meld="1"]').click(force=True)
    expect(ben.find("#advice")).to_contain_text("meld of your own")
