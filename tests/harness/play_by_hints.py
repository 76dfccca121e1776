"""Plays any game on a real server, by taking its hints."""

import itertools


def hint_for(person, code):
    return person.post(f"/t/{code}/hint/").raise_for_status().json()["move"]


def play_deal(people, code, *, moves=None, choose=hint_for):
    """Plays to the deal's end, or until the people have made `moves` and one is on turn."""
    seats = {person.screen(code).data("me"): person for person in people}
    for person in people:
        person.post(f"/t/{code}/ready/").raise_for_status()
    with people[0].socket(code) as table:
        version = 0
        for made in itertools.count():
            screen = table.until(
                lambda screen, seen=version: (
                    screen.version > seen and screen.data("turn") in (*seats, "")
                )
            )
            person, version = seats.get(screen.data("turn")), screen.version
            if person is None or made == moves:
                return
            move = choose(person, code)
            person.post(f"/t/{code}/move/", move=move, version=version).raise_for_status()
