"""Voiding, correcting and undoing, by the pages that an organiser uses."""

import pytest
from django.db.models import F

from clubs import limits
from clubs.models import Night, Sitting, Standing
from games.models import Status
from games.services import absence
from games.services.finish import end_table
from pads.models import Pad
from tests.harness.clubs import ClubDriver, standings_in
from tests.harness.door import DoorDriver
from tests.harness.pads import PadDriver
from tests.harness.results import ResultsDriver, win

pytestmark = pytest.mark.django_db

AS_PLAYED = {"Ann": (1, 30), "Ben": (0, -30)}
NOTHING = {"Ann": (0, 0), "Ben": (0, 0)}


def season(club):
    return standings_in(club["Org"].get(f"{club.path}seasons/1/standings.csv").text)


@pytest.fixture
def club():
    return ClubDriver("Ann", "Ben")


@pytest.fixture
def night(club):
    return club.night("Ann", "Ben", game="gin", rounds=2)


@pytest.fixture
def game(night):
    [game] = night.start()
    return game


@pytest.fixture
def results(night, game):
    """Ann has won the first round by 30."""
    win(game, "Ann", 30)
    return ResultsDriver(night)


def test_a_void_match_counts_for_nobody_until_that_is_undone(club, night, results):
    results.void(1, 1, reason="<b>A card</b> was missing")
    assert (night.standings(), season(club)) == (NOTHING, {})
    for page in (results.text("Ben"), club.text("Ben", "seasons/1/changes/")):
        assert "Org voided round 1, table 1" in page and "Undo" not in page
    assert "&lt;b&gt;A card" in club["Ben"].get(f"{club.path}{night.path}results/").text
    assert "1 change" in night.text("Ben")
    results.undo(*results.changes())
    assert night.standings() == season(club) == AS_PLAYED
    assert "Undone by Org" in results.text("Ben")


def test_a_correction_moves_the_standings_and_leaves_the_record_alone(club, night, game, results):
    record = club["Ann"].get(f"{game.path}record.json").content
    page = results.correct(Ann="95", Ben="1.250")
    assert "Org corrected round 1, table 1" in page and "Ben 1,250" in page
    assert night.standings() == season(club) == {"Ben": (1, 1155), "Ann": (0, -1155)}
    assert club["Ann"].get(f"{game.path}record.json").content == record


def test_a_bad_total_is_refused_and_the_rest_stays_as_typed(night, results):
    form = results.form()
    for typed in ("abc", "", "1,5", "1000000"):
        form.save(Ann=typed, Ben="77", reason="Misheard")
        assert len(form.form.errors) == 1 and {"77", "Misheard"} <= set(form.fields.values())
    assert night.standings() == AS_PLAYED and not results.changes()


def test_corrections_are_undone_in_any_order(night, results):
    for total in (40, 50, 60):
        results.correct(Ann=total)
    first, second, third = results.changes()
    assert "Another correction of this table still stands" in results.undo(second)
    for change, margin in ((second, 60), (third, 40), (first, 30)):
        results.undo(change)
        assert night.standings()["Ann"] == (1, margin)


def test_undoing_gives_back_a_score_that_an_earlier_release_worked_out_otherwise(club, results):
    for kind in (Sitting, Standing):
        kind.objects.update(margin=F("margin") + 7)
    before = season(club)
    results.correct(Ben=90)
    results.undo(*results.changes())
    assert season(club) == before == {"Ann": (1, 37), "Ben": (0, -23)}


def test_a_match_voided_twice_over_counts_again_only_when_both_are_undone(club, results):
    results.void(1, 1)
    results.void(1)
    match, whole_round = results.changes()
    assert "still void" in results.undo(match) and season(club) == {}
    results.undo(whole_round)
    assert season(club) == AS_PLAYED


def test_a_night_out_of_the_season_keeps_its_own_standings_as_it_goes_on(club, night, results):
    results.take_out()
    win(*night.start(), "Ben", 10)
    assert (night.standings(), season(club)) == ({"Ann": (1, 20), "Ben": (1, -20)}, {})
    assert "out of the season" in night.text("Ann") and "count toward" not in night.text("Ann")
    assert "Out of the season" in club.text("Ann", "season/")
    results.undo(*results.changes())
    assert season(club) == night.standings()


def test_a_correction_can_forgive_a_leaver_or_excuse_someone_who_never_came(club, night, game):
    absence.leave(code=game.code, user_id=club.user("Ann").pk, now=game.now)
    win(game, "Ann", 30)
    results = ResultsDriver(night)
    assert "That was so already" in results.correct()
    results.correct(parts={"Ann": "played"})
    assert season(club) == AS_PLAYED
    assert "Ben (did not come)" in results.correct(parts={"Ben": "absent"})
    assert season(club) == {"Ann": (1, 30)}


