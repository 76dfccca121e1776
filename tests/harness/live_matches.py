"""Short steps of play on a real server, for tests that are about something else."""

import itertools
import re

from tests.harness.server import wait_until
from tests.harness.visitor import Visitor

_numbers = itertools.count(1)


def member(url):
    return Visitor(url).sign_up(f"Player {next(_numbers)}")


class LiveMatch:
    """A match between two new accounts, with the first deal dealt."""

    def __init__(self, first_url, second_url=None, **terms):
        self.people = [member(first_url), member(second_url or first_url)]
        self.code = self.people[0].new_table(seats=2, **terms)
        self.path = f"/t/{self.code}/"
        self.people[1].post(f"{self.path}join/")
        for person in self.people:
            person.post(f"{self.path}ready/")

    def go_to(self, url):
        for person in self.people:
            person.url = url

    def screens(self):
        return [person.screen(self.code) for person in self.people]

    def next_move(self):
        """Returns who is on turn, and the fields of a move for them."""
        for person, screen in zip(self.people, self.screens(), strict=True):
            if screen.phase in ("draw", "discard"):
                return person, {"move": screen.next_move(), "version": screen.version}
        return None

    def step(self):
        """Makes a move by POST, and returns the version that it leads to."""
        person, move = self.next_move()
        assert person.post(f"{self.path}move/", **move).status_code == 200
        return move["version"] + 1


class LiveNight:
    """A new club's organiser and a guest, seated for the first round of its night."""

    def __init__(self, first_url, second_url=None):
        self.people = organiser, guest = member(first_url), Visitor(second_url or first_url)
        self.club = organiser.post("/clubs/new/", name="Клуб ♣").headers["Location"]
        guest.post(f"{self.club}join/", name="Gus")
        night = organiser.post(f"{self.club}nights/new/", seats=2, length="target", target=1000)
        self.path = night.headers["Location"]
        for person in self.people:
            person.post(f"{self.path}join/")
        organiser.post(f"{self.path}start/")

    def go_to(self, url):
        for person in self.people:
            person.url = url

    def tables(self):
        """Returns the code of each person's table in the round being played."""
        pages = (person.get(self.path).raise_for_status().text for person in self.people)
        return [re.findall(r'/t/(\w+)/"\s+data-my-table', page) for page in pages]

    def finish_round(self):
        """Both walk out, so that bots play the one deal that there is. Returns the standings."""
        [[code], _] = self.tables()
        self.people[0].post(f"{self.path}last-deal/")
        for person in self.people:
            person.post(f"/t/{code}/leave/")
            person.post(f"{self.path}join/")
        wait_until(lambda: self.standings().count(",1,0") == 2, "the round to end", 120)
        return self.standings()

    def standings(self):
        return self.people[1].get(f"{self.path}standings.csv").raise_for_status().text
