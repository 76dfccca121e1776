from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.core.management.commands import makemessages
from django.utils.translation import to_locale

_NOT_THE_SITE = ["benchmarks", "docs", "node_modules", "tests", "tuning"]


class Command(makemessages.Command):
    """Django's own, taught the games' `say`, and with nothing in its files that churns."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        "--keyword=say",
        "--keyword=say_count:1,2",
    ]
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(add_location="file", no_obsolete=True, ignore_patterns=_NOT_THE_SITE)

    def handle(self, *args: Any, **options: Any) -> None:
        others = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        options["locale"] = options["locale"] or list(map(to_locale, others))
        super().handle(*args, **options)
