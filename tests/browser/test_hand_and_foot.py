"""Hand and Foot as people play it."""

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.engine.verdict import verify
from tests.harness.browser import DESKTOP, phone
from tests.harness.crowded_tables import crowded_books, show_position
from tests.harness.decks import stacked_pack
from tests.harness.gestures import swipe
from tests.harness.page_checks import access_faults, faults_on_every_screen
from tests.harness.records import read_record
from tests.harness.tables import TableDriver, person

pytestmark = pytest.mark.site(RUMMY_RATE_LIMITS="off")

SHORT_DEALS = {"clean": "one", "dirty": "one", "minimums": "from_30"}
WITH_A_WILD_BOOK = {"wild_books": "required", "red_threes": "bonus"}


def stack(player, rank):
    return player.find(f'#hand .of-a-rank:has([data-card^="{rank}"])')


def easy_turn(table):
    """Returns the moves of the easy bot's turn, and what is notable about it."""
    deal, number = table.live.deal, table.live.state.turn_number
    before = len(deal.moves)
    while deal.state.turn_number == number and not deal.state.outcome:
        deal = deal.after_move(table.game.bots.levels["easy"](deal.view(deal.state.turn), 0))
    moves = [str(move) for move in deal.moves[before:]]
    if deal.state.outcome:
        return moves, "last"
    if deal.state.feet != table.live.state.feet:
        return moves, "foot"
    return moves, "first" if number == 1 else ""


@pytest.mark.slow
def test_four_people_two_on_phones_finish_four_deals(visitor):
    """Three turns of each deal are played by tapping, as the hints say: the first, the first that
    could bring up a foot, and the first that could go out. The driver plays the rest.
    """
    game = TableDriver(4, game="hand_and_foot", rules=SHORT_DEALS)
    devices = DESKTOP, phone(), DESKTOP, phone(360, 640)
    people = [visitor(user, device=each) for user, each in zip(game.users, devices, strict=True)]
    for player in people:
        player.never_confirms().visit(game.path)
    for player in people:
        player.sees_version(1)
    tapped = {}
    while (table := game.table).is_playing:
        if not table.live:
            for player in people:
                player.press(player.button("Next deal"))
            people[0].sees_version(table.version + 1)
            continue
        (moves, kind), seat = easy_turn(table), table.on_turn.position
        if not kind or (table.deal_number, kind) in tapped:
            game.move(*moves)
            continue
        tapped[table.deal_number, kind] = seat
        while (table := game.table).live and table.on_turn.position == seat:
            people[seat].sees_version(table.version)
            people[seat].play_as_hinted()

    assert len(tapped) == 12 and set(tapped.values()) == {0, 1, 2, 3}
    record = read_record(people[0].page.request.get(f"{game.path}record.json").body())
    assert len(record.deals) == 4 and verify(record).totals == table.totals
    for player in people:
        expect(player.find("#result[data-shows=match] .proof")).to_contain_text("Shuffle verified")
    for side in people[1].find(".itemised table").all():
        *items, points, _ = (int(n.replace(",", "")) for n in side.locator("td").all_inner_texts())
        assert sum(items) == points


def test_a_book_and_a_foot_by_keyboard_drag_and_tap_are_seen_by_everyone(visitor):
    game = TableDriver(4, game="hand_and_foot")
    hand, foot = "KC KD KH KS KC KD KH 9C 9D 9H 9S", "AC AD AH AS 8C 8D 8H 8S 7C 7D 7H"
    game.rig_deck(stacked_pack(game.table.terms, [hand], "4S", "9C 3H", feet=[foot]))
    ann = visitor(game.users[0], device=phone(360, 640)).visit(game.path)
    ben = visitor(game.users[1]).visit(game.path)
    anns_foot = ben.find("#plate-3 .seat-foot")
    expect(anns_foot).to_have_accessible_name("Foot: 11 cards, face down")
    ann.press(ann.button("Foot 11"))
    expect(ann.find("#advice")).to_have_text("You pick up your foot when your hand is empty.")

    with ann.moving():
        ann.page.keyboard.press("d")
    stack(ann, "K").press("Space")
    with ann.moving():
        ann.page.keyboard.press("m")
    expect(ben.find(".rival .goals")).to_have_text("Clean 1/2 Dirty 0/2")
    expect(ben.find("#moment")).to_contain_text("Clean book!")
    ann.press(stack(ann, "9"))
    with ann.moving():
        ann.press("#meld")
    assert not any(f'data-card="{card}"' in ann.page.content() for card in foot.split())

    with ann.moving():
        swipe(ann, stack(ann, "3"), ann.find("#discard"))
    assert sorted(ann.hand) == sorted(foot.split())
    expect(ann.find("#foot")).to_have_text("In the foot")
    expect(anns_foot).to_have_accessible_name("In the foot")
    expect(ben.find("#moment")).to_contain_text("In the foot!")
    expect(ben.find("#moves")).to_contain_text("Ann picked up their foot")


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "rules"), [(4, {}), (5, WITH_A_WILD_BOOK), (6, {})])
def test_every_sides_books_are_in_view_beside_fourteen_melds(visitor, seats, rules):
    game, deal = crowded_books(seats, **rules)
    player = show_position(visitor(game.users[0], device=phone(360, 640)), game, deal)
    expect(player.find(".ours .meld:visible")).to_have_count(14)
    goals = player.find(".goals b").all()
    assert len(goals) == len(deal.state.sides) * (3 if rules else 2)
    for goal in goals:
        expect(goal).to_be_in_viewport(ratio=1)
    faults = list(faults_on_every_screen(player))
    if seats == 6:
        faults += faults_on_every_screen(show_position(visitor(), game, deal))
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_the_form_begins_with_four_deals_and_axe_finds_nothing(visitor):
    ann = visitor(person("Ann"), device=phone(360, 640)).visit("/tables/new/")
    ann.press(ann.find("[data-field=game] label", has_text="Hand and Foot"))
    expect(ann.page.get_by_label("Number of deals", exact=True)).to_have_value("4")
    ann.press(ann.page.get_by_text("Classic", exact=True))
    expect(ann.find(".rules-in-brief")).to_contain_text("2 dirty books and 1 wild book")
    found = list(access_faults(ann))

    finished = TableDriver(4, game="hand_and_foot", length=Length(deals=1)).score()
    for path in ("/rules/hand_and_foot/", finished.path, f"{finished.path}replay/?move=90"):
        found += access_faults(ann.visit(path))
    expect(ann.find("main")).to_contain_text("picked up their foot")
    game, deal = crowded_books(4, **WITH_A_WILD_BOOK)
    assert [*found, *access_faults(show_position(visitor(game.users[0]), game, deal))] == []
