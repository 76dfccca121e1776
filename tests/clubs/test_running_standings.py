"""After any run of play, changes and undoing, the standings equal a count from scratch.

The count is made from this test's own notes of what happened, with none of the site's scoring.
"""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

import pytest
from django.utils import timezone

from clubs.models import Amendment, ClubTable
from clubs.scoring import Result
from clubs.selectors import standings
from clubs.selectors.members import people_of
from clubs.selectors.results import table_of
from clubs.services import amendments, clubs, rounds, seating
from games.exceptions import Conflict
from games.models import Status
from pads.services import deals
from tests.harness.clubs import ClubDriver, ClubTableDriver
from tests.harness.races import refusals, together

NAMES = ("Ann", "Ben", "Cat", "Dev", "Eve")
# The seats at a table, whether the lowest total wins, and the usual target.
GAMES = {"gin": (2, False, 100), "rummy": (3, True, 100), "canasta": (4, False, 5000)}
Kind = Amendment.Kind


class NotNow(Exception):
    pass


@dataclass
class Change:
    pk: int
    kind: str
    about: object
    value: object = None


class Evening:
    """Does things at random, and keeps its own notes of them."""

    def __init__(self, seed):
        self.random, self.club, self.now = random.Random(seed), ClubDriver(*NAMES), timezone.now()
        self.org = self.club.member("Org")
        self.played, self.changes, self.undone = {}, [], set()
        self.night = None

    def tables(self, **filters):
        return list(ClubTable.objects.filter(**filters).select_related("night").order_by("pk"))

    def sides(self, table):
        size = table.pad.size if table.pad else table.match.size
        return table.night.terms.game.rulebook.sides(size)

    def points(self, table):
        return [self.random.choice([-20, 0, 35, 35, 140, 6000]) for _ in set(self.sides(table))]

    def asking(self, table):
        return {"by": self.org, "number": table.night.number, "now": self.now, "reason": ""}

    def note(self, kind, about, value=None):
        self.changes.append(Change(Amendment.objects.latest("pk").pk, kind, about, value))

    def seat(self):
        if self.tables(ended_at=None, void=False):
            raise NotNow
        if self.night is None or self.night.closed:
            if self.random.random() < 0.4:
                clubs.begin_season(by=self.org, name="Next")
            game = self.random.choice(sorted(GAMES))
            coming = self.random.sample(NAMES, 5 if game == "rummy" else 4)
            number = self.club.night(*coming, game=game, seats=GAMES[game][0], rounds=2).number
            self.night = self.org.club.nights.get(number=number)
        which = {"by": self.org, "number": self.night.number, "round_number": self.night.round + 1}
        seating.choose_all_cards(**which, is_real=self.random.random() < 0.7)
        rounds.start(**which, now=self.now)
        self.night.refresh_from_db()

    def any_table(self, **filters):
        return self.any_of(self.tables(**filters))

    def any_of(self, things):
        if not things:
            raise NotNow
        return self.random.choice(things)

    def finish(self):
        table = self.any_table(ended_at=None)
        self.played[table.pk] = points = self.points(table)
        if table.pad:
            self.write(table, points)
        else:
            ClubTableDriver(table.match.code).score(*points)

    def write(self, table, points):
        """Makes these the points of a pad's one deal, or with none takes that deal away."""
        pad = table.pad
        asking = {"code": pad.code, "user_id": self.org.user_id, "now": self.now}
        if not pad.lines:
            deals.add(**asking, key=pad.next_key, points=points)
        elif points:
            deals.change(**asking, key=pad.lines[0].key, was=pad.lines[0].version, points=points)
        else:
            deals.remove(**asking, key=pad.lines[0].key, was=pad.lines[0].version)

    def change_pad(self):
        table = self.any_table(pad__isnull=False, ended_at__isnull=False, correction__isnull=True)
        before = self.played.get(table.pk)
        after = None if self.random.random() < 0.3 else self.points(table)
        if after != before:
            self.write(table, after)
            self.played[table.pk] = after
            self.note(Kind.PAD_CHANGE, table.pk, before)

    def void_match(self):
        table = self.any_table()
        where = {"round_number": table.round, "table_number": table.number}
        if amendments.void_match(**self.asking(table), **where):
            self.note(Kind.VOID_MATCH, table.pk)

    def void_round(self):
        table = self.any_table()
        if amendments.void_round(**self.asking(table), round_number=table.round):
            self.note(Kind.VOID_ROUND, (table.night_id, table.round))

    def take_out(self):
        table = self.any_table()
        if amendments.take_out_of_season(**self.asking(table)):
            self.note(Kind.OUT_OF_SEASON, table.night_id)

    def correct(self):
        table = self.any_table(ended_at__isnull=False)
        points = self.points(table)
        if amendments.correct(
            **self.asking(table),
            round_number=table.round,
            table_number=table.number,
            result=Result(tuple(points[side] for side in self.sides(table))),
            seen=table_of(table.night, table.round, table.number).digest,
        ):
            self.note(Kind.CORRECTION, table.pk, points)

    def undo(self):
        change = self.any_of(self.changes)
        number = Amendment.objects.get(pk=change.pk).night.number
        try:
            amendments.undo(by=self.org, number=number, amendment_id=change.pk, now=self.now)
        except Conflict:
            assert change.kind == Kind.PAD_CHANGE
            raise NotNow from None
        self.changes.remove(change)
        self.undone.add(change.kind)
        if change.kind == Kind.PAD_CHANGE:
            self.played[change.about] = change.value

    def step(self):
        weights = {self.seat: 12, self.finish: 8, self.change_pad: 3, self.correct: 3, self.undo: 6}
        weights |= {self.void_match: 1, self.void_round: 1, self.take_out: 1}
        while True:
            with suppress(NotNow):
                return self.random.choices(list(weights), list(weights.values()))[0]()

    def standing(self, kind, about):
        return [each.value for each in self.changes if (each.kind, each.about) == (kind, about)]

    def count(self):
        """Returns each night's and each season's sums, by member."""
        counted = defaultdict(lambda: defaultdict(Counter))
        for table in self.tables():
            night = table.night
            points = [self.played.get(table.pk), *self.standing(Kind.CORRECTION, table.pk)][-1]
            voids = self.standing(Kind.VOID_MATCH, table.pk)
            if not points or voids + self.standing(Kind.VOID_ROUND, (night.pk, table.round)):
                continue
            is_out = self.standing(Kind.OUT_OF_SEASON, night.pk)
            seats = table.sittings.values_list("member", "position", "seat__position")
            for member_id, at_a_pad, on_a_screen in seats:
                side = self.sides(table)[on_a_screen if at_a_pad is None else at_a_pad]
                for whole in [night] if is_out else [night, night.season]:
                    counted[whole][member_id].update(score_of(side, points, *GAMES[night.game][1:]))
        return counted

    def check(self):
        club, counted = self.org.club, self.count()
        people = people_of(club, self.now)
        shown = {night: standings.of_night(night, people) for night in club.nights.all()}
        shown |= {season: standings.of_season(season, people) for season in club.seasons.all()}
        for whole, lines in shown.items():
            by_hand = {pk: tuple(map(float, sums.values())) for pk, sums in counted[whole].items()}
            assert {line.person.id: line[2:] for line in lines if line.played} == by_hand


