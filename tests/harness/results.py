"""Drives the pages on which an organiser changes a night's results."""

import re

from django.utils import timezone

from clubs.models import Amendment
from clubs.services import door
from pads.models import Pad
from pads.services import deals
from tests.harness.visitor import text_of


def win(game, name, total, other=0):
    game.score(*(total if each == name else other for each in game.table.names))


class ResultsDriver:
    def __init__(self, night, organiser="Org"):
        self.night, self.club, self.organiser = night, night.club, organiser

    def post(self, path, **fields):
        """Returns the text of the page that it leads to."""
        address = f"{self.club.path}{self.night.path}{path}"
        return text_of(self.club[self.organiser].post(address, fields, follow=True).text)

    def text(self, name, path="results/"):
        return self.club.text(name, self.night.path + path)

    def void(self, round_number, table=None, **fields):
        where = f"tables/{table}/" if table else ""
        return self.post(f"rounds/{round_number}/{where}void/", **fields)

    def take_out(self):
        return self.post("take-out/")

    def form(self, round_number=1, table=1):
        """Opens the form that corrects a table, and returns it as it comes filled in."""
        path = f"{self.night.path}rounds/{round_number}/tables/{table}/correct/"
        return CorrectionDriver(self, path, self.club[self.organiser].get(self.club.path + path))

    def correct(self, round_number=1, table=1, **totals):
        return self.form(round_number, table).save(**totals)

    def changes(self):
        logged = Amendment.objects.filter(night__club=self.club.id, night__number=self.night.number)
        return list(logged.order_by("pk"))

    def undo(self, change):
        return self.post(f"changes/{change.pk}/undo/")


class CorrectionDriver:
    def __init__(self, results, path, answer):
        self.client, self.path = results.club[results.organiser], results.club.path + path
        self.read(answer)

    def read(self, answer):
        self.text, self.form = text_of(answer.text), answer.context and answer.context.get("form")
        if self.form:
            self.fields = {
                each.name: each.value() for each in self.form if each.value() is not None
            }
            self.fields["seen"] = re.search(r'name="seen"\s+value="(\w+)"', answer.text)[1]

    def save(self, reason="", parts=(), **totals):
        """Each total is given by the name of anyone on that side, and so is each of `parts`."""
        for name, total in totals.items():
            [field] = (each for each in self.form.totals if name in each.label)
            self.fields[field.name] = total
        for name, part in dict(parts).items():
            [field] = (each for each in self.form.parts if each.label == name)
            self.fields[field.name] = part
        self.read(self.client.post(self.path, self.fields | {"reason": reason}, follow=True))
        return self.text


def night_on_real_cards(club, names, **fields):
    """Plans a night for members who have no device, and have all been ticked in."""
    night = club.night(**fields)
    by, now = club.member("Org"), timezone.now()
    for name in names:
        door.add_and_tick_in(by=by, number=night.number, name=name, now=now)
    return night


def finish_pads(club, points, keep_playing=0):
    """Enters one deal at each pad in play, but the last few. `points` gives each side's."""
    pads = list(Pad.objects.filter(club_table__club=club.id, finished_at=None).order_by("pk"))
    asking = {"user_id": club.user("Org").pk, "now": timezone.now()}
    for pad in pads[: len(pads) - keep_playing]:
        scored = [points() for _ in set(pad.sides)]
        deals.add(code=pad.code, key=pad.next_key, points=scored, **asking)
