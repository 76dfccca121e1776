from typing import Any

from django.core.management.commands import dumpdata


class Command(dumpdata.Command):
    def handle(self, *labels: str, **options: Any) -> None:
        """Release 1.0's way of moving a site names no clubs, and must not leave them behind."""
        super().handle(*labels, *(["clubs"] if "games" in labels else []), **options)