def test_a_match_voided_in_play_goes_on_and_counts_if_that_is_undone(club, night, game):
    results = ResultsDriver(night)
    assert "still playing" in results.form().text
    results.void(1, 1)
    assert "Start round 2" in night.text("Org") and night.game_of("Ann") is None
    win(game, "Ann", 30)
    assert season(club) == {}
    results.undo(*results.changes())
    assert season(club) == AS_PLAYED


def test_the_next_round_ends_a_void_match_whose_result_can_then_be_typed_in(club, night, game):
    results = ResultsDriver(night)
    results.void(1)
    [second] = night.start()
    assert game.table.status == Status.ABANDONED and night.game_of("Ann").code == second.code
    way_on = club["Ann"].get(f"/clubs/nights/{Night.objects.get().pk}/my-table/?after=1")
    assert "voided your last match" in way_on.text and second.path in way_on.text
    assert "no result" in results.undo(*results.changes())
    results.correct(Ann=30, Ben=0)
    assert season(club) == AS_PLAYED


def test_a_refused_start_leaves_a_void_match_in_play():
    names = "Ann", "Ben", "Cat", "Dev"
    night = ClubDriver(*names).night(*names, game="gin")
    games = night.start()
    ResultsDriver(night).void(1, 1)
    assert night.post("Org", "start/").status_code == 409
    assert all(game.table.is_playing for game in games)


def test_a_void_last_round_can_be_made_up_for_once(club, night, results):
    win(*night.start(), "Ben", 10)
    assert night.post("Org", "add-round/", rounds=3).status_code == 409
    assert "Add a round" in results.void(2)
    for _ in range(2):
        assert night.post("Org", "add-round/", rounds=3).status_code == 302
    win(*night.start(), "Ann", 5)
    assert Night.objects.get().closed and season(club)["Ann"] == (2, 35)


def test_a_table_with_a_bot_is_corrected_like_any_other():
    club = ClubDriver("Ann")
    night = club.night("Ann", game="gin")
    [game] = night.start()
    end_table(code=game.code, now=game.now)
    ResultsDriver(night).correct(Ann=20, bot=50)
    assert season(club) == {"Ann": (0, -30)}


def test_the_second_of_two_organisers_sees_the_firsts_result_and_keeps_their_own(club, results):
    club.order("promote", "Ann")
    slower = ResultsDriver(results.night, "Ann").form()
    results.correct(Ann=44)
    page = slower.save(Ann=55, reason="I counted twice")
    assert "changed this result" in page and "Ann 44" in page
    assert season(club)["Ann"] == (1, 44) and slower.fields["reason"] == "I counted twice"
    slower.save()
    assert season(club)["Ann"] == (1, 55) and len(results.changes()) == 2


def test_past_the_limit_changes_are_refused_and_can_still_be_undone(club, results, monkeypatch):
    monkeypatch.setattr(limits, "MOST_AMENDMENTS", 2)
    results.correct(Ann=40)
    results.take_out()
    assert "2 changes at most" in results.void(1)
    for change in results.changes():
        results.undo(change)
    assert season(club) == AS_PLAYED


def test_the_log_outlives_the_account_of_whoever_made_a_change(club, results):
    club.order("promote", "Ann")
    results.void(1)
    club.user("Org").delete()
    assert "Deleted player voided round 1" in results.text("Ben")


def test_a_finished_pads_changes_are_listed_and_undone_latest_first(club):
    night = club.night("Ann", "Ben", game="gin")
    door = DoorDriver(night)
    door.cards(1)
    door.start()
    first, second = door.seated()[0][0]
    pad = PadDriver(Pad.objects.get().get_absolute_url(), club["Ben"]).enter((30, 0))
    for total in (40, 50):
        pad.change(1, total, 0)
    results = ResultsDriver(night)
    page = results.text("Org")
    assert "Ben changed the score pad" in page and "first undo the pad’s later changes" in page
    assert f"Before {first} 40 {second} 0 After {first} 50 {second} 0" in page
    earlier, later = results.changes()
    assert "changed since" in results.undo(earlier)
    results.correct(**{first: 7})
    assert "Undo that correction first" in results.undo(later) and season(club)[first] == (1, 7)
    for change in reversed(results.changes()):
        results.undo(change)
    assert pad.points == [(30, 0)] and season(club)[first] == (1, 30)
