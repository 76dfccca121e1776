"""Short steps of play on a real server, for tests that are about something else."""

import itertools

from tests.harness.visitor import Visitor

_numbers = itertools.count(1)


def member(url):
    return Visitor(url).sign_up(f"Player {next(_numbers)}")


class Pair:
    """Two new members, with the first deal dealt."""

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
        """Who is on turn, and the fields of a move for them."""
        for person, screen in zip(self.people, self.screens(), strict=True):
            if screen.phase in ("draw", "discard"):
                return person, {"move": screen.next_move(), "version": screen.version}
        return None

    def step(self):
        """Makes a move by POST, and returns the version that it leads to."""
        person, move = self.next_move()
        assert person.post(f"{self.path}move/", **move).status_code == 200
        return move["version"] + 1
