"""Each folder here is a site that `make.py` stored. Every later release must open it."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from clubs.limits import DATES_AHEAD
from games.engine.review import Review
from games.engine.verdict import verify
from games.family import GAMES
from tests.harness.command import rummy
from tests.harness.play_by_hints import play_deal
from tests.harness.records import read_record, with_every_rule
from tests.harness.server import Server, wait_until
from tests.harness.visitor import Visitor, text_of

HERE = Path(__file__).parent
# Longer than any clock or clearing up, and shorter than a log-in lasts.
STOPPED_FOR = timedelta(days=40)
RELEASES = [
    pytest.param(path.parent.name, marks=() if path.parent.name == "2.0" else pytest.mark.slow)
    for path in sorted(HERE.glob("*/facts.json"))
]
MOMENT = re.compile(r"\d{4}-\d\d-\d\d [\d:]{8}")


def tables_of(database):
    listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    return {
        table: {name: kind for _, name, kind, *_ in database.execute(f"PRAGMA table_info({table})")}
        for [table] in database.execute(listed).fetchall()
    }


def check_every_row_is_kept(dump, data, *, rewritten=()):
    """In each column that both schemas have."""
    with (
        closing(sqlite3.connect(":memory:")) as stored,
        closing(sqlite3.connect(data / "rummy.sqlite3")) as migrated,
    ):
        stored.executescript(dump.read_text(encoding="utf-8"))
        now = tables_of(migrated)
        for table, columns in tables_of(stored).items():
            kept = [name for name in columns if name in now[table] and name not in rewritten]
            rows = f"SELECT {', '.join(f'[{name}]' for name in kept)} FROM {table}"
            assert set(stored.execute(rows)) <= set(migrated.execute(rows)), table


def backdate(data, stored_at):
    """So that the site has been stopped for the same time, whatever today's date."""
    shift = datetime.now(UTC) - STOPPED_FOR - datetime.fromisoformat(stored_at)
    with closing(sqlite3.connect(data / "rummy.sqlite3")) as database, database:
        for table, columns in tables_of(database).items():
            for name in (name for name, kind in columns.items() if kind == "datetime"):
                moved = f"UPDATE {table} SET {name} = datetime({name}, ?)"
                database.execute(moved, [f"{shift.total_seconds():+.0f} seconds"])


