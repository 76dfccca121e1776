"""Jokers, packs, hands and openings, from the form to the record."""

import json
import re

import pytest

from games.engine.record_reader import NotARecord, read_record
from games.family import RULEBOOKS
from games.models import Match, Move
from tests.harness.decks import WINNING_HAND, stacked_pack
from tests.harness.tables import TableDriver, client_for, person

pytestmark = pytest.mark.django_db

USUAL = {option.name: option.default for option in RULEBOOKS["rummy"].options}
SEVERAL = "meld AH 2H 3H / 7C 7D 7S"


def ticked(page):
    inputs = re.findall(r'<input type="radio"\s+name="([\w-]+)"\s+value="(\w+)"([^>]*)>', page.text)
    return {name: value for name, value, rest in inputs if "checked" in rest}


def test_the_form_remembers_my_last_rules_but_a_post_has_the_usual_defaults():
    ann = client_for(person("Ann"))
    assert ticked(ann.get("/tables/new/"))["named-rules"] == "1"
    ann.post("/tables/new/", {"jokers": "two"})
    ann.post("/tables/new/", {"game": "gin"})
    form = ticked(ann.get("/tables/new/?game=rummy"))
    assert (form["jokers"], form["named-rules"]) == ("two", "2")
    ann.post("/tables/new/")
    assert Match.objects.latest("id").rules == USUAL


def in_brief(page):
    said = re.search(r'class="rules-in-brief">(.*?)</div>', page.text, re.DOTALL)[1]
    return [line.strip() for line in re.sub(r"<.*?>", "\n", said).splitlines() if line.strip()]


def test_the_rules_are_said_back_in_the_form_and_to_a_guest():
    ann = client_for(person("Ann"))
    usual = ["Cards left in hand count against you", "Your first meld may be of any value"]
    named = ["The rules: With jokers", "One pack, and 2 wild jokers", *usual]
    assert in_brief(ann.get("/tables/new/?jokers=two&ace=nonsense")) == named
    own = ["This table’s own rules", "Two packs, and no jokers", *usual]
    assert in_brief(ann.post("/tables/new/", {"packs": "two", "target": "x"})) == own
    link = ann.post("/tables/new/", {"packs": "two"}).url
    assert in_brief(client_for(person("Ben")).get(link)) == own


def test_rules_that_leave_too_few_cards_are_refused_by_the_form_and_in_a_record():
    ann = client_for(person("Ann"))
    refused = ann.post("/tables/new/", {"hand": "thirteen", "seats": 4, "jokers": "three"})
    assert "4 hands of 13 leave too few of the 55 cards" in refused.text
    assert ticked(refused)["hand"] == "thirteen" and not Match.objects.exists()
    assert ann.post("/tables/new/", {"hand": "ten", "seats": 4}).status_code == 302

    record = {"format": "rummy-match", "version": 1, "rules": {"hand": "ten"}, "first_dealer": 0}
    with pytest.raises(NotARecord, match="5 hands of 10"):
        read_record(json.dumps(record | {"players": [{}] * 5}).encode(), RULEBOOKS)


def test_several_melds_in_one_move_are_stored_as_one():
    game = TableDriver().rig(WINNING_HAND).move("draw", SEVERAL)
    stored = Move.objects.values_list("text", "joined")
    assert list(stored) == [("draw", False), (SEVERAL, False)]
    refused = {"move": "meld 9S TS JS / QS 2C 3C", "version": game.table.version}
    assert game.client(0).post(f"{game.path}move/", refused).status_code == 422
    assert Move.objects.count() == 2


def test_they_are_undone_as_one():
    game = TableDriver(rules={"jokers": "two"})
    game.rig_deck(stacked_pack(game.table.terms, [WINNING_HAND], "KD")).move("draw", SEVERAL)
    assert Move.objects.latest("id").text == SEVERAL
    assert Match.objects.get().rules == USUAL | {"jokers": "two"}
    assert game.move("undo").table.live.state.melds == ()