def score_of(side, points, lowest_wins, target):
    merits = [-each if lowest_wins else each for each in points]
    mine = merits.pop(side)
    beaten = sum(Fraction((mine > theirs) + (mine >= theirs), 2) for theirs in merits)
    margin = mine - max(merits)
    return {
        "played": 1,
        "won": int(margin >= 0),
        "points": beaten / len(merits),
        "margin": margin,
        "percent": Fraction(100 * max(-target, min(margin, target)), target),
    }


@pytest.mark.django_db
@pytest.mark.parametrize(("seed", "steps"), [(1, 20), pytest.param(2, 100, marks=pytest.mark.slow)])
def test_they_equal_a_count_from_scratch_after_every_step(seed, steps):
    evening = Evening(seed)
    for _ in range(steps):
        evening.step()
        evening.check()
    assert evening.undone and any(evening.count().values())
    assert steps < 100 or evening.undone == set(Kind)


@pytest.mark.django_db(transaction=True)
def test_matches_that_end_as_organisers_change_the_night_lose_nothing():
    evening = Evening(0)
    night = evening.club.night(*NAMES[:4], game="gin")
    games, [first, second] = night.start(), evening.tables()
    void = partial(amendments.void_match, **evening.asking(first), round_number=1, table_number=1)
    take_out = partial(amendments.take_out_of_season, **evening.asking(first))
    outcomes = together(void, void, take_out, *(partial(game.score, 30, 0) for game in games))
    assert not refusals(outcomes) and sorted(outcomes[:2]) == [False, True]
    assert all(game.table.status == Status.FINISHED for game in games)
    evening.played = {first.pk: [30, 0], second.pk: [30, 0]}
    logged = Amendment.objects.order_by("pk")
    evening.changes = [Change(one.pk, one.kind, one.table_id or one.night_id) for one in logged]
    evening.check()
    while evening.changes:
        evening.undo()
        evening.check()
    assert sum(line["played"] for line in evening.count()[first.night.season].values()) == 4
