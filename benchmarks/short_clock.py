"""`rummy`, with one more length of clock: so short that it runs out during the briefest load."""

import os
import sys

SECONDS = 1

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "rummy_site.settings"

    import django

    django.setup()

    from games.presenters.terms import CLOCKS
    from rummy_site.cli import main

    CLOCKS[SECONDS] = "1 second"
    sys.exit(main())
