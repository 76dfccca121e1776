"""`2.0-merged.sql` is a site on which release 2.0 took people for each other.

Guest Dee played a night beside Cleo, who then logged in on Dee's tablet. An account named Gus
joined guest Gus's club, and played him. Two accounts' names differ only in an apostrophe.
"""

import csv
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.server import Server
from tests.harness.visitor import PASSWORD, Visitor, text_of

pytestmark = pytest.mark.slow

CLUB = "/c/XKMZ3M72/"
TABLES = {
    "XWVHQD": ["Dee", "Cleo"],
    "88BGGY": ["Gus", "Org"],
    "M89RWR": ["Gus", "Cleo"],
    "RDWWPM": ["Cleo", "Org"],
    "KXPNFZ": ["Gus 2", "Gus"],
}


def test_it_opens_whole_with_the_names_that_it_showed(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rummy.sqlite3")) as database:
        database.executescript(Path(__file__).with_name("2.0-merged.sql").read_text("utf-8"))
    with Server(tmp_path, command=(sys.executable, "-m", "rummy_site")) as site:
        cleo = Visitor(site.url).log_in("Cleo")
        for page in ("", "members/", "season/", "matches/", "nights/1/"):
            assert cleo.get(CLUB + page).status_code == 200, page
        for page in ("results/", "rounds/1/", "rounds/1/print/", "hall/"):
            assert "Cleo" in cleo.get(f"{CLUB}nights/1/{page}").raise_for_status().text, page
        lines = csv.DictReader(cleo.get(f"{CLUB}nights/1/standings.csv").text.splitlines())
        results = {line["player"]: (line["played"], line["won"]) for line in lines}
        assert results == {"Gus 2": ("2", "2"), "Cleo": ("4", "2"), "Org": ("2", "0")}
        night = cleo.get("/t/M89RWR/").text
        assert "Round 2, table 1" in night and 'href="/clubs/nights/1/"' in night
        spanish = cleo.get("/history/", headers={"Accept-Language": "es"}).text
        assert "Ronda 2, mesa 1" in spanish and "Ronda 2, mesa 2" in spanish
        for code, names in TABLES.items():
            players = cleo.get(f"/t/{code}/record.json").json()["players"]
            assert [player["name"] for player in players] == names
            for page in ("", "replay/"):
                assert cleo.get(f"/t/{code}/{page}").status_code == 200
        assert "Gus’s do" in Visitor(site.url).log_in("Gus").get("/history/?opponent=gus's").text

        for name, password in (("O’Dea", PASSWORD), ("O'Dea", "another long phrase")):
            dea = Visitor(site.url)
            dea.post("/accounts/login/", username=name, password=password)
            assert name in text_of(dea.get("/").text)
    assert "Traceback" not in site.log, site.log
