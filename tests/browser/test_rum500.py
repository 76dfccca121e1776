"""500 Rum's table: the spread pile, whose credit each card is, and a whole match."""

import pytest
from playwright.sync_api import expect

from games.engine.offers import Selection
from games.engine.options import Length
from games.family.rum500.bots import easy
from games.family.rum500.pointing import as_offered, hint_for
from games.models import Move
from tests.harness.browser import DESKTOP, phone
from tests.harness.crowded_tables import show_position
from tests.harness.gestures import double_tap, swipe
from tests.harness.page_checks import (
    COVERED,
    CUT_OFF,
    FAULTS,
    access_faults,
    faults_on_every_screen,
)
from tests.harness.spread_tables import long_pile, six_with_many_melds, with_pile
from tests.harness.tables import TableDriver

pytestmark = pytest.mark.site(RUMMY_RATE_LIMITS="off")

SMALL = phone(360, 640)
PILE = "2S 7H KC 9H 4D"


def in_pile(viewer, card):
    return viewer.find(f'#discard [data-card="{card}"]')


def cards_of(viewer, selector):
    return viewer.find(selector).evaluate_all("(all) => all.map((card) => card.dataset.card)")


def takes_made():
    return list(Move.objects.filter(text__startswith="take").values_list("text", flat=True))


def faults_of(viewer):
    return [fault for check in (FAULTS, CUT_OFF, COVERED) for fault in viewer.page.evaluate(check)]


def test_a_touch_shows_the_dig_and_only_the_button_makes_it(visitor):
    game = with_pile("8H 2C 5C 9D JD KS QD", PILE)
    ann = visitor(game.users[0], device=SMALL).visit(game.path)
    ann.press(in_pile(ann, "KC"))
    expect(ann.find("#advice")).to_have_text("You would have to lay K♣ at once, and cannot.")
    expect(ann.find("#meld")).to_have_attribute("aria-disabled", "true")

    double_tap(ann, in_pile(ann, "7H"), lambda: expect(ann.find("#meld")).to_have_text("Take 4"))
    expect(ann.find("#advice")).to_have_text("Take 4 cards, and meld 7♥ 8♥ 9♥.")
    assert cards_of(ann, ".coming") == ["7H", "KC", "9H", "4D"]
    assert cards_of(ann, ".partner") == ["9H", "8H"]
    assert takes_made() == [] and list(access_faults(ann)) == []

    with ann.moving():
        ann.press("#meld")
    assert takes_made() == ["take 4 / 7H 8H 9H"] and cards_of(ann, "#discard .card") == ["2S"]
    expect(ann.find("#plate-0 .laid-points")).to_have_text("24 laid")


@pytest.mark.slow
def test_with_several_ways_the_keyboard_chooses_one(visitor):
    game = with_pile("8H 7C 7D 9D JD KS QD", PILE)
    ann = visitor(game.users[0]).visit(game.path).sees_phase("draw")
    for key in ("t", "t", "ArrowLeft", "ArrowLeft"):
        ann.page.keyboard.press(key)
    expect(ann.find("#advice")).to_have_text("Take 4 cards, and lay 7♥ in one of 2 ways.")
    ann.page.keyboard.press("Escape")
    expect(ann.find(".coming")).to_have_count(0)
    ann.page.keyboard.press("Space")
    expect(ann.find("#meld")).to_have_text("Take 4")
    ann.page.keyboard.press("m")
    expect(ann.find("#question-dialog .answers button")).to_have_text(
        ["Meld 7♥ 8♥ 9♥", "Meld 7♣ 7♦ 7♥"]
    )
    with ann.moving():
        ann.page.keyboard.press("Tab")
        ann.page.keyboard.press("Enter")
    assert takes_made() == ["take 4 / 7C 7D 7H"]

    # After a take the pile's key is never a discard.
    ann.select("KS")
    ann.page.keyboard.press("t")
    ann.press("#hint")
    expect(ann.find(".board .hinted")).to_be_visible()
    assert game.table.live.state.turn == 0


@pytest.mark.slow
def test_a_card_is_dug_by_dragging_it_into_the_hand_and_no_nearer(visitor):
    game = with_pile("8H 2C 5C 9D JD KS QD", PILE)
    ann = visitor(game.users[0], device=SMALL).visit(game.path)
    swipe(ann, in_pile(ann, "7H"), ann.find(".prompt"))
    expect(ann.find("#meld")).to_have_text("Take 4")
    assert takes_made() == []
    with ann.moving():
        swipe(ann, in_pile(ann, "7H"), ann.find("#hand"))
    with ann.moving():
        swipe(ann, ann.card("KS"), in_pile(ann, "2S"))
    assert cards_of(ann, "#discard .card") == ["2S", "KS"]


