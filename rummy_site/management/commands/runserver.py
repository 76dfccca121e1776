import os
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management.commands import runserver
from django.utils import autoreload


class Command(runserver.Command):
    help = "Runs the same site as `rummy serve`, and restarts it when the code changes."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        # So that an edited script or style sheet shows at the next reload.
        settings.SERVESTATIC_AUTOREFRESH, settings.SERVESTATIC_MAX_AGE = True, 0

        from rummy_site.server.running import serve

        # Under the reloader this is not the main thread, which alone can take signals or exit.
        try:
            serve(self.addr, int(self.port), handle_signals=not options["use_reloader"])
        except ImproperlyConfigured as error:
            self.stderr.write(f"Rummy cannot start: {error}")
            os._exit(1)
