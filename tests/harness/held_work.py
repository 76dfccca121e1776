"""Runs `rummy`, holding up slow work while a file named `hold` is in the data folder.

Whatever begins to wait adds its name to the file `held`.
"""

import itertools
import os
import runpy
import time
from pathlib import Path


def note(name):
    with (Path(os.environ["RUMMY_DATA"]) / "held").open("a") as held:
        held.write(f"{name}\n")


def hold(name):
    note(name)
    while (Path(os.environ["RUMMY_DATA"]) / "hold").exists():
        time.sleep(0.02)


def held_first(name, work):
    def held(*args, **kwargs):
        hold(name)
        return work(*args, **kwargs)

    return held


def instead(work, think):
    return lambda _, *args, **kwargs: think(work, *args, **kwargs)


def stuck(*work):
    """Takes the place of a job in a bots' process."""
    hold(f"thinker {os.getpid()}")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "rummy_site.settings"

    import django

    django.setup()

    from django.contrib.auth.hashers import MD5PasswordHasher

    from games.background import processes
    from games.views import history
    from tests.harness import held_work

    def endless_history(*asked, whole_history=history.whole_history):
        try:
            yield from itertools.cycle(whole_history(*asked))
        finally:
            note("end of download")

    MD5PasswordHasher.verify = held_first("password", MD5PasswordHasher.verify)
    history.history_page = held_first("page", history.history_page)
    history.whole_history = endless_history
    for thinker in (processes.for_moves, processes.for_reviews):
        thinker.run = instead(held_work.stuck, thinker.run)
    runpy.run_module("tests.harness.seeded", run_name="__main__")
