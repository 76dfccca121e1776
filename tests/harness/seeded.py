"""`rummy`, with repeatable deals and quick password hashing."""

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


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "rummy_site.settings"

    import django
    from django.conf import settings

    django.setup()

    from games.engine import shuffle
    from games.services import seating
    from rummy_site.cli import main

    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    shuffle.secrets = seating.secrets = seeded_secrets(1)
    # A run started in the background inherits an order to ignore Ctrl+C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.exit(main())
