"""`python -m tests.releases.make` uses a real server as people would, and stores its site."""

import gzip
import json
import re
import sqlite3
import sys
import tempfile
import tomllib
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.harness.command import rummy
from tests.harness.play_by_hints import hint_for, play_deal
from tests.harness.server import ROOT, Server, wait_until
from tests.harness.visitor import PASSWORD, Visitor

ONE_DEAL, TWO_DEALS = ({"length": "deals", "deals": deals} for deals in (1, 2))
ROMME = {"packs": "two", "jokers": "three", "hand": "thirteen", "opening": "thirty"}
# Each kind of match is stored both finished and in play: its people, its bots and its form.
KINDS = {
    "rummy": (["Ann", "Bénédicte"], [], {"ace": "wrap"}),
    "jokers": (["Ann", "Gus"], ["hard"], ROMME),
    "rum500": (["Ann", "Dieter"], ["medium"], {"game": "rum500"}),
    "gin": (["Bénédicte", "Gus"], [], {"game": "gin", "knock": "oklahoma", "big_gin": "true"}),
    "canasta": (["Ann", "Bénédicte", "Dieter"], ["medium"], {"game": "canasta"}),
    "samba": (["Dieter", "Gus"], ["easy", "hard"], {"game": "samba", "canastas": "one"}),
    "hand_and_foot": (["Bénédicte", "Ann"], ["hard", "easy"], {"game": "hand_and_foot"}),
    "conquian": (["Dieter"], ["hard"], {"game": "conquian"}),
}
CHOICES = {
    "Bénédicte": ("es", {"largePrint": "true", "sortBy": "rank"}),
    "Dieter": ("de", {"fourColours": "true", "sound": "false"}),
}


def done(answer):
    assert answer.status_code < 400, answer.text
    return answer


def made(answer):
    return done(answer).headers["Location"]


def carelessly(person, code):
    """Without hints, so that a review has something to say."""
    return person.screen(code).next_move()


