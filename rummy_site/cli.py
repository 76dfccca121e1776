"""The `rummy` command. Only the command asked for is imported, so most never load Django."""

import argparse
import io
import os
import sys
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

COMMANDS = {
    "serve": "run the site",
    "verify": "check match records and print their score sheets",
    "review": "grade the moves in match records",
    "simulate": "play bots against each other",
    "suggest": "print a bot's next move in a position",
    "backup": "copy a site to one file, even while it runs",
    "restore": "bring a site back from a backup, into SQLite or PostgreSQL",
}
# Django's commands that read or write the site's tables.
_NEED_TABLES = {
    *("changepassword", "clearsessions", "createsuperuser", "dumpdata"),
    *("flush", "loaddata", "resetlink"),
}
_NO_BACKUP = "--no-backup"


def main(argv: list[str] | None = None) -> int:
    name, *arguments = (sys.argv[1:] if argv is None else argv) or ["--help"]
    for stream in (sys.stdout, sys.stderr):
        # Suit signs and names must not crash a console that cannot draw them.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummy_site.settings")
    if name in ("-h", "--help"):
        print(_usage())
        return 0
    try:
        if name in COMMANDS:
            status: int = import_module(f"rummy_site.commands.{name}").main(arguments)
            return status
        return _pass_to_django(name, _take_data_option(name, arguments))
    except KeyboardInterrupt:
        return 130


def _take_data_option(name: str, arguments: list[str]) -> list[str]:
    """Django's commands parse their options only after the settings have been read."""
    parser = argparse.ArgumentParser(f"rummy {name}", add_help=False, allow_abbrev=False)
    parser.add_argument("--data", metavar="DIR")
    options, rest = parser.parse_known_args(arguments)
    if options.data:
        os.environ["RUMMY_DATA"] = options.data
    return rest


def _pass_to_django(name: str, arguments: list[str]) -> int:
    import django
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        # Django would hide a mistake in the settings behind "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
        with ExitStack() as while_it_runs:
            if name in {"migrate", *_NEED_TABLES} and not {"-h", "--help"} & set(arguments):
                django.setup()

                from rummy_site.storage import migrating

                if name == "migrate":
                    back_up = _NO_BACKUP not in arguments
                    while_it_runs.enter_context(migrating.ready_to_migrate(back_up=back_up))
                    arguments = [each for each in arguments if each != _NO_BACKUP]
                else:
                    migrating.require_current()
            if name == "dumpdata":
                _keep_dump_private(arguments)
            execute_from_command_line(["rummy", name, *arguments])
    except ImproperlyConfigured as error:
        print(f"rummy {name}: {error}", file=sys.stderr)
        return 1
    return 0


def _keep_dump_private(arguments: list[str]) -> None:
    """It holds password hashes, and the decks in play."""
    os.umask(0o077)
    parser = argparse.ArgumentParser("rummy dumpdata", add_help=False)
    parser.add_argument("-o", "--output", type=Path)
    output = parser.parse_known_args(arguments)[0].output
    if output and output.is_file():
        output.chmod(0o600)


def _usage() -> str:
    listed = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    return (
        f"usage: rummy COMMAND [--help]\n\n{listed}\n\n"
        "Any other name is one of Django's commands, such as createsuperuser or changepassword;\n"
        "`rummy help` lists those. Each takes --data DIR, as serve does.\n\n"
        "example: rummy serve --host 0.0.0.0"
    )