class Stored:
    def __init__(self, folder, url):
        self.folder = folder
        self.facts = json.loads((folder / "facts.json").read_bytes())
        self.tables = self.facts["tables"]
        self.people = {name: Visitor(url) for name in self.facts["cookies"]}
        for name, cookies in self.facts["cookies"].items():
            for cookie, value in cookies.items():
                self.people[name].http.cookies.set(cookie, value, "127.0.0.1")

    def at(self, label):
        return [self.people[name] for name in self.tables[label]["seats"]]

    def record(self, label):
        return (self.folder / "records" / f"{label}.json").read_bytes()

    def exported(self, label):
        path = f"/t/{self.tables[label]['code']}/record.json"
        return self.at(label)[0].get(path).raise_for_status().content

    def check_tables_are_as_they_were_left(self):
        for label, table in self.tables.items():
            for name, seat in table["seats"].items():
                screen = self.people[name].screen(table["code"])
                assert [screen.phase, sorted(screen.hand)] == seat, label
                assert screen.version == table["version"], label

    def play_on(self, label):
        play_deal(self.at(label), self.tables[label]["code"])
        before, after = (read_record(each(label)) for each in (self.record, self.exported))
        assert after.deals[:-1] == before.deals, label
        assert len(verify(after).outcomes) == len(before.deals) + 1, label

    def check_the_night_goes_on(self):
        night, organiser = self.facts["running_night"], self.people["Ann"]
        for label in self.tables:
            if label.startswith("running-night"):
                self.play_on(label)
        lines = organiser.get(f"{night}standings.csv").text.splitlines()[1:]
        assert [line.split(",")[-2] for line in lines] == ["1"] * len(self.people)
        assert organiser.post(f"{night}start/").status_code == 302
        for person in self.people.values():
            assert "data-my-table" in person.get(night).text

    def check_records_and_pages(self):
        for label, table in self.tables.items():
            verify(read_record(self.record(label)))
            stored, exported = (json.loads(each(label)) for each in (self.record, self.exported))
            assert exported.items() >= with_every_rule(stored).items(), label
            path = f"/t/{table['code']}/"
            for page in (path, f"{path}replay/"):
                assert self.at(label)[0].get(page).status_code == 200, (label, page)
        ann, club = self.people["Ann"], self.facts["club"]
        for path in ("/", "/history/", "/leaderboard/", club, f"{club}season/", f"{club}matches/"):
            assert ann.get(path).status_code == 200, path
        for key in GAMES:
            assert ann.get(f"/players/dieter/?game={key}").status_code == 200, key
        for path, text in self.facts["downloads"].items():
            now, then = (MOMENT.sub("", each).splitlines() for each in (ann.get(path).text, text))
            # A later release may add columns at the end.
            for line, stored in zip(now, then, strict=True):
                assert f"{line},".startswith(f"{stored},"), path

    def check_play_again(self):
        ann, path = self.people["Ann"], f"/t/{self.tables['jokers']['code']}/"
        assert "Play again with Gus" in text_of(ann.get("/").text)
        assert "Your tally: 1 match together" in text_of(ann.get(path).text)
        [table] = {each.post(f"{path}again/").headers["Location"] for each in self.at("jokers")}
        assert ann.screen(table.split("/")[2]).phase == "between"

    def check_reviews(self, data):
        """Those that an upgrade cleared are made again."""
        ann = self.people["Ann"]
        for code in self.facts["reviews"]:
            while (status := ann.post(f"/t/{code}/review/").status_code) == 202:
                pass
            assert (status, ann.get(f"/t/{code}/replay/").status_code) == (204, 200)
        with closing(sqlite3.connect(data / "rummy.sqlite3")) as database:
            stored = database.execute("SELECT review FROM games_deal WHERE review IS NOT NULL")
            assert any(Review.from_json(json.loads(review)).marks for [review] in stored.fetchall())

    def check_the_break_ends(self):
        ann, code = self.people["Ann"], self.tables["paused"]["code"]
        assert ann.screen(code).data("paused")
        ann.post(f"/t/{code}/resume/").raise_for_status()
        self.play_on("paused")

    def check_the_pad_goes_on(self):
        ann, pad = self.people["Ann"], self.facts["pad"]
        assert ann.post(f"{pad}deals/new/", key=2, points1=4000, points2=0).status_code == 302
        assert "Ann wins the match" in text_of(ann.get(pad).text)

    def check_the_night_repeats(self, data):
        """Those of its dates that passed while the site was stopped are made up for."""
        assert "Every week, on" in self.people["Ann"].get(self.facts["repeating_night"]).text
        ahead = "SELECT count(*) FROM clubs_night WHERE series_id AND starts_at > datetime()"
        with closing(sqlite3.connect(data / "rummy.sqlite3")) as database:
            wait_until(lambda: database.execute(ahead).fetchone()[0] >= DATES_AHEAD - 1, "dates")

    def check_choices(self):
        for name, (language, settings) in self.facts["choices"].items():
            page = self.people[name].get("/", headers={"Accept-Language": "en"}).text
            assert f'<html lang="{language}"' in page
            kept = json.loads(re.search(r'id="account-settings".*?>(.*?)<', page)[1])
            assert {setting: str(value).lower() for setting, value in kept.items()} == settings


@pytest.mark.parametrize("release", RELEASES)
def test_it_opens_whole_and_plays_on(tmp_path, release):
    folder, data, backup = HERE / release, tmp_path / "data", tmp_path / "backup.rummy"
    backup.write_bytes(gzip.decompress((folder / "backup.rummy.gz").read_bytes()))
    assert rummy("restore", "--data", data, backup).returncode == 0
    assert rummy("migrate", "--data", data).returncode == 0
    # test_ties_and_leavers.py and test_merged_guests.py check what becomes of these.
    check_every_row_is_kept(
        folder / "site.sql", data, rewritten=["matches_won", "counts", "name_key", "review"]
    )

    backdate(data, json.loads((folder / "facts.json").read_bytes())["stored_at"])
    with Server(data, RUMMY_RATE_LIMITS="off") as server:
        site = Stored(folder, server.url)
        site.check_tables_are_as_they_were_left()
        site.check_records_and_pages()
        site.check_the_night_goes_on()
        site.check_reviews(data)
        site.check_choices()
        site.check_play_again()
        if release != "2.0":
            site.check_the_break_ends()
            site.check_the_pad_goes_on()
            site.check_the_night_repeats(data)
        for label in site.tables:
            if label.endswith("-in-play") or label == "slow":
                site.play_on(label)
        Visitor(server.url).log_in("bénédicte")
    assert "Traceback" not in server.log, server.log


@pytest.mark.slow
def test_every_row_of_1_0_is_kept(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rummy.sqlite3")) as database:
        database.executescript((HERE / "1.0.sql").read_text(encoding="utf-8"))
    assert rummy("migrate", "--data", tmp_path).returncode == 0
    check_every_row_is_kept(HERE / "1.0.sql", tmp_path, rewritten=["review"])
    with closing(sqlite3.connect(tmp_path / "rummy.sqlite3")) as database:
        tally = "SELECT matches, user_id, wins FROM games_groupmember, games_playergroup AS g"
        assert sorted(database.execute(f"{tally} WHERE g.id = group_id")) == [(1, 1, 1), (1, 2, 0)]
