"""`tables COUNT DEALS_PLAYED`, `history DEALS` or `career MATCHES`, on the environment's site."""

import json
import os
import sys
from collections.abc import Callable

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "rummy_site.settings"
    django.setup()

    from benchmarks.seeding.career import store_career
    from benchmarks.seeding.history import store_history
    from benchmarks.seeding.live_tables import seat_players

    name, *numbers = sys.argv[1:]
    seeds: dict[str, Callable[..., object]] = {
        "tables": seat_players,
        "history": store_history,
        "career": store_career,
    }
    print(json.dumps(seeds[name](*map(int, numbers))))
