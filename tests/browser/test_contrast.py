"""Text at 4.5:1, and controls at 3:1, in each theme, on each felt, and in large print."""

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.family import GAMES
from games.models import Rating
from games.services import chat
from tests.harness.clubs import ClubDriver
from tests.harness.page_checks import contrast_faults
from tests.harness.tables import TableDriver, person

pytestmark = pytest.mark.site(RUMMY_BOT_DELAY=60)


def in_play(key):
    """Ann's turn, some way into the second deal."""
    seats = min(4, max(GAMES[key].rulebook.seats))
    game = TableDriver(seats, game=key, clock=120, length=Length(deals=3)).score()
    yield game.path
    game.deal()
    chat.say(text="Hello", **game.by(0))
    chat.say(text="Good luck", **game.by(1))
    for moves in range(40):
        if game.step().table.live is None:
            game.deal()
        if moves > 24 and game.table.on_turn.position == 0:
            break
    yield game.path
    yield f"{game.path}replay/"


def pages():
    finished = TableDriver(length=Length(deals=1), rated=True, clock=60)
    finished.rig("AH 2H 3H 7C 7D 7S 9S TS JS QS").pass_turn().play_match()
    Rating.objects.update(provisional=False)
    club = ClubDriver("Ann", "Ben", "Cat")
    night = club.night("Ann", "Ben", "Cat", "Org")
    night.start()
    yield TableDriver(3, size=4, game="canasta", public=True).path
    yield from ("/", "/tables/new/", "/rules/", "/history/", "/players/ann/", "/leaderboard/")
    yield from ("/accounts/", "/offline/", club.path, club.path + night.path, finished.path)
    yield f"{club.path}nights/"
    yield from (club.path + night.path + page for page in ("results/", "hall/"))
    yield f"{finished.path}replay/"  # Last, since the test goes on from there.


def about_to_lay_off(visitor):
    game = TableDriver(1, bots=["easy"], clock=60).rig("5H 6H 7H 8H").move("draw", "meld 5H 6H 7H")
    ann = visitor(person("Ann")).visit(game.path)
    ann.select("8H")
    return ann


def test_a_table_and_its_dialogs(visitor):
    ann = about_to_lay_off(visitor)
    assert contrast_faults(ann) == []
    ann.press("#hint")
    expect(ann.find(".board .hinted")).to_be_visible()
    assert contrast_faults(ann, felts=["green"]) == []


@pytest.mark.slow
def test_the_check_can_fail(visitor):
    ann = about_to_lay_off(visitor)
    for selector, style, fault in [
        ("#moves", "color: var(--charcoal)", "in usual print, dark"),
        ("#hint", "background: linear-gradient(var(--tray), var(--gold))", "text of button#hint"),
        ("#say input", "border-color: var(--line)", "edge of form#say"),
        ("#say input", "--placeholder: var(--line)", "::placeholder"),
        (".tray", "--focus: var(--felt)", "focus ring"),
    ]:
        restyle = "(element, style) => (element.style.cssText = style)"
        ann.find(selector).evaluate(restyle, style)
        assert fault in " ".join(contrast_faults(ann, felts=["blue"]))
        ann.find(selector).evaluate(restyle, "")


@pytest.mark.slow
def test_every_page(visitor):
    ann, faults = visitor(person("Ann")), []
    for path in pages():
        faults += contrast_faults(ann.visit(path))
    ann.find("#key-moves .marked a").first.click()
    expect(ann.link("Try again")).to_be_visible()
    faults += contrast_faults(ann)
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_every_games_result_table_and_replay(visitor):
    ann, faults = visitor(person("Ann")), []
    for key in GAMES:
        for path in in_play(key):
            faults += contrast_faults(ann.visit(path), felts=["green"])
    assert not faults, "\n".join(faults)
