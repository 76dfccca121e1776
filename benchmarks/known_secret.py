"""`rummy`, with one secret for every deal. Whoever knows the shares can deal the same cards."""

import os
import sys

SECRET = "0" * 64

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "rummy_site.settings"

    import django

    django.setup()

    from games.services import dealing
    from rummy_site.cli import main

    vars(dealing)["new_secret"] = lambda: SECRET
    sys.exit(main())
