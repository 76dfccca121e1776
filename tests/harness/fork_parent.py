"""Loads the site once, and forks a seeded `rummy` for each command line that it is sent."""

import gc
import json
import os
import signal
import sys
from importlib import import_module

from tests.harness import seeded

_USED_BY_EVERY_SERVER = (
    "channels.auth",
    "daphne.http_protocol",
    "daphne.ws_protocol",
    "django.core.asgi",
    "django.core.management.commands.migrate",
    "games.consumers",
    "servestatic",
    "twisted.internet.asyncioreactor",
)


def _load():
    """Loads all but `daphne.server`, whose import makes an event loop that forks cannot share."""
    seeded.prepare()

    from django.conf import settings
    from django.db.migrations.loader import MigrationLoader
    from django.template.loader import get_template
    from django.urls import reverse
    from django.utils.module_loading import import_string

    for module in _USED_BY_EVERY_SERVER:
        import_module(module)
    for middleware in settings.MIDDLEWARE:
        import_string(middleware)
    assert "daphne.server" not in sys.modules
    MigrationLoader(None)
    reverse("lobby")
    [templates] = settings.TEMPLATES[0]["DIRS"]
    for path in templates.rglob("*.html"):
        get_template(path.relative_to(templates).as_posix())
    gc.freeze()


def _fork_when_asked():
    """Returns in each child, with its command line."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that no child needs waiting for.
    for line in sys.stdin:
        arguments, log = json.loads(line)
        if child := os.fork():
            print(child, flush=True)
            continue
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        output = os.open(log, os.O_WRONLY | os.O_APPEND)
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output, stream.fileno())
        return arguments
    sys.exit()


if __name__ == "__main__":
    from rummy_site.cli import main

    _load()
    sys.exit(main(_fork_when_asked()))
