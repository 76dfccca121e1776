"""A played card moves before the server answers, and every card moves from where it was."""

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.family import GAMES
from games.family.rummy.options import PRESETS
from games.models import Move
from tests.harness.browser import phone
from tests.harness.decks import WINNING_HAND, WINNING_TURN, stacked_pack
from tests.harness.motion import HeldMoves, flights, is_in, moments, sounds, watched, went
from tests.harness.tables import TableDriver

HAND = "2C 3C 4C 9D 9S 9H KS QD 6H 7S"


def boxes(person, *selectors):
    return [person.find(selector).bounding_box() for selector in selectors]


def hovers(person):
    """Waits for the card that was played to get where it was sent."""
    flown = "(ghost) => ghost.getAnimations().find((each) => !each.animationName).finished"
    person.find(".ghost.hovering").evaluate(flown)


def at_rest(person):
    expect(person.find(".ghost")).to_have_count(0)


def test_the_left_of_two_copies_sets_off_before_the_answer_and_is_the_one_that_goes(visitor):
    game = TableDriver(rules=PRESETS[-1].rules)
    hand = "KS KS 2C 4D 6H 8S TC QD AH 3S 5C 7D 9H"
    game.rig_deck(stacked_pack(game.table.terms, [hand], "KD", "JC")).move("draw")
    ann = watched(visitor(game.users[0], motion=True).never_confirms())
    socket = HeldMoves(ann, game.path)
    left, right = (ann.card("KS").nth(n) for n in (0, 1))
    right.focus()
    for _ in range(3):
        ann.page.keyboard.press("Shift+ArrowRight")
    order = ann.hand
    ann.press(left)
    left.click(trial=True)
    home, (pile,) = left.bounding_box(), boxes(ann, "#discard")
    ann.press("#throw")
    hovers(ann)
    assert went(flights(ann), "KS", home, pile)
    # Nothing says that it is stored.
    assert (ann.hand, Move.objects.count()) == (order, 1)
    expect(ann.find("#discard [data-card]")).to_have_attribute("data-card", "KD")

    socket.release()
    ann.sees_phase("watch")
    order.remove("KS")
    assert ann.hand == order
    landing = flights(ann)
    assert len(landing) == 1 and went(landing, "KS", pile, pile)
    at_rest(ann)


def test_a_draw_is_on_its_way_and_a_refused_card_glides_back_with_the_reason(visitor):
    game = TableDriver().rig(HAND, discard="JH")
    ann = watched(visitor(game.users[0], device=phone(), motion=True))
    socket = HeldMoves(ann, game.path)
    pile, tray = boxes(ann, "#discard", ".tray")
    ann.press("#discard")
    assert went(flights(ann), "JH", pile, tray) and len(ann.hand) == 10
    socket.release()
    ann.sees_phase("discard").select("JH")
    at_rest(ann)
    flights(ann)
    ann.press("#discard")
    expect(ann.find("#advice.refusal")).to_contain_text("You just took that card.")
    flown = flights(ann)
    assert [each["card"] for each in flown] == ["JH", "JH"]
    assert went(flown[:1], "JH", tray, pile) and is_in(flown[1]["to"], tray)
    at_rest(ann)
    expect(ann.find(".pending")).to_have_count(0)


@pytest.mark.slow
def test_a_card_comes_back_when_the_connection_fails(visitor):
    game = TableDriver().rig(HAND, stock="JH")
    ann = watched(visitor(game.users[0], motion=True).never_confirms())
    HeldMoves(ann, game.path, is_patient=False)
    stock, tray = boxes(ann, "#stock", ".tray")
    ann.press("#stock")
    assert went(flights(ann), "back", stock, tray)
    expect(ann.find("#advice")).to_have_text("That didn’t get through. Try again.")
    assert went(flights(ann), "back", tray, stock)
    at_rest(ann)


@pytest.mark.slow
def test_a_card_comes_back_when_another_is_played_for_me_first(visitor):
    game = TableDriver().rig(HAND, stock="JH").move("draw")
    ann = watched(visitor(game.users[0], motion=True).never_confirms())
    other_tab = visitor(game.users[0]).never_confirms().visit(game.path)
    HeldMoves(ann, game.path)
    ann.select("KS")
    ann.press("#throw")
    hovers(ann)
    flights(ann)
    other_tab.play("discard QD")
    ann.sees_phase("watch")
    flown, (pile, tray) = flights(ann), boxes(ann, "#discard", ".tray")
    assert went(flown, "KS", pile, tray) and went(flown, "QD", tray, pile)
    at_rest(ann)


