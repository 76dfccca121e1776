"""Changing a night and the club's settings, alone and with a second organiser."""

import pytest

from clubs import limits
from clubs.models import Night
from games.family import GAMES
from tests.harness.clubs import ClubDriver
from tests.harness.forms import fields_in
from tests.harness.visitor import text_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("set_clock")]

THURSDAY = {"starts": "2027-03-18T19:30", "zone": "Europe/Berlin"}
UNUSUAL = THURSDAY | {
    "name": "Spring cup",
    "description": "In the hall.\nBring cake.",
    "game": "canasta",
    "seats": 2,
    "length": "target",
    "target": 3000,
    "rounds": 5,
    "clock": 120,
    "hints": "false",
    "chat": "false",
    "watchable": "false",
}


def house_rules(game):
    [option, *_] = GAMES[game].rulebook.options
    return {option.name: next(str(v).lower() for v in option.values if v != option.default)}


def stored(night):
    row = night.row
    return row.details | {"starts": f"{row.local_start:%Y-%m-%dT%H:%M}", "zone": row.zone}


def form_of(club, name, path):
    return fields_in(club[name].get(club.path + path).text)


def with_two_organisers():
    club = ClubDriver("Ann")
    club.order("promote", "Ann")
    return club


def test_a_field_that_is_left_out_keeps_its_value():
    night = ClubDriver().night(**UNUSUAL, **house_rules("canasta"))
    expected = stored(night)
    for sent, changed in [
        ({}, {}),
        ({"rounds": 2}, {"rounds": 2}),
        ({"starts": "2027-04-01T20:00"}, {"starts": "2027-04-01T20:00"}),
        ({"starts": "", "clock": ""}, {}),
        ({"name": "", "description": ""}, {"name": "", "description": ""}),
        ({"deals": 4}, {"deal_count": 4, "target": None}),
        ({"target": 2000, "hints": "true"}, {"deal_count": None, "target": 2000, "hints": True}),
    ]:
        assert night.post("Org", "edit/", **sent).url == night.club.path + night.path
        assert stored(night) == (expected := expected | changed), sent


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_the_form_as_shown_changes_nothing_and_any_game_can_replace_any(game):
    club = ClubDriver()
    night = club.night(**THURSDAY, game=game, length="target", **house_rules(game))
    before = stored(night)
    night.post("Org", "edit/", **form_of(club, "Org", f"{night.path}edit/"))
    assert (stored(night), night.row.sequence) == (before, 0)

    other = "gin" if game == "samba" else "samba"
    assert night.post("Org", "edit/", game=other).status_code == 302
    assert (night.row.game, night.row.terms.has_house_rules) == (other, False)
    assert night.row.starts_at.isoformat() == "2027-03-18T18:30:00+00:00"


@pytest.mark.slow
def test_the_round_is_seated_by_the_new_terms_and_then_they_are_fixed():
    club = ClubDriver("Ann", "Ben", "Cat")
    night = club.night("Org", "Ann", "Ben", "Cat", seats=4, **THURSDAY)
    night.post("Org", "edit/", game="gin")
    assert [(game.table.game.key, game.table.terms.size) for game in night.start()] == [
        ("gin", 2)
    ] * 2
    refused = night.post("Org", "edit/", description="Typed too late")
    assert (refused.status_code, night.row.description) == (409, "")
    assert "This night has begun" in refused.text and "Typed too late" in refused.text


@pytest.mark.parametrize(
    ("sent", "told"),
    [
        ({"starts": "2027-03-15T12:30"}, "That time has passed"),
        ({"starts": "2029-03-14T19:30"}, "up to a year ahead"),
        ({"starts": "04/05/2027 19:30"}, "That could be 5 April or 4 May"),
        ({"starts": "2027-04-01T19:30", "zone": "Moon/Base"}, "time zone"),
        ({"rounds": "9"}, "1 to 8 rounds"),
        ({"repeat": "daily"}, "weekly, fortnightly or monthly"),
        ({"game": "gin", "seats": "4"}, "cannot be played by 4"),
        ({"description": "x" * (limits.MAX_DESCRIPTION + 1)}, "at most 2000 characters"),
    ],
)
def test_bad_input_is_explained_and_loses_nothing(sent, told):
    night = ClubDriver().night(**UNUSUAL)
    before = stored(night)
    page = night.post("Org", "edit/", name="Typed", **sent).text
    assert told in text_of(page) and stored(night) == before
    shown = fields_in(page)
    assert shown["name"] == "Typed"
    assert all(shown[name] == sent[name] for name in sent.keys() & {"starts", "description"})


def test_a_night_that_is_late_can_be_changed_or_moved_on(set_clock):
    night = ClubDriver().night(**THURSDAY)
    set_clock("2027-03-20T12:00")
    form = form_of(night.club, "Org", f"{night.path}edit/")
    assert night.post("Org", "edit/", **form | {"rounds": 1}).status_code == 302
    assert night.post("Org", "edit/", starts="21.3.2027 15 Uhr").status_code == 302
    assert (stored(night)["starts"], night.row.rounds) == ("2027-03-21T15:00", 1)


