"""Runs the seed named, with the arguments given, on the environment's site."""

import json
import logging
import os
import sys
from collections.abc import Callable

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "rummy_site.settings"
    django.setup()
    logging.disable(logging.INFO)

    from benchmarks.seeding.career import store_career
    from benchmarks.seeding.clubs import store_night, store_nights
    from benchmarks.seeding.history import store_archive, store_history
    from benchmarks.seeding.live_tables import seat_bots, seat_players, seat_undealt
    from benchmarks.seeding.members import store_members

    name, *words = sys.argv[1:]
    seeds: dict[str, Callable[..., object]] = {
        "tables": seat_players,
        "undealt": seat_undealt,
        "bots": seat_bots,
        "history": store_history,
        "career": store_career,
        "archive": store_archive,
        "members": store_members,
        "night": store_night,
        "nights": store_nights,
    }
    print(json.dumps(seeds[name](*(int(word) if word.isdecimal() else word for word in words))))