class Site:
    def __init__(self, url):
        self.people = {name: Visitor(url).sign_up(name) for name in ("Ann", "Eve", *CHOICES)}
        self.people["Gus"] = Visitor(url)
        self.once_a_guest = Visitor(url)
        made(self.once_a_guest.post("/tables/lesson/"))
        self.once_a_guest.sign_up("Tess")
        self.tables = {}
        for name, (language, settings) in CHOICES.items():
            done(self.people[name].post("/accounts/language/", language=language))
            done(self.people[name].post("/accounts/settings/", **settings))
        reminders = {"username": "Dieter", "email": "dieter@example.org", "wants_notices": "on"}
        made(self.people["Dieter"].post("/accounts/", **reminders))

    def seat(self, label, names, bots=(), **fields):
        host, *others = names
        code = self.people[host].new_table(seats=len(names) + len(bots), **fields)
        for name in others:
            made(self.people[name].post(f"/t/{code}/join/", name=name))
        for level in bots:
            done(self.people[host].post(f"/t/{code}/bots/", level=level))
        self.tables[label] = code, names
        return code

    def play(self, label, **options):
        code, names = self.tables[label]
        play_deal([self.people[name] for name in names], code, **options)

    def play_matches(self):
        ann, eve = self.people["Ann"], self.people["Eve"]
        for label, (names, bots, fields) in KINDS.items():
            self.seat(label, names, bots, **fields, **ONE_DEAL)
            self.play(label, choose=carelessly if label in ("rummy", "gin") else hint_for)
            self.seat(f"{label}-in-play", names, bots, **fields, **TWO_DEALS)
            if label == "rummy":
                self.play(f"{label}-in-play")
            self.play(f"{label}-in-play", moves=5)

        rated = self.seat("rated", ["Ann", "Eve"], name="Ann’s ♥ table", rated="on", **ONE_DEAL)
        self.play("rated", choose=carelessly)
        done(ann.post(f"/t/{rated}/chat/", text="Good game ♥"))
        done(ann.post(f"/t/{rated}/chat/", text="Nice!", quick=""))
        for label in (*KINDS, "rated"):
            done(ann.post(f"/t/{self.tables[label][0]}/review/"))
        made(eve.post("/accounts/delete/", password=PASSWORD))
        self.tables["rated"] = rated, ["Ann"]
        del self.people["Eve"]

        self.seat("slow", ["Dieter", "Ann"], game="gin", clock=86400, **TWO_DEALS)
        self.play("slow", moves=3)
        made(ann.post("/tables/lesson/", game="canasta"))

        paused = self.seat("paused", ["Ann", "Gus"], clock=120, takebacks="free", **TWO_DEALS)
        self.play("paused", moves=2)
        version = ann.screen(paused).version
        [mover] = [
            each for each in (ann, self.people["Gus"]) if each.screen(paused).phase == "watch"
        ]
        done(mover.post(f"/t/{paused}/takeback/", version=version))
        done(ann.post(f"/t/{paused}/pause/"))

    def keep_score(self):
        """Leaves one pad finished, and returns one that is not."""
        ann, names = self.people["Ann"], {"player1": "Ann", "player2": "Zoë"}
        for game, points in (("gin", ("110", "")), ("canasta", ("1.250", "−40"))):
            pad = made(ann.post("/pads/new/", game=game, **names))
            made(ann.post(f"{pad}deals/new/", key=1, points1=points[0], points2=points[1]))
        return pad

    def invite_and_block(self):
        tess = self.once_a_guest
        made(tess.post("/players/ann/challenge/"))
        made(tess.post("/players/dieter/block/"))
        made(tess.post("/tables/find/", game="gin"))

    def found_club(self):
        ann, gus = self.people["Ann"], self.people["Gus"]
        first = made(ann.post("/clubs/new/", name="Donnerstag ♣"))
        for name in ("Bénédicte", "Dieter", "Gus"):
            made(self.people[name].post(f"{first}join/", name=name))
        self.club = made(ann.post(f"{first}renew/"))

        waiting = made(ann.post(f"{self.club}tables/new/", seats=4))
        made(gus.post(f"{waiting}join/", name="Gus"))
        made(gus.post(f"{waiting}leave/"))
        member = re.search(r"members/(\d+)/remove/", ann.get(f"{self.club}members/").text)[1]
        made(ann.post(f"{self.club}invite/", table=waiting.split("/")[2], member=member))
        starts = f"{datetime.now(UTC) + timedelta(days=7):%Y-%m-%dT19:30}"
        weekly = {"starts": starts, "repeat": "weekly", "zone": "Europe/Berlin"}
        self.repeating_night = made(
            ann.post(f"{self.club}nights/new/", name="Every week", **weekly)
        )

    def prepare_night(self):
        """Leaves a night with a member who has no device, their link, a pair and real cards."""
        starts = f"{datetime.now(UTC) + timedelta(days=9):%Y-%m-%dT19:30}"
        ann, night = self.people["Ann"], self.plan_night(game="canasta", seats=4, starts=starts)
        made(ann.post(f"{night}door/add/", name="Zoë"))
        *_, other, named = re.findall(r'id="here-(\d+)"', ann.get(f"{night}door/").text)
        done(ann.post(f"{self.club}members/{named}/link/"))
        made(ann.post(f"{night}seating/partners/", one=named, other=other))
        made(ann.post(f"{night}seating/cards/", round=1, table="all", real="yes"))

    def play_with_real_cards(self):
        ann, night = self.people["Ann"], self.plan_night(seats=6, rounds=1, **ONE_DEAL)
        made(ann.post(f"{night}seating/cards/", round=1, table="all", real="yes"))
        made(ann.post(f"{night}start/"))
        pad = re.search(r'(/pad/\w+/)"\s+data-my-table', ann.get(night).text)[1]
        points = {f"points{seat + 1}": 10 * seat for seat in range(len(self.people))}
        made(ann.post(f"{pad}deals/new/", key=1, **points))

    def plan_night(self, **fields):
        night = made(self.people["Ann"].post(f"{self.club}nights/new/", clock=120, **fields))
        for person in self.people.values():
            made(person.post(f"{night}join/"))
        return night

    def start_round(self, night, label, **options):
        made(self.people["Ann"].post(f"{night}start/"))
        seated = {}
        for name, person in self.people.items():
            code = re.search(r'/t/(\w+)/"\s+data-my-table', person.get(night).text)[1]
            seated.setdefault(code, []).append(name)
        for number, table in enumerate(seated.items(), 1):
            self.tables[f"{label}-{number}"] = table
            self.play(f"{label}-{number}", **options)

    def describe(self, code, names):
        screens = {name: self.people[name].screen(code) for name in names}
        return {
            "code": code,
            "version": screens[names[0]].version,
            "seats": {name: [each.phase, sorted(each.hand)] for name, each in screens.items()},
        }


