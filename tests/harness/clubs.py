"""Drives a club of test users through its public routes."""

import csv
import html
import io
import re
from collections import defaultdict
from fractions import Fraction

from django.test import Client
from django.utils import timezone

from accounts.models import User
from clubs.models import Club
from games.engine.verdict import verify
from games.models import Match, Seat
from tests.harness.records import read_record
from tests.harness.tables import TableDriver, client_for, person
from tests.harness.visitor import text_of

BROWSER = {"Accept": "text/html"}


class ClubDriver:
    """Drives a club whose organiser is named Org. Those named in `guests` have no account."""

    def __init__(self, *accounts, guests=(), **fields):
        self.clients = {"Org": client_for(person("Org"))}
        self.path = self["Org"].post("/clubs/new/", {"name": "Thursday Club", **fields}).url
        self.id = Club.objects.get(code=self.path.split("/")[2]).pk
        for name in accounts:
            self.add(name)
        for name in guests:
            self.add(name, client=Client())

    def __getitem__(self, name):
        return self.clients[name]

    @property
    def row(self):
        return Club.objects.get(pk=self.id)

    def add(self, name, client=None):
        self.clients[name] = client or client_for(person(name))
        assert self.post(name, "join/", name=name).status_code == 302

    def user(self, name):
        return User.objects.get(pk=self[name].get("/clubs/").wsgi_request.user.pk)

    def member(self, name):
        return self.row.members.get(user=self.user(name))

    def post(self, who, path, /, **fields):
        return self[who].post(self.path + path, fields)

    def order(self, action, name, **fields):
        return self.post("Org", f"members/{self.member(name).pk}/{action}/", **fields)

    def text(self, name, path=""):
        answer = self[name].get(self.path + path, follow=True)
        assert answer.status_code == 200, answer.text
        return text_of(answer.text)

    def night(self, *coming, **fields):
        answer = self.post("Org", "nights/new/", **{"length": "deals", "deals": 1, **fields})
        assert answer.status_code == 302, text_of(answer.text)
        night = NightDriver(self, answer.url.removeprefix(self.path))
        for name in coming:
            assert night.post(name, "join/").status_code == 302
        return night


class ClubTableDriver(TableDriver):
    """Drives a match that a club has already seated."""

    def __init__(self, code):
        self.code, self.path, self.now = code, f"/t/{code}/", timezone.now()
        self.users = [User.objects.filter(pk=each.user_id).first() for each in self.table.players]

    def deal(self):
        """Marks the players as having arrived, and deals."""
        Seat.objects.filter(match__code=self.code, seen_at=None).update(seen_at=self.now)
        return super().deal()

    def play_deal(self):
        """Plays the deal in one transaction, which is many times quicker than move by move."""
        return self.score()


class NightDriver:
    def __init__(self, club, path):
        self.club, self.path = club, path

    def post(self, who, path, /, **fields):
        return self.club.post(who, self.path + path, **fields)

    def text(self, name):
        return self.club.text(name, self.path)

    def start(self):
        answer = self.post("Org", "start/")
        assert answer.status_code == 302, answer.text
        return self.games()

    def matches(self):
        night = {"club_table__club": self.club.id, "club_table__night__number": self.number}
        return Match.objects.filter(**night).order_by("pk")

    @property
    def row(self):
        return self.club.row.nights.get(number=self.number)

    @property
    def number(self):
        return int(self.path.split("/")[1])

    def games(self):
        return [ClubTableDriver(match.code) for match in self.matches().filter(finished_at=None)]

    def game_of(self, name):
        page = self.club[name].get(self.club.path + self.path).text
        link = re.search(r'href="/t/(\w+)/"\s+data-my-table', page)
        return link and ClubTableDriver(link[1])

    def play_round(self):
        return [game.play_match() for game in self.start()]

    def standings(self):
        return standings_in(self.club["Org"].get(f"{self.club.path}{self.path}standings.csv").text)


def news_address(client, path):
    """Returns the address that the page at `path` polls."""
    return html.unescape(re.search(r'hx-get="([^"]+/news/[^"]*)"', client.get(path).text)[1])


def standings_in(text):
    """Reads each player's points and margin from a standings CSV, in its order."""
    rows = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    return {row["player"]: (float(row["points"]), int(row["margin"])) for row in rows}


def counted_from(records):
    """Works out points and margins from the records of matches that nobody left."""
    counted = defaultdict(lambda: [Fraction(), 0])
    for record in map(read_record, records):
        sign = -1 if record.rulebook.lowest_wins(record.rules) else 1
        sides = record.rulebook.sides(len(record.players))
        merits = dict(zip(sides, (sign * total for total in verify(record).totals), strict=True))
        ladder = sorted(merits.values())
        for player, side in zip(record.players, sides, strict=True):
            rungs = [rung for rung, merit in enumerate(ladder) if merit == merits[side]]
            best_other = max(merit for other, merit in merits.items() if other != side)
            counted[player.name][0] += Fraction(sum(rungs), len(rungs) * (len(ladder) - 1))
            counted[player.name][1] += merits[side] - best_other
    return {name: (round(float(points), 4), margin) for name, (points, margin) in counted.items()}
