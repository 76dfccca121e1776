"""A player's records and results, taken away."""

import csv
import io
import zipfile

import pytest

from games.models import Seat
from games.rules.options import Length
from games.rules.record_reader import read_record
from games.rules.verdict import verify
from tests.cast import Game, client_for, person

pytestmark = pytest.mark.django_db

ONE_DEAL = Length(deals=1)


def won_by(winner, loser, **terms):
    return Game(users=[person(winner), person(loser)], length=ONE_DEAL, **terms).win_deal()


def test_all_my_records_download_and_verify():
    played = [Game(people, length=ONE_DEAL).play_match().table for people in (2, 3)]
    Game().deal()
    won_by("Ben", "Cat")
    packed = client_for(person("Ann")).get("/history/records.zip").content
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        results = [verify(read_record(archive.read(name))) for name in archive.namelist()]
    assert [result.totals for result in results] == [table.totals for table in reversed(played)]


def test_a_name_that_looks_like_a_formula_stays_text():
    game = won_by("Ann", '=SUM(1,"é")', name="@cmd")
    text = game.client(0).get("/history/results.csv").content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["table"], row["place"], row["total"]) == ("'@cmd", "1", "0")
    assert row["opponents"] == f'\'=SUM(1,"é") ({Seat.objects.get(place=2).total})'