def filled_tables(database):
    listed = "SELECT name FROM sqlite_master WHERE type = 'table'"
    return {
        name: bool(database.execute(f"SELECT 1 FROM {name}").fetchall())
        for [name] in database.execute(listed).fetchall()
        if re.fullmatch(r"(accounts|clubs|games|pads)_[a-z]+", name)
    }


def marked_tables(database):
    """The codes of the tables whose review has a mark."""
    found = database.execute(
        "SELECT DISTINCT code FROM games_match, games_deal, json_each(review, '$.marks')"
        " WHERE match_id = games_match.id"
    )
    return [code for [code] in found]


def session_of(person):
    return {name: value for name, value in person.http.cookies.items() if name.startswith("rummy-")}


def store(server, folder):
    site = Site(server.url)
    site.play_matches()
    site.invite_and_block()
    pad = site.keep_score()
    site.found_club()
    site.play_with_real_cards()
    site.prepare_night()
    finished = site.plan_night(game="conquian", rounds=1, **ONE_DEAL)
    site.start_round(finished, "finished-night")
    made(site.people["Ann"].post(f"{finished}rounds/1/tables/1/void/", reason="A misdeal"))
    site.plan_night(starts=f"{datetime.now(UTC) + timedelta(minutes=30):%Y-%m-%dT%H:%M}")
    with closing(sqlite3.connect(server.data / "rummy.sqlite3")) as database:
        wait_until(lambda: all(filled_tables(database).values()), "a row of every kind", 60)
        reviews = marked_tables(database)
    assert reviews, "No review found a mistake. Make the site again."
    # Last, because its clocks run.
    running = site.plan_night(game="gin", rounds=2, **ONE_DEAL)
    site.start_round(running, "running-night", moves=3)

    ann = site.people["Ann"]
    downloads = [f"{finished}standings.csv", f"{site.club}seasons/1/standings.csv"]
    downloads += ["/history/results.csv", "/pads/pads.csv"]
    facts = {
        "stored_at": datetime.now(UTC).isoformat(),
        "cookies": {name: session_of(person) for name, person in site.people.items()},
        "reviews": reviews,
        "choices": CHOICES,
        "club": site.club,
        "running_night": running,
        "repeating_night": site.repeating_night,
        "pad": pad,
        "tables": {label: site.describe(*table) for label, table in site.tables.items()},
        "downloads": {path: ann.get(path).text for path in downloads},
    }
    backup = server.data / "backup.rummy"
    assert rummy("backup", "--data", server.data, backup).returncode == 0

    (folder / "records").mkdir(parents=True)
    (folder / "facts.json").write_text(json.dumps(facts, ensure_ascii=False) + "\n", "utf-8")
    for label, (code, _) in site.tables.items():
        record = done(ann.get(f"/t/{code}/record.json")).content
        (folder / "records" / f"{label}.json").write_bytes(record)
    (folder / "backup.rummy.gz").write_bytes(gzip.compress(backup.read_bytes()))
    with closing(sqlite3.connect(backup)) as database:
        database.execute("DROP TABLE rummy_backup")
        (folder / "site.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    folder = Path(__file__).with_name(version.rpartition(".")[0])
    if folder.exists():
        sys.exit(f"{folder} exists, and a stored site never changes.")
    command = (sys.executable, "-m", "rummy_site")
    settings = {"RUMMY_RATE_LIMITS": "off", "EMAIL_URL": "dummymail://"}
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch, "data"), command=command, **settings) as server,
    ):
        store(server, folder)


if __name__ == "__main__":
    main()
