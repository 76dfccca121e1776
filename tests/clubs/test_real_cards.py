"""A night's table on real cards has a score pad in place of a match."""

import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from clubs.models import Amendment, ClubTable, Night, Standing
from clubs.selectors.nights import rounds_played
from games.models import Rating
from pads.models import Pad
from tests.harness.clubs import ClubDriver, news_address
from tests.harness.door import DoorDriver
from tests.harness.pads import PadDriver
from tests.harness.races import together
from tests.harness.results import ResultsDriver
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db


class RealCards:
    """Seats a round of Gin to 100, with table 1 on real cards. The organiser does not play."""

    def __init__(self, *names, **fields):
        names = names or ("Ann", "Ben")
        self.club = ClubDriver(*names, "Zoe")
        self.night = self.club.night(*names, **{"game": "gin", "length": "target"} | fields)
        self.seat_round()

    def seat_round(self):
        door = DoorDriver(self.night)
        door.cards(1)
        assert door.start().status_code == 302
        self.names = door.seated()[0][0]
        self.path = Pad.objects.latest("pk").get_absolute_url()

    def pad(self, name=None):
        return PadDriver(self.path, self.club[name or self.names[0]])

    def results(self):
        """Returns the night's points and margin by seat, which the season's must equal."""
        lines, season = self.night.standings(), Standing.objects.filter(played__gt=0)
        assert {s.member.name: s.margin for s in season} == {
            name: margin for name, (points, margin) in lines.items() if points or margin
        }
        return [lines.get(name, (0, 0)) for name in self.names]


def my_table(club, name):
    link = re.search(r'href="([^"]+)"\s+data-my-table', club[name].get(club.path).text)
    return link and link[1]


def test_its_players_and_an_organiser_enter_points_that_count_in_the_standings():
    table = RealCards()
    club, (first, second) = table.club, table.names
    assert my_table(club, first) == my_table(club, second) == table.path
    news = news_address(club["Zoe"], club.path)
    table.pad(first).enter((60, ""))
    assert "Real cards · Live · deal 2" in text_of(club["Zoe"].get(news).text)
    assert f"You trail {first} by 0 to 60" in club.text(second)
    assert table.night.post("Org", "start/").status_code == 409
    table.pad(second).enter(("", 15))
    assert table.pad("Zoe").send(1, 0).status_code == 403
    assert table.pad().by(Client()).send(1, 0).status_code == 403
    assert table.results() == [(0, 0), (0, 0)]

    table.pad("Org").enter((45, ""))
    assert table.results() == [(1, 90), (0, -90)]
    assert my_table(club, first) is None and "Round 1 is over" in club.text(first)
    assert table.path in club["Zoe"].get(f"{club.path}matches/").text
    assert f"{first} wins the match" in text_of(club[second].get("/history/").text)
    assert not Rating.objects.exists() and not Amendment.objects.exists()


def test_partners_and_the_lowest_total_are_scored_by_their_games_rules():
    table = RealCards("Ann", "Ben", "Cat", "Dan", game="canasta")
    table.pad().enter(("1.250", "5 100"))
    assert table.results() == [(0, -3850), (1, 3850)] * 2
    Night.objects.all().delete()
    Standing.objects.all().delete()
    table.night = table.club.night("Ann", "Ben", "Cat", game="rummy", seats=3)
    table.seat_round()
    table.pad().enter((30, "", 12))
    assert table.results() == [(0, -30), (1, 12), (0.5, -12)]


def test_a_slip_that_ended_the_match_is_mended_and_the_table_plays_on():
    table = RealCards()
    table.pad().enter((250, ""))
    table.pad().change(1, 25, "")
    assert table.results() == [(0, 0), (0, 0)]
    assert my_table(table.club, "Ann") == table.path
    [logged] = Amendment.objects.all()
    assert (logged.before["totals"], logged.after["totals"]) == ([250, 0], [25, 0])
    assert logged.made_by.name == table.names[0]


