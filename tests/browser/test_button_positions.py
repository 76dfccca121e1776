"""No button takes the place of another, so a second tap never does something else."""

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.models import Move
from games.services import absence, dealing, moderation, seating
from games.services.rematch import rematch
from tests.harness.browser import phone
from tests.harness.button_positions import ButtonPositions
from tests.harness.crowded_tables import show_position
from tests.harness.decks import WINNING_HAND, WINNING_TURN, stacked_pack
from tests.harness.gestures import in_an_instant
from tests.harness.positions.canasta import TWO_CANASTAS, position
from tests.harness.tables import TableDriver, person

SCREENS = [(360, 640), (844, 390), (768, 1024), (1366, 768)]
TRAY = ".actions .button, #gauge .button"


def caught_up(viewer, game):
    viewer.page.wait_for_selector(
        f'#table[data-revision="{game.table.revision}"]', state="attached"
    )


@pytest.mark.slow
@pytest.mark.parametrize("key", ["rummy", "hand_and_foot", "rum500", "gin", "conquian"])
def test_the_tray_stays_through_a_round_of_turns(visitor, key):
    game = TableDriver(game=key).lead(0)
    ann = visitor(game.users[0]).visit(game.path)
    places, phases = ButtonPositions(ann, TRAY, SCREENS), set()
    while len(phases) < 3:
        ann.sees_version(game.table.version)
        if ann.state()["phase"] not in phases:
            phases.add(ann.state()["phase"])
            places.note()
        game.step()
    assert "throw" in places.names and places.shared == []


@pytest.mark.slow
def test_canastas_buttons_stay_in_every_phase(visitor):
    game = TableDriver(4, game="canasta")
    game.rig_deck(
        stacked_pack(game.table.terms, ["KH KD KS 9C 9S 6C 6D 7H 8S AH 3S"], discard="4S")
    )
    ann = visitor(game.users[0]).visit(game.path)
    places = ButtonPositions(ann, TRAY, SCREENS)
    places.note()
    ann.play("draw")
    ann.press('.of-a-rank:has([data-card="KH"])')
    ann.press("#aside")
    expect(ann.button("Put back")).to_be_visible()
    places.note()
    game = TableDriver(4, game="canasta").deal()
    show_position(ann, game, position("4C 4D", ours=TWO_CANASTAS, stock=""))
    places.note()
    deal = position("4C 4D 4H", ours=TWO_CANASTAS, drawn=True)
    asked = deal._replace(state=deal.after("ask").state._replace(log=deal.state.log))
    places.viewer = show_position(visitor(game.users[2]), game, asked)
    places.note()
    assert places.names >= {"draw", "take", "aside", "meld", "ask", "undo", "pass", "yes", "no"}
    assert places.shared == []


@pytest.mark.slow
@pytest.mark.parametrize(("key", "size"), [("rummy", 5), ("samba", 6)])
def test_the_waiting_rooms_buttons_stay_as_people_come_and_go(visitor, key, size):
    game = TableDriver(1, game=key, size=size)
    ann = visitor(game.users[0]).visit(game.path)
    places = ButtonPositions(ann, "#room button", SCREENS[::3])
    for change in (
        lambda: seating.join(code=game.code, user=person("Ben"), now=game.now),
        lambda: seating.add_bot(level="easy", **game.by(0)),
        lambda: seating.add_bot(level="hard", **game.by(0)),
        lambda: moderation.remove_seat(seat_id=game.table.players[1].seat_id, **game.by(0)),
    ):
        places.note()
        change()
        caught_up(ann, game)
    places.note()
    assert "cancel" in places.names and places.shared == []


@pytest.mark.slow
@pytest.mark.parametrize("holder", ["#result-screen", ".interval"])
def test_a_results_buttons_stay_as_others_choose(visitor, holder):
    def watch(game, *changes):
        ann.visit(game.path)
        if holder == ".interval":
            ann.press("#result-screen .close")
        places = ButtonPositions(ann, f"{holder} .button", SCREENS)
        places.note()
        for change in changes:
            change()
            caught_up(ann, game)
            places.note()
        assert len(places.names) > 1 and places.shared == []

    game = TableDriver(3, length=Length(deals=2)).score()
    ann = visitor(game.users[0])
    watch(game, lambda: dealing.ready(**game.by(0)), lambda: absence.leave(**game.by(1)))
    over = TableDriver(4, game="canasta", length=Length(deals=1)).score()
    watch(over, lambda: rematch(code=over.code, user=over.users[1], swap=True, now=over.now))


def tap_twice(viewer, spot, between):
    """The second tap comes 0.7 seconds after the first, by the page's clock."""
    with in_an_instant(viewer):
        viewer.page.touchscreen.tap(*spot)
        between()
        viewer.page.evaluate(
            "(now = performance.now()) && void (performance.now = () => now + 700)"
        )
        viewer.page.touchscreen.tap(*spot)


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_result_that_opens_under_the_finger_is_not_dismissed(visitor):
    game = (
        TableDriver(length=Length(deals=2)).rig(WINNING_HAND, stock="KD").move(*WINNING_TURN[:-1])
    )
    ann = visitor(game.users[0], device=phone(360, 640)).never_confirms().visit(game.path)
    ann.select(WINNING_TURN[-1].split()[1])
    spot = middle(ann.find("#throw"))
    tap_twice(ann, spot, lambda: expect(ann.find("#result-screen")).to_be_visible())
    expect(ann.find("#result-screen")).to_be_visible()
    under = "([x, y]) => document.elementFromPoint(x, y).closest('button').id"
    assert ann.page.evaluate(under, spot) == "next-deal"
    ann.press("#next-deal")
    expect(ann.find("#result-screen")).to_be_hidden()


def test_a_question_opens_with_its_buttons_clear_of_the_finger(visitor):
    game = TableDriver().rig("3C 4C 5C 6C").move("draw", "meld 3C 4C 5C")
    ann = visitor(game.users[0], device=phone(360, 640)).visit(game.path)
    ann.select("6C")
    ann.page.keyboard.press("x")
    anyway = ann.find("#caution-dialog [value=anyway]")
    spot = middle(anyway)
    ann.page.keyboard.press("Escape")
    # Wherever the discards lie, some screen has them under that button.
    ann.find("#discard").evaluate(
        """(pile, [x, y]) => Object.assign(pile.style, {
            position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 9 })""",
        spot,
    )
    tap_twice(ann, spot, lambda: expect(anyway).to_be_visible())
    assert abs(middle(anyway)[1] - spot[1]) > 60
    expect(anyway).to_be_visible()
    assert not Move.objects.filter(text__startswith="discard").exists()
