import os
import signal
from typing import Any

from django.conf import settings
from django.core.management.commands import runserver
from django.dispatch import receiver
from django.utils import autoreload

from rummy_site.commands.serve import serve


class Command(runserver.Command):
    help = "Runs the same site as `rummy serve`, and restarts it when the code changes."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        # Under the reloader this is not the main thread, which alone can take signals or exit.
        if serve(self.addr, int(self.port), handle_signals=not options["use_reloader"]):
            os.kill(os.getpid(), signal.SIGTERM)


@receiver(autoreload.autoreload_started)
def watch_static_files(sender: autoreload.BaseReloader, **_: Any) -> None:
    for folder in settings.STATICFILES_DIRS:
        sender.watch_dir(folder, "**/*")
