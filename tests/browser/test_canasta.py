"""Canasta and Samba as people play them."""

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.engine.verdict import verify
from tests.harness.browser import DESKTOP, phone
from tests.harness.crowded_tables import crowded_sides, show_position
from tests.harness.decks import stacked_pack
from tests.harness.gestures import swipe
from tests.harness.page_checks import access_faults, faults_on_every_screen
from tests.harness.records import read_record
from tests.harness.tables import TableDriver, person

pytestmark = pytest.mark.site(RUMMY_RATE_LIMITS="off")

OPENING = "KH KD 9C 9S 2S 6C 6D 6H 6S AH 3S"


def rigged(*hands, game="canasta", people=4, **cards):
    table = TableDriver(people, game=game)
    return table.rig_deck(stacked_pack(table.table.terms, hands, **cards))


def stack(player, card):
    return player.find(f'#hand .of-a-rank:has([data-card^="{card}"])')


def selected(player):
    return sorted(card.get_attribute("data-card") for card in player.find("#hand .selected").all())


@pytest.mark.slow
def test_four_people_two_on_phones_finish_a_match(visitor):
    game = TableDriver(4, game="canasta", length=Length(target=500))
    devices = DESKTOP, phone(), DESKTOP, phone(360, 640)
    people = [visitor(user, device=each) for user, each in zip(game.users, devices, strict=True)]
    for player in people:
        player.never_confirms().visit(game.path)
    for player in people:
        player.sees_version(1)
    while (table := game.table).is_playing:
        if table.live:
            people[table.on_turn.position].sees_version(table.version)
            people[table.on_turn.position].play_as_hinted()
        else:
            for player in people:
                player.press(player.button("Next deal"))
            people[0].sees_version(table.version + 1)

    record = read_record(people[0].page.request.get(f"{game.path}record.json").body())
    assert verify(record).winners in ((0, 2), (1, 3))
    for player in people:
        expect(player.find("#result .proof")).to_contain_text("Shuffle verified")
    for side in people[1].find(".itemised table").all():
        *items, points, _ = (int(n.replace(",", "")) for n in side.locator("td").all_inner_texts())
        assert sum(items) == points


def test_a_first_meld_is_set_aside_in_private_and_takes_the_pile(visitor):
    game = rigged(OPENING, discard="KS")
    ann, cat = visitor(game.users[0], device=phone(360, 640)), visitor(game.users[2])
    before = cat.visit(game.path).find(".ours").inner_text()
    ann.visit(game.path).page.keyboard.press("t")
    expect(ann.find("#advice")).to_contain_text("Set groups aside to reach 50")

    ann.press("#discard")
    expect(ann.find("#set-aside .from-pile")).to_be_visible()
    expect(ann.find("#gauge-now")).to_have_text("30")
    expect(stack(ann, "K")).to_be_hidden()
    ann.press(stack(ann, "6"))
    expect(ann.find("#gauge-adding")).to_have_text("+20")
    ann.press("#fewer")
    expect(ann.find("#gauge-adding")).to_have_text("+15")
    ann.press("#aside")
    expect(ann.find("#gauge-now")).to_have_text("45")
    expect(ann.find("#take")).to_have_attribute("aria-disabled", "true")
    ann.press(ann.button("Put back"))
    expect(ann.find("#gauge-now")).to_have_text("30")

    ann.press(stack(ann, "9"))
    ann.press(stack(ann, "2"))
    ann.press("#aside")
    expect(ann.find("#gauge-now")).to_have_text("70")
    assert len(ann.hand) == 11 and cat.find(".ours").inner_text() == before
    with ann.moving():
        ann.press("#discard")
    expect(cat.find(".ours .meld")).to_have_count(2)
    expect(ann.find("#set-aside")).to_be_hidden()


@pytest.mark.slow
def test_a_turn_by_keyboard_and_the_partners_answer(visitor):
    game = rigged("KH KD KS KC KC 9C 9S 2C 2D 2H 3S", discard="4S", stock="2S")
    ann, cat = (visitor(game.users[seat]).visit(game.path) for seat in (0, 2))
    keys = ann.page.keyboard
    for key in "dg":
        with ann.moving():
            keys.press(key)
    expect(cat.sees_phase("answer").find(".prompt")).to_contain_text("Ann asks: may I go out?")
    cat.button("No").click()
    expect(ann.sees_phase("discard").find(".prompt")).to_contain_text("Your partner says no")

    keys.press("ArrowRight")
    keys.press("ArrowRight")
    expect(stack(ann, "K")).to_be_focused()
    expect(stack(ann, "K")).to_have_accessible_name("kings, 5")
    for key in ("Space", "-", "+"):
        keys.press(key)
    with ann.moving():
        keys.press("m")
    expect(cat.find(".ours .meld")).to_contain_text("5 of 7")
    stack(ann, "9").press("Space")
    expect(ann.find("#throw")).to_have_text("Discard one")
    with ann.moving():
        keys.press("x")
    assert selected(ann) == [] and len(ann.hand) == 6


def test_a_sequence_is_picked_by_suit_and_dragged_down(visitor):
    hand = "AH AS KH KC KC QH QD JH TH 9C 8C 7D 6S 5S 4S"
    game = rigged(hand, game="samba", people=2, discard="4D", stock="5C 5D").move("draw")
    ann = visitor(game.users[0], device=phone()).visit(game.path)
    ann.press(stack(ann, "A"))
    ann.press("#pick-AH")
    for rank in "KQJT":
        ann.press(stack(ann, rank))
    assert selected(ann) == ["AH", "JH", "KH", "QH", "TH"]
    expect(ann.find("#meld")).to_have_attribute("aria-disabled", "false")
    with ann.moving():
        swipe(ann, stack(ann, "T"), ann.find(".ours"))
    expect(ann.find(".ours .meld")).to_contain_text("10–A♥")


@pytest.mark.slow
@pytest.mark.parametrize(("key", "seats"), [("canasta", 4), ("samba", 5), ("samba", 6)])
def test_forty_cards_and_a_full_felt_fit_every_screen(visitor, key, seats):
    game, deal = crowded_sides(key, seats)
    player = show_position(visitor(game.users[0]), game, deal)
    assert len(player.hand) == 40 and player.find(".of-a-rank").count() == 14
    faults = [
        *faults_on_every_screen(player),
        *faults_on_every_screen(show_position(visitor(), game, deal)),
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_a_rivals_summary_opens_and_closes_any_other(visitor):
    game, deal = crowded_sides("samba", 6)
    player = show_position(visitor(game.users[0], device=phone(360, 640)), game, deal)
    first, second = player.page.get_by_role("button", name="Show their melds").all()
    for opener, opened in ((second, "#band-2"), (first, "#band-1")):
        player.press(opener)
        expect(player.find(f"{opened} .meld small").first).to_be_visible()
        expect(player.find(".rival.open")).to_have_count(1)
    player.press(".rival.open .unfold")
    expect(player.find(".rival.open")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, phone(360, 640)], ids=["desktop", "phone"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visitor, device):
    finished = TableDriver(4, game="canasta", length=Length(deals=1)).play_match()
    ann = visitor(person("Ann"), device=device)
    pages = ["/rules/canasta/", "/rules/samba/", finished.path, f"{finished.path}replay/?move=40"]
    found = [fault for path in pages for fault in access_faults(ann.visit(path))]
    ann.visit(rigged(OPENING, game="samba", discard="KS").path).press("#discard")
    ann.press(stack(ann, "6"))
    expect(ann.find("#gauge-adding")).to_have_text("+20")
    assert [*found, *access_faults(ann)] == []
