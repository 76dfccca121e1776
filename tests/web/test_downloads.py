"""A player's records and results, taken away."""

import csv
import io
import zipfile

import pytest
from django.db import OperationalError

from games.engine.options import Length
from games.engine.verdict import verify
from games.models import Seat
from games.views import history
from tests.harness.records import read, read_record
from tests.harness.tables import TableDriver, client_for, person

pytestmark = pytest.mark.django_db(transaction=True)

ONE_DEAL = Length(deals=1)


def won_by(winner, loser, **terms):
    return TableDriver(users=[person(winner), person(loser)], length=ONE_DEAL, **terms).win_deal()


def test_all_my_records_download_and_verify():
    played = [TableDriver(people, length=ONE_DEAL).play_match().table for people in (2, 3)]
    TableDriver().deal()
    won_by("Ben", "Cat")
    packed = read(client_for(person("Ann")).get("/history/records.zip"))
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        results = [verify(read_record(archive.read(name))) for name in archive.namelist()]
    assert [result.totals for result in results] == [table.totals for table in reversed(played)]


def test_a_name_that_looks_like_a_formula_stays_text():
    game = won_by("Ann", '=SUM(1,"é")', name="@cmd")
    text = read(game.client(0).get("/history/results.csv")).decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["table"], row["place"], row["total"], row["game"]) == ("'@cmd", "1", "0", "rummy")
    assert row["opponents"] == f'\'=SUM(1,"é") ({Seat.objects.get(place=2).total})'


def test_no_matches_make_an_empty_zip():
    packed = read(client_for(person("Ann")).get("/history/records.zip"))
    assert zipfile.ZipFile(io.BytesIO(packed)).namelist() == []


def test_a_download_that_fails_part_way_says_so(monkeypatch, caplog):
    client, whole_history = won_by("Ann", "Ben").client(0), history.whole_history

    def failing(*asked):
        yield from whole_history(*asked)
        raise OperationalError("The database has gone.")

    monkeypatch.setattr(history, "whole_history", failing)
    assert b"incomplete" in read(client.get("/history/results.csv")).splitlines()[-1]
    assert not zipfile.is_zipfile(io.BytesIO(read(client.get("/history/records.zip"))))
    assert "The database has gone." in caplog.text
