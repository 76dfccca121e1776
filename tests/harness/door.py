"""Runs a night's door and its seating through their pages, as an organiser does."""

import html
import re
from typing import NamedTuple


class Preview(NamedTuple):
    tables: list[list[str]]  # People's names, in seat order.
    real: list[int]
    seats: dict[str, tuple[int, int]]  # Each one's member id and seat.
    digest: str
    round: int

    def table_of(self, name):
        return next(number for number, table in enumerate(self.tables, 1) if name in table)


class DoorDriver:
    def __init__(self, night, who="Org"):
        self.night, self.club, self.who = night, night.club, who

    def post(self, path, **fields):
        return self.night.post(self.who, path, **fields)

    def do(self, path, **fields):
        answer = self.post(path, **fields)
        assert answer.status_code == 302, answer.text

    def page(self, path):
        answer = self.club[self.who].get(self.club.path + self.night.path + path)
        assert answer.status_code == 200
        return answer.text

    def ids(self):
        rows = re.findall(r'data-name="(.*?)" hx-vals=\'{"member": (\d+)}', self.page("door/"))
        return {html.unescape(name): int(pk) for name, pk in rows}

    def ticked(self):
        page = self.page("door/")
        return [
            name
            for name, pk in self.ids().items()
            if re.search(rf'id="here-{pk}"[^>]* checked', page)
        ]

    def tick(self, *names, here="on"):
        ids = self.ids()
        for name in names:
            self.do("door/tick/", member=ids[name], here=here)

    def add(self, *names):
        for name in names:
            self.do("door/add/", name=name)

    def preview(self):
        page, seats, tables = self.page("seating/"), {}, []
        sitter = r'data-member="(\d+)"\s+data-seat="(\d+)"[^>]*>\s*<bdi>(.*?)</bdi>'
        for part in page.split('aria-labelledby="table-')[1:]:
            here = {html.unescape(n): (int(pk), int(at)) for pk, at, n in re.findall(sitter, part)}
            tables.append(sorted(here, key=lambda name: here[name][1]))
            seats |= here
        real = [int(number) for number in re.findall(r'id="real-(\d+)"[^>]* checked', page)]
        digest = re.search(r'name="seating"\s+value="(\w+)"', page)[1]
        return Preview(tables, real, seats, digest, int(re.search(r'data-round="(\d+)', page)[1]))

    def swap(self, one, other, seen=None):
        seen = seen or self.preview()
        keys = ("one", "one_seat", "other", "other_seat")
        fields = dict(zip(keys, seen.seats[one] + seen.seats[other], strict=True))
        return self.post("seating/swap/", round=seen.round, **fields)

    def cards(self, table, real="on"):
        return self.post("seating/cards/", round=self.preview().round, table=table, real=real)

    def pair(self, one, other, **more):
        ids = self.ids()
        return self.post("seating/partners/", one=ids[one], other=ids[other], **more)

    def start(self, seen=None):
        seen = seen or self.preview()
        return self.post("start/", round=seen.round, seating=seen.digest)

    def seated(self):
        """Returns the latest round's tables, and the numbers of those with real cards."""
        night = self.club.row.nights.get(number=self.night.number)
        tables = night.tables.filter(round=night.round).order_by("number")
        in_order = (table.sittings.order_by("seat__position", "position") for table in tables)
        return (
            [[each.member.name for each in sittings] for sittings in in_order],
            [table.number for table in tables if table.pad_id],
        )