@pytest.mark.slow
def test_a_pile_of_thirty_is_read_on_a_small_phone_and_fits_the_hand(visitor):
    game = long_pile()
    ann = visitor(game.users[0], device=SMALL).visit(game.path).sees_phase("draw")
    for card in ann.find("#discard .card").all():
        expect(card).to_be_in_viewport(ratio=1)
    assert ann.find("#discard .card").count() == 31
    assert in_pile(ann, "7H").bounding_box()["width"] >= 26
    assert [*faults_of(ann), *access_faults(ann), *faults_on_every_screen(ann)] == []

    ann.visit(game.path).resize(360, 640)
    ann.press(in_pile(ann, "7H"))
    ann.press(ann.button("Take 31"))
    expect(ann.find(".answers button")).to_have_count(7)
    assert ann.page.evaluate(CUT_OFF) == []
    with ann.moving():
        ann.press(ann.find(".answers button").last)
    assert len(ann.hand) >= 30
    assert [*faults_of(ann), *access_faults(ann), *faults_on_every_screen(ann)] == []


@pytest.mark.slow
def test_each_card_shows_whose_it_is_to_a_player_and_a_spectator(visitor):
    game = six_with_many_melds()
    shapes = "(all) => all.map((each) => getComputedStyle(each, '::before').clipPath)"
    for viewer in (visitor(game.users[0], device=SMALL), visitor(device=SMALL)):
        viewer.visit(game.path)
        points = viewer.find(".laid-points")
        expect(points).to_have_count(6)
        for each in points.all():
            expect(each).to_be_in_viewport(ratio=1)
        on_plates = set(points.evaluate_all(shapes))
        assert len(on_plates) == 6
        assert set(viewer.find("#meld-1 .laid-by").evaluate_all(shapes)) == on_plates
        assert [*faults_on_every_screen(viewer), *faults_of(viewer)] == []
    viewer.press("#meld-2")
    expect(viewer.find("#meld-dialog .laid-by bdi").nth(1)).to_have_text(game.users[2].username)


@pytest.mark.slow
def test_the_shuffle_check_covers_a_card_at_the_bottom_of_the_pile(visitor):
    game = TableDriver(game="rum500", length=Length(deals=1)).deal().move("draw")
    deal = game.move(f"discard {game.table.live.state.new[0]}").table.live.deal
    false = deal.state._replace(pile=(deal.state.stock[-1], deal.state.pile[-1]))
    ann = show_position(visitor(game.users[0]), game, deal._replace(state=false))
    ann.visit(game.play_deal().path)
    expect(ann.find(".proof")).to_contain_text("A card was turned up that the deck does not give")


def play_greedily(person, table):
    """Makes the easy bot's next move, or the first group of it, by tapping."""
    view = table.view(table.on_turn.position)
    move = easy.choose(view, 0)
    move = as_offered(view, move._replace(lays=move.lays[:1]))
    hint = hint_for(view, move, None)
    with person.moving():
        if hint.depth:
            person.press(in_pile(person, view.pile[-hint.depth]))
        person.select(" ".join(hint.cards))
        expect(person.find(f"#{hint.spot}")).not_to_have_attribute("aria-disabled", "true")
        offer = table.game.display.offers(view, Selection(hint.cards, depth=hint.depth)).at(
            hint.spot
        )
        person.press(f"#{hint.spot}")
        if offer.question:
            ways = [answer.moves[0] for answer in offer.question.answers]
            person.press(person.find(".answers button").nth(ways.index(hint.move)))


@pytest.mark.slow
def test_three_people_two_on_phones_play_to_500(visitor):
    game = TableDriver(3, game="rum500")
    # These shares happen to give a match of few moves.
    devices, shares = (SMALL, phone(), DESKTOP), (64, 114, 161)
    people = [
        visitor(user, device=device, share=share).never_confirms().visit(game.path)
        for user, device, share in zip(game.users, devices, shares, strict=True)
    ]
    ann = people[0]
    ann.sees_version(1)
    while (state := ann.state())["phase"] != "finished":
        if state["phase"] == "between":
            for person in people:
                expect(person.find("#result .proof")).to_contain_text("Shuffle verified")
                person.press(person.button("Next deal"))
        else:
            play_greedily(people[int(state["turn"])], game.table)
        for person in people:
            person.sees_version(int(state["version"]) + 1)
    for person in people:
        expect(person.find(".standings li")).to_have_count(3)
        expect(person.find("#result .proof")).to_contain_text("Shuffle verified")
    assert max(game.table.totals) >= 500 and any("/" in take for take in takes_made())