def test_the_next_round_seats_new_opponents_and_an_earlier_pad_stays_over():
    table = RealCards("Ann", "Ben", "Cat", "Dan")
    names, earlier = table.names, table.pad()
    earlier.enter((250, 10))
    [game] = table.night.games()
    game.score(100, 0)
    night = Night.objects.get()
    assert [len(seats) for seats in rounds_played(night)[0]] == [2, 2]
    asks = re.search(r'hx-get="([^"]+/my-table/[^"]*)"', earlier.client.get(earlier.path).text)[1]
    assert earlier.client.get(asks).status_code == 204

    table.seat_round()
    assert set(table.names) != set(names)
    for name in ("Ann", "Ben", "Cat", "Dan"):
        assert f'href="{my_table(table.club, name)}"' in table.club[name].get(asks).text
    earlier.change(1, 5, 10)
    assert [table.night.standings()[name] for name in names] == [(0, -5), (1, 5)]
    assert earlier.by(table.club["Org"]).post("carry-on/").status_code == 409
    assert not ClubTable.objects.filter(round=1, ended_at=None).exists()


def test_members_see_a_change_to_a_finished_pad_and_an_organiser_undoes_it():
    table = RealCards()
    results, pad = ResultsDriver(table.night), table.pad().enter((40, 0), (70, 5))
    pad.remove(1)
    assert f"{table.names[0]} changed the score pad" in results.text("Zoe")
    assert table.results() == [(0, 0), (0, 0)]
    results.undo(results.changes()[0])
    assert pad.points == [(40, 0), (70, 5)]
    assert table.results() == [(1, 105), (0, -105)]
    assert my_table(table.club, "Ann") is None


def test_a_correction_shuts_the_pad_and_shows_in_the_lists():
    table = RealCards()
    results, pad = ResultsDriver(table.night), table.pad().enter((110, 5))
    results.correct(**{table.names[1]: "120"})
    assert "Undo that correction first" in pad.change(1, 1, 2, was="110 5").text
    assert f"Corrected {table.names[0]} 110 {table.names[1]} 120" in table.night.text("Zoe")
    results.void(1, 1)
    assert "Real cards · Void" in table.night.text("Zoe") and "has voided" in pad.text()


def test_after_last_deal_the_next_points_end_it():
    table = RealCards()
    table.pad().enter((10, ""))
    assert table.pad().post("end/").status_code == 403
    table.night.post("Org", "last-deal/")
    assert "Last deal: the match ends" in table.pad().text()
    assert "waiting for its points" in table.club.text("Org")
    table.pad().enter(("", 14))
    assert table.results() == [(0, -4), (1, 4)]


def test_a_pad_that_is_ended_blank_scores_nothing_until_its_points_come():
    table = RealCards()
    table.night.post("Org", "end/")
    assert my_table(table.club, "Ann") == table.path
    table.pad("Org").post("end/")
    assert "The night is over" in table.club.text("Ann")
    assert table.results() == [(0, 0), (0, 0)]
    table.pad("Org").enter((70, 20))
    assert table.results() == [(1, 50), (0, -50)]


def test_once_the_night_is_over_only_an_organiser_changes_it():
    table = RealCards()
    table.pad().enter((100, 0))
    Night.objects.update(seated_at=F("seated_at") - timedelta(hours=7))
    assert "only an organiser" in table.pad().change(1, 200, 0, was="100 0").text
    table.pad("Org").change(1, 10, 30)
    assert table.results() == [(0, -20), (1, 20)]
    for path in ("edit/", "delete/"):
        assert table.pad("Org").post(path).status_code == 403


def test_it_shows_members_as_they_are_now_and_goes_with_its_club():
    table = RealCards(watchable="false")
    table.pad().enter((5, 0))
    assert Client().get(table.path).status_code == 403
    table.club.order("remove", "Ben")
    assert table.pad("Ben").send(1, 0).status_code == 403
    table.club.user("Ann").delete()
    text = table.pad("Zoe").text()
    assert "Deleted player" in text and "Ann" not in text
    table.club.row.delete()
    assert not Pad.objects.exists()


def test_a_follower_is_not_given_the_clubs_invitation():
    table = RealCards()
    assert table.club.row.code not in Client().get(table.path).text


@pytest.mark.django_db(transaction=True)
def test_three_who_enter_the_last_deal_at_once_score_it_once():
    table = RealCards()
    pads = [table.pad(name) for name in ("Ann", "Ben", "Org")]
    answers = together(*(lambda pad=pad: pad.send(120, "", key=1) for pad in pads))
    assert [answer.status_code for answer in answers] == [302] * 3
    assert table.results() == [(1, 120), (0, -120)]
