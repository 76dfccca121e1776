"""Runs `rummy` with repeatable deals, quick password hashing and patient bots."""

import gc
import os
import random
import signal
import sys
from types import SimpleNamespace


def seeded_secrets(seed):
    chance = random.Random(seed)
    return SimpleNamespace(
        token_hex=lambda size: chance.randbytes(size).hex(), randbelow=chance.randrange
    )


def think_patiently():
    """On a busy machine, the site's limits and low priority would leave its slow work undone."""
    from games.background import processes
    from rummy_site.storage import daily_backups

    for thinker in (processes.for_moves, processes.for_reviews):
        thinker.seconds, thinker.niceness = 600, 0
    daily_backups.NICENESS = 0


def prepare():
    gc.set_threshold(50_000)  # Loading makes little garbage.
    os.environ["DJANGO_SETTINGS_MODULE"] = "rummy_site.settings"

    import django
    from django.conf import settings

    django.setup()

    from games.engine import shuffle
    from games.services import seating

    # The site's own still check the passwords that earlier releases stored.
    quick = "django.contrib.auth.hashers.MD5PasswordHasher"
    settings.PASSWORD_HASHERS = [quick, *settings.PASSWORD_HASHERS]
    shuffle.secrets = seating.secrets = seeded_secrets(1)
    think_patiently()
    # A run started in the background inherits an order to ignore Ctrl+C.
    signal.signal(signal.SIGINT, signal.default_int_handler)


if __name__ == "__main__":
    from rummy_site.cli import main

    prepare()
    sys.exit(main())
