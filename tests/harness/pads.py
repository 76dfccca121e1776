"""Drives a score pad through its public routes."""

import re

from django.test import Client

from pads.models import Pad
from tests.harness.visitor import text_of


def pad_fields(*names, **fields):
    return {f"player{number}": name for number, name in enumerate(names, 1)} | fields


def points_fields(*points):
    return {f"points{number}": typed for number, typed in enumerate(points, 1)}


class PadDriver:
    def __init__(self, path, client):
        self.path, self.client = path, client

    @classmethod
    def start(cls, *names, client=None, **fields):
        client = client or Client()
        answer = client.post("/pads/new/", pad_fields(*(names or ("Ann", "Ben")), **fields))
        assert answer.status_code == 302, text_of(answer.text)
        return cls(answer.url, client)

    def by(self, client):
        return PadDriver(self.path, client)

    @property
    def row(self):
        return Pad.objects.get(code=self.path.split("/")[2])

    @property
    def points(self):
        return [line.points for line in self.row.lines]

    def text(self):
        answer = self.client.get(self.path)
        assert answer.status_code == 200, answer.text
        return text_of(answer.text)

    def post(self, path, **fields):
        return self.client.post(self.path + path, fields)

    def hidden(self, path, name):
        """Returns what a form on that page would send in a hidden field."""
        page = self.client.get(self.path + path).text
        return re.search(rf'name="{name}"\s+value="([^"]*)"', page)[1]

    def send(self, *points, key=None):
        return self.post("deals/new/", key=key or self.row.next_key, **points_fields(*points))

    def enter(self, *deals):
        for points in deals:
            answer = self.send(*points)
            assert answer.status_code == 302, text_of(answer.text)
        return self

    def change(self, key, *points, was=None):
        was = self.hidden(f"deals/{key}/", "was") if was is None else was
        return self.post(f"deals/{key}/", was=was, **points_fields(*points))

    def remove(self, key):
        return self.post(f"deals/{key}/remove/", was=self.hidden(f"deals/{key}/", "was"))