def test_a_night_with_no_zone_takes_its_editors():
    night = ClubDriver().night(starts="2027-03-18T19:00")
    form = form_of(night.club, "Org", f"{night.path}edit/") | {"zone": "Europe/Berlin"}
    # The page showed 20:00 in Berlin, so the same figures as in UTC are a move.
    night.post("Org", "edit/", **form)
    assert night.row.starts_at.isoformat() == "2027-03-18T18:00:00+00:00"


def test_two_organisers_changes_to_different_fields_are_both_kept():
    club = with_two_organisers()
    night = club.night(**UNUSUAL)
    before, form = stored(night), form_of(club, "Org", f"{night.path}edit/")
    night.post("Ann", "edit/", **form | {"starts": "2027-03-19T19:30", "target": 4000})
    night.post("Ann", "edit/", game="gin")
    assert night.post("Org", "edit/", **form | {"rounds": 2}).status_code == 302
    after = stored(night)
    assert (after["starts"], after["game"], after["rounds"]) == ("2027-03-19T19:30", "gin", 2)
    assert after["description"] == before["description"]


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [
        ({"description": "Hers"}, {"description": "His"}, "changed this to “Hers”"),
        ({"description": ""}, {"description": "His"}, "cleared this"),
        ({"starts": "2027-03-19T19:30"}, {"starts": "2027-03-20T19:30"}, "Friday 19 March 2027"),
        ({"deals": "3"}, {"target": "4000"}, "changed this to “A number of deals”"),
        ({"game": "samba"}, {"target": "4000"}, "changed this to “Samba”"),
    ],
)
@pytest.mark.slow
def test_the_second_to_change_one_field_is_asked_and_can_save_again(first, second, told):
    club = with_two_organisers()
    night = club.night(**UNUSUAL)
    form = form_of(club, "Org", f"{night.path}edit/")
    night.post("Ann", "edit/", rounds=2, **first)
    hers = stored(night)
    asked = night.post("Org", "edit/", **form | second)
    assert (asked.status_code, stored(night)) == (409, hers) and told in asked.text

    assert night.post("Org", "edit/", **fields_in(asked.text)).status_code == 302
    after = {name: str(value) for name, value in stored(night).items()}
    assert after.items() >= (second | {"game": "canasta", "rounds": "2"}).items()


def test_the_clubs_settings_are_merged_in_the_same_way():
    club = with_two_organisers()
    form = form_of(club, "Org", "settings/")
    club.post("Ann", "settings/", **form | {"notice": "Hers", "needs_approval": "on"})
    asked = club.post("Org", "settings/", **form | {"notice": "His", "description": "A\r\nB"})
    assert asked.status_code == 409 and "changed this to “Hers”" in asked.text
    club.post("Org", "settings/", **fields_in(asked.text))
    row = club.row
    assert (row.notice, row.description, row.needs_approval) == ("His", "A\nB", True)

    form = form_of(club, "Org", "settings/")
    del form["needs_approval"]
    club.post("Org", "settings/", **form | {"notice": " "})
    row = club.row
    assert (row.notice, row.description, row.needs_approval) == ("", "A\nB", False)


def test_descriptions_and_the_notice_are_text_and_only_for_members(client):
    club = ClubDriver("Ann")
    club.post("Org", "settings/", notice="<i>Hall shut</i>\0", description="See example.org <b>")
    night = club.night(description="<img src=x> javascript:alert(1)")
    page = club["Ann"].get(club.path).text
    for words in ("&lt;i&gt;Hall shut&lt;/i&gt;<", "example.org</a> &lt;b&gt;", "&lt;img src=x"):
        assert words in page
    assert 'href="javascript' not in page and "img src=x" in night.text("Ann")
    assert "Hall shut" in text_of(club["Ann"].get("/").text)
    invitation = client.get(club.path).text
    assert "Hall shut" not in invitation and "example.org" not in invitation


def test_a_new_night_starts_from_the_last_ones_terms_but_a_script_gets_the_defaults():
    club = with_two_organisers()
    last = club.night(**UNUSUAL, **house_rules("canasta")).row
    club.post("Ann", "nights/new/", **form_of(club, "Ann", "nights/new/"))
    assert Night.objects.latest("pk").details == last.details | {"name": "", "description": ""}

    club.post("Ann", "nights/new/")
    plain = Night.objects.latest("pk")
    assert (plain.game, plain.rounds, plain.clock) == ("rummy", 3, 60)
    assert form_of(club, "Ann", "nights/new/?game=canasta")["target"] == "3000"
    assert form_of(club, "Ann", "nights/new/?game=samba")["target"] == "10000"
