"""Spanish and German, on the screen."""

import re

import pytest
from django.utils import translation
from playwright.sync_api import expect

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
from tests.harness.lessons import finish_lesson, open_lesson
from tests.harness.page_checks import CUT_OFF, FAULTS, access_faults, faults_on_every_screen
from tests.harness.positions.conquian import TO_BORROW, deck_of
from tests.harness.spread_tables import long_pile, six_with_many_melds
from tests.harness.tables import TableDriver, person

pytestmark = [pytest.mark.site(RUMMY_RATE_LIMITS="off"), pytest.mark.slow]

TABLET, PHONE = phone(1024, 768), phone(390, 664)
SPANISH, GERMAN = {"locale": "es-MX"}, {"locale": "de-DE"}
# Words of neither language, of which hardly any English sentence or label has none.
ENGLISH = re.compile(
    r"\b(the|and|you|your|of|to|with|is|it|for|or|cards?|points?|deal|meld|stock|discards?"
    r"|turn|table|draw|take|undo|sort|hint|rules|leave|next|play|score|north|guest|new)\b",
    re.IGNORECASE,
)
WORDS = """() => [
    document.title,
    document.body.innerText,
    ...[...document.querySelectorAll("*")].flatMap((each) => [
        each.ariaLabel, each.title, each.placeholder,
        ...["::before", "::after"].map((part) => getComputedStyle(each, part).content),
    ]),
].join(" ")"""


def english_on(reader):
    # German players know that game by its English name.
    return sorted(set(ENGLISH.findall(reader.page.evaluate(WORDS).replace("Hand and Foot", ""))))


def faults_of(reader):
    return [*english_on(reader), *reader.page.evaluate(CUT_OFF)]


def test_a_spanish_guest_and_a_german_member_learn_each_game_and_then_play(visitor):
    abuela = visitor(device=PHONE | SPANISH).never_confirms().visit("/")
    abuela.page.get_by_role("checkbox", name="Letra grande").check()
    opa = visitor(person("Jürgen"), device=TABLET | GERMAN).never_confirms().visit("/")
    faults = []

    def look(reader, *, at_a_table=True, with_axe=False):
        found = faults_of(reader) + (reader.page.evaluate(FAULTS) if at_a_table else [])
        found += access_faults(reader) if with_axe else []
        faults.extend(f"{reader.page.title()}: {fault}" for fault in found)

    for reader in (abuela, opa):
        look(reader, at_a_table=False, with_axe=True)
        for game in GAMES:
            look(finish_lesson(open_lesson(reader, game), look), at_a_table=False, with_axe=True)

    game = TableDriver(users=[opa.user], size=2, length=Length(deals=1))
    look(opa.visit(game.path), at_a_table=False, with_axe=True)
    look(abuela.visit(game.path), at_a_table=False, with_axe=True)
    abuela.page.get_by_label("Tu nombre").fill("Inés")
    abuela.page.keyboard.press("Enter")
    people = opa, abuela
    for reader in people:
        look(reader.sees_phase("draw|watch"), with_axe=True)
    opa.sees_version(1)
    while (table := game.table).is_playing:
        player = people[table.on_turn.position]
        player.sees_version(table.version)
        with player.moving():
            player.press("#hint")
            expect(player.find(".board .hinted")).to_be_visible()
            look(player)
            player.press(".board .hinted")
    for reader in people:
        expect(reader.find("#result .proof")).to_be_visible()
        look(reader, at_a_table=False, with_axe=True)
    assert not faults, "\n".join(dict.fromkeys(faults))
    assert english_on(visitor().visit(game.path))


def test_every_games_fullest_table_fits_every_screen_in_german(visitor):
    users = [person(name) for name in LONG_NAMES]
    romme = TableDriver(users=users, rules=PRESETS[-1].rules, clock=120)
    romme.rig_deck(stacked_pack(romme.table.terms, [], "KD")).move("draw")
    gin = TableDriver(users=users[:2], game="gin", clock=120).rig("6H 7H 9H QC QD QS AC 2D 4S KD")
    conquian = TableDriver(users=users[:2], game="conquian", clock=120).rig_deck(deck_of())
    canasta = TableDriver(users=users[:4], game="canasta", clock=120)
    canasta.rig_deck(stacked_pack(canasta.table.terms, [], discard="KS"))
    tables = {
        "rummy for two": crowded_table(2),
        "rummy for six": crowded_table(6),
        "rommé": romme,
        "500 rum for two": long_pile(),
        "500 rum for six": six_with_many_melds(),
        "gin": gin.move("pass", "pass", "draw"),
        "conquian": conquian.move(*TO_BORROW),
        "canasta": canasta,
    }
    reader, faults = visitor(users[0], device=phone() | GERMAN), []
    for name, game in tables.items():
        faults += [f"{name}, {fault}" for fault in faults_on_every_screen(reader.visit(game.path))]
    for game, deal in (crowded_sides("samba", 6), crowded_books(5)):
        with translation.override("de"):
            reader = show_position(visitor(game.users[0], device=phone() | GERMAN), game, deal)
        faults += [f"{deal.rulebook.key}, {fault}" for fault in faults_on_every_screen(reader)]
    assert not faults, "\n".join(faults)
