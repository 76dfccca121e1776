from typing import Any

from django.core.management.commands import runserver
from django.utils import autoreload


class Command(runserver.Command):
    help = "Runs the same site as `rummy serve`, and restarts it when the code changes."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()

        from rummy_site.server import serve

        # Under the reloader this is not the main thread, which alone may handle signals.
        serve(self.addr, int(self.port), handle_signals=not options["use_reloader"])
