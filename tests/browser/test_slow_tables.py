"""Coming back to slow tables."""

import re

import pytest
from playwright.sync_api import expect

from games.engine.options import Length
from games.models.terms import DAY
from games.services import dealing
from tests.harness.browser import phone
from tests.harness.page_checks import access_faults, faults_on_every_screen
from tests.harness.tables import TableDriver, person


@pytest.mark.slow
def test_i_go_from_turn_to_turn_and_see_what_i_missed(visitor):
    users = [person("Annabel Featherstonehaugh"), person("Benedict Cumbersome-Wolstenhol")]
    later = TableDriver(users=users, clock=3 * DAY).rig()
    first = TableDriver(users=users, clock=DAY, length=Length(deals=3)).play_deal()
    dealing.deal_when_due(code=first.code, version=first.table.version, now=first.table.deadline)
    if first.table.on_turn.position:
        first.pass_turn()

    ann = visitor(first.users[0], device=phone()).visit("/")
    expect(ann.find("#waiting-on-me li").first).to_contain_text("Your turn: 1 of 2")
    ann.press(f"#first-{first.code}")
    expect(ann.find(".ring")).to_have_text(re.compile("2[34]h"))
    ann.press("#missed-result")
    expect(ann.find(".proof")).to_contain_text("never saw the seal")
    ann.press(ann.find("#result-screen footer > button"))
    assert not [*faults_on_every_screen(ann), *access_faults(ann)]

    ann.resize(390, 844)
    ann.play("draw")
    first.move(f"discard {first.table.live.state.picked}")
    expect(ann.find("#alerts")).to_have_text("It is your turn at 1 other table. Next turn")
    assert not [*faults_on_every_screen(ann), *access_faults(ann)]
    ann.press("#next-turn")
    ann.page.wait_for_url(f"**{later.path}")
    expect(ann.find(".ring")).to_have_attribute("aria-label", "71 hours left")