@pytest.mark.slow
def test_anothers_cards_fly_and_sound_until_muted_and_fly_back_when_unmade(visitor):
    game = TableDriver(takebacks="free").rig(HAND, discard="JH")
    ann = visitor(game.users[0]).never_confirms().visit(game.path)
    ben = watched(visitor(game.users[1], motion=True)).visit(game.path)
    ben.press(".prompt")
    plate, pile, felt = boxes(ben, "#plate-1", "#discard", "#melds-1")

    def sees(move):
        ann.play(move)
        ben.sees_version(ann.state()["version"])
        return flights(ben)

    assert went(sees("take"), "JH", pile, plate) and sounds(ben)
    assert went(sees("meld 2C 3C 4C"), "3C", plate, felt)
    expect(ben.find("#plate-1 .last-turn")).to_have_text("took J♥ laid 3 cards")
    assert went(sees("undo"), "3C", felt, plate) and sounds(ben)
    expect(ben.find("#plate-1 .last-turn")).to_have_text("took J♥")
    ben.press(ben.button("Mute the sounds"))
    assert went(sees("meld 9D 9S 9H"), "9S", plate, felt) and not sounds(ben)
    ben.visit(game.path).press(".prompt")
    expect(ben.button("Mute the sounds")).to_have_attribute("aria-pressed", "true")
    assert went(sees("discard KS"), "KS", plate, pile) and not sounds(ben)
    with ben.moving():
        ann.press("#takeback")
    flown = flights(ben)
    assert len(flown) == 1 and went(flown, "KS", pile, plate)
    expect(ben.find("#plate-1 .last-turn")).to_have_text("took J♥ laid 3 cards")


@pytest.mark.slow
def test_the_end_of_a_match_is_a_moment_once_and_kind_to_the_loser(visitor):
    game = TableDriver(length=Length(deals=1)).rig(WINNING_HAND, stock="KD")
    game.move(*WINNING_TURN[:-1])
    ann, ben = (watched(visitor(user, motion=True)).visit(game.path) for user in game.users)
    ann.play(WINNING_TURN[-1])
    expect(ann.find("#result-screen .spark").first).to_be_attached()
    expect(ben.find(".match-result")).to_be_visible()
    expect(ben.find(".match-result")).to_contain_text("Well played")
    assert ben.find(".spark").count() == 0
    assert moments(ann) == ["Rummy! You went rummy"]
    assert moments(ben) == ["Rummy! Ann went rummy"]
    ann.visit(game.path)
    expect(ann.find(".match-result")).to_be_visible()
    assert (moments(ann), ann.find(".spark").count()) == ([], 0)


@pytest.mark.slow
@pytest.mark.parametrize("motion", [True, False])
def test_a_deal_flies_from_the_stock_unless_motion_is_reduced(visitor, motion):
    game = TableDriver(1, bots=["easy"], game="gin")
    ann = watched(visitor(game.users[0], motion=motion)).visit(game.path)
    expect(ann.find("#hand .card")).to_have_count(10)
    stock, tray, plate = boxes(ann, "#stock", ".tray", "#plate-1")
    flown = flights(ann)
    assert [went(flown, card, stock, tray) for card in ann.hand] == [motion] * 10
    assert went(flown, "back", stock, plate) == motion


@pytest.mark.slow
@pytest.mark.parametrize("key", GAMES)
def test_in_every_game_my_cards_set_off_at_once_and_none_that_was_played_comes_back(visitor, key):
    game = TableDriver(game=key).lead(0)
    ann = watched(visitor(game.users[0], device=phone(), motion=True).never_confirms())
    socket = HeldMoves(ann, game.path)
    for _ in range(3):
        if ann.state()["phase"] == "watch":
            break
        ann.press("#hint")
        ann.press(".board .hinted")
        if ann.find("#question-dialog").is_visible():
            ann.press(ann.find("#question-dialog .answers .button").first)
        expect(ann.find(".pending").first).to_be_attached()
        sent = [each["card"] for each in flights(ann)]
        with ann.moving():
            socket.release()
        kind = game.table.live.deal.events[-1].kind
        assert bool(sent) == (kind != "pass")
        tray = ann.find("#hand").bounding_box()
        to_hand = [each for each in flights(ann) if is_in(each["to"], tray)]
        assert bool(to_hand) == (kind == "draw") or kind == "take"
        at_rest(ann)
