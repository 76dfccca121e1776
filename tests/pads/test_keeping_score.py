"""A family keeps score at its own table."""

import pytest
from django.test import Client

from games.family import GAMES
from pads import limits
from pads.models import Pad
from tests.harness.pads import PadDriver, pad_fields
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_is_scored_to_its_usual_end_at_its_fullest_table(game):
    size, length = game.rulebook.seats[-1], game.about.usual_length
    pad = PadDriver.start(*NAMES[:size], game=game.key, scoring="winner")
    sides = game.rulebook.sides(size)
    nothing = [0] * (len(set(sides)) - 2)
    pad.enter(*[[0, 0, *nothing]] * ((length.deals or 2) - 1))
    assert f"{NAMES[len(pad.points) % size]} deals" in pad.text()
    pad.enter([0, length.target or 5, *nothing])
    winners = [name for name, side in zip(NAMES, sides, strict=False) if side == 1]
    assert f"{' and '.join(winners)} win" in pad.text()


def test_partners_share_a_column_and_are_told_their_first_meld():
    pad = PadDriver.start(*NAMES[:4], game="canasta", target="5.000").enter(("1.550", "−40"))
    text = pad.text()
    assert "Ann + Cat Total 1,550" in text and "Ben + Dan Total −40" in text
    assert text.index("First meld: 90") < text.index("First meld: 15")
    assert "Ann and Cat win the match" in pad.enter(("3 450", "+15")).text()


def test_the_lowest_total_wins_where_points_are_penalties():
    pad = PadDriver.start(*NAMES[:3], scoring="penalty").enter(("", 60, 10), (20, 45, ""))
    assert "Cat wins the match" in pad.text()
    assert pad.row.places == (2, 3, 1)


def test_equal_totals_tie():
    pad = PadDriver.start(game="rum500").enter((505, 505))
    assert "Ann and Ben tie for first place" in pad.text()


def test_gin_is_settled_with_its_match_bonuses():
    text = PadDriver.start(game="gin").enter((60, ""), ("", 12), (45, "")).text()
    assert "Ann wins the match" in text and "Ann 255" in text and "Ben 37" in text


def test_the_form_says_how_a_deal_counts_under_the_house_rules():
    text = PadDriver.start(game="gin", bonuses="classic", spades_double="true").text()
    assert "20 more for gin, or 10 more" in text and "first card was a spade" in text
    assert "Big gin earns" not in text
    feet = PadDriver.start(game="hand_and_foot").enter((900, 100))
    assert feet.text().count("First meld: 90") == 2


def test_a_drawn_deal_of_conquian_raises_the_stake():
    pad = PadDriver.start(game="conquian").enter((0, ""), (0, 0))
    assert "The winner of this deal scores 3 points" in pad.text()


def test_the_deal_passes_to_the_left_from_whoever_is_named():
    pad = PadDriver.start(*NAMES[:3]).enter((5, 8, ""))
    assert "Ben deals" in pad.text()
    assert pad.post("dealer/", seat=3).status_code == 422
    pad.post("dealer/", seat=2)
    assert "Cat deals" in pad.text()
    assert "Ann deals" in pad.enter((5, 8, "")).text()


@pytest.mark.parametrize(
    ("game", "typed", "reason"),
    [
        ("gin", ("", " "), "Type this deal’s points first"),
        ("gin", ("abc", ""), "That is not a number"),
        ("canasta", ("1.250", ""), "For none, type 0"),
        ("canasta", ("12.5", "300"), "Points are whole numbers"),
    ],
)
def test_bad_points_come_back_as_typed_with_the_reason(game, typed, reason):
    pad = PadDriver.start(game=game)
    answer = pad.send(*typed)
    assert reason in text_of(answer.text)
    assert all(f'value="{each}"' in answer.text for each in typed if each.strip())
    assert pad.points == []


def test_a_wrong_entry_that_ended_the_match_is_mended_and_play_goes_on():
    pad = PadDriver.start(game="gin").enter((20, ""), ("", 250))
    assert pad.row.finished_at
    pad.change(2, "", 25)
    assert "Deal 2 is now: Ann 0 · Ben 25" in pad.text()
    assert pad.row.finished_at is None
    pad.enter((30, ""))
    pad.change(1, 120, 0)
    assert "Ann wins the match" in pad.text()
    assert pad.row.totals == (150, 25)
    pad.remove(1)
    assert "Deal 1 is removed. It was: Ann 120 · Ben 0" in pad.text()
    assert pad.points == [(0, 25), (30, 0)]


def test_a_match_is_ended_early_and_carried_on():
    pad = PadDriver.start(game="gin").enter((5, ""))
    pad.post("end/")
    assert "Ann wins the match" in pad.text()
    assert "Ben wins the match" in pad.enter(("", 9)).text()
    pad.post("carry-on/")
    assert "Points for deal 3" in pad.text()


def test_names_and_length_are_changed_but_points_keep_their_players():
    pad = PadDriver.start("Ann", "Bem", game="rum500", jokers="two").enter((510, 40))
    form = pad.client.get(f"{pad.path}edit/").context["form"]
    assert [form[name].value() for name in ("player2", "jokers", "target")] == ["Bem", "two", 500]
    assert "has points for 2 players" in pad.post("edit/", **pad_fields(*NAMES[:3])).text
    pad.post("edit/", **pad_fields("Ann", "Ben", target="1,000", game="gin"))
    row = pad.row
    assert (row.game, row.names, row.target, row.finished_at) == (
        "rum500", ["Ann", "Ben"], 1000, None,
    )  # fmt: skip


def test_play_again_starts_from_the_same_names_and_terms():
    pad = PadDriver.start(*NAMES[:3], game="samba", length="deals", deals=1).enter((1, 2, 3))
    form = pad.client.get("/pads/new/", {"like": pad.row.code}).context["form"]
    asked = ("game", "player3", "length", "deals")
    assert [form[name].value() for name in asked] == ["samba", "Cat", "deals", 1]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        (pad_fields("Ann"), "Type at least 2 names"),
        (pad_fields("Ann", "ann "), "Another player has that name"),
        (pad_fields(*NAMES[:3], game="gin"), "for 2 players at most"),
        (pad_fields("Ann", "B" * 31), "at most 30 characters"),
        (pad_fields("Ann", "Ben", target="5"), "greater than or equal to 10"),
        (pad_fields("Ann", "Ben", game="whist"), "whist is not one of"),
    ],
)
def test_a_pad_that_cannot_start_says_why(fields, reason):
    answer = Client().post("/pads/new/", fields)
    assert reason in text_of(answer.text) and 'value="Ann"' in answer.text
    assert not Pad.objects.exists()


def test_a_gap_among_the_names_is_closed_and_names_stay_text():
    pad = PadDriver.start("", "<i>Ann", "", "Ben").enter((200, 0))
    assert pad.row.names == ["<i>Ann", "Ben"]
    for path in (pad.path, f"{pad.path}deals/1/", "/history/"):
        page = pad.client.get(path).text
        assert "&lt;i&gt;Ann" in page and "<i>" not in page


def test_past_a_limit_the_refusal_says_so(monkeypatch):
    monkeypatch.setattr(limits, "MOST_DEALS", 2)
    monkeypatch.setattr(limits, "MOST_PADS", 2)
    long = PadDriver.start().enter((1, 0), (1, 0))
    assert "A pad holds 2 deals at most" in long.send(1, 0).text
    short = PadDriver.start(client=long.client, length="deals", deals=1).enter((1, 0))
    assert "has all its deals" in short.send(2, 0).text
    assert "2 score pads at most" in long.client.post("/pads/new/", pad_fields("A", "B")).text
