"""A site stored by release 1.0. Every later release must open it, so its files never change."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from games.engine.verdict import verify
from tests.harness.records import read_record, with_every_rule
from tests.harness.server import Server
from tests.harness.visitor import Visitor

HERE = Path(__file__).parent
FINISHED, IN_PLAY = "Y2Y3V5", "9B782B"


def play_to_the_end(people, code):
    with people[0].socket(code) as first, people[1].socket(code) as second:
        while True:
            version = max(first.screen.version, second.screen.version)
            for socket in (first, second):
                socket.until(lambda screen, version=version: screen.version >= version)
            if first.screen.phase == "finished":
                return
            if first.screen.version == second.screen.version:
                for socket in (first, second):
                    if socket.screen.phase in ("draw", "discard"):
                        socket.send(socket.screen.next_move())
                first.until(lambda screen, version=first.screen.version: screen.version > version)


def test_it_opens_migrates_and_plays_on(tmp_path):
    data = tmp_path / "data"
    data.mkdir()
    with closing(sqlite3.connect(data / "rummy.sqlite3")) as database:
        database.executescript((HERE / "1.0.sql").read_text(encoding="utf-8"))
    stored_record = (HERE / "1.0-finished.json").read_bytes()
    assert verify(read_record(stored_record)).winners == (0,)

    with Server(data) as site:
        ann = Visitor(site.url).log_in("Ann")
        exported = ann.get(f"/t/{FINISHED}/record.json").json()
        assert exported.items() >= with_every_rule(json.loads(stored_record)).items()
        assert FINISHED in Visitor(site.url).log_in("bénédicte").get("/history/").text
        assert "Good game ♥" in ann.get(f"/t/{FINISHED}/").text
        assert "Rating 1566" in ann.get("/players/ann/").text
        assert [ann.post(f"/t/{FINISHED}/review/").status_code for _ in range(2)] == [202, 204]
        assert "Reviewing" not in ann.get(f"/t/{FINISHED}/replay/?deal=2").text

        screen = ann.screen(IN_PLAY)
        assert (screen.phase, screen.version) == ("discard", 105)
        assert sorted(screen.hand) == ["2C", "4C", "AC", "TC", "TD"]
        guests_seat = screen.regions["people"].split('id="link-')[1].split('"')[0]
        link = ann.post(f"/t/{IN_PLAY}/seats/{guests_seat}/link/").text.split('value="')[1]
        guest = Visitor(site.url)
        guest.post(link.split('"')[0].removeprefix(site.url))
        play_to_the_end([ann, guest], IN_PLAY)
        assert verify(read_record(ann.get(f"/t/{IN_PLAY}/record.json").content)).winners
