"""Gets the database ready for this process, however many others are starting or running."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.crypto import salted_hmac

from rummy_site import backups
from rummy_site.rosters import FileRoster, Roster

logger = logging.getLogger(__name__)

_WITHOUT_REDIS = 0


@contextmanager
def serving() -> Iterator[None]:
    """Migrates, and lists this process as a server for as long as it runs."""
    with ExitStack() as until_stopped:
        with _taking_turn() as roster:
            _check_can_join(roster.running())
            _back_up_before_migrating()
            migrate()
            until_stopped.enter_context(roster.listed_as(_signature()))
        connection.close()
        yield


@contextmanager
def ready_to_migrate() -> Iterator[None]:
    with _taking_turn():
        _back_up_before_migrating()
        yield


def migrate() -> None:
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


@contextmanager
def _taking_turn() -> Iterator[Roster]:
    roster: Roster
    if connection.vendor == "sqlite":
        roster = FileRoster(backups.sqlite_file(settings.RUMMY_DATA))
    else:
        from rummy_site.postgres_roster import PostgresRoster

        roster = PostgresRoster(connection.get_connection_params())
    try:
        with roster.turn():
            if connection.vendor == "sqlite":
                _create_private_file()
            yield roster
    except (DatabaseError, OSError, connection.Database.Error) as error:  # type: ignore[attr-defined]
        raise ImproperlyConfigured(f"the database cannot be used: {error}") from None


def _create_private_file() -> None:
    """SQLite would let the machine's other users read it, in a folder that they can enter."""
    with suppress(FileExistsError):
        backups.sqlite_file(settings.RUMMY_DATA).touch(mode=0o600, exist_ok=False)


def _signature() -> int:
    """The same for servers that can work together."""
    if not settings.REDIS_URL:
        return _WITHOUT_REDIS
    return 1 + int(salted_hmac(__name__, "", algorithm="sha256").hexdigest()[:7], 16)


def _check_can_join(running: set[int]) -> None:
    if running and _WITHOUT_REDIS in running | {_signature()}:
        raise ImproperlyConfigured(
            "another server is already using this database, and without Redis they would not "
            "see each other's moves. Stop it, or give every server the same REDIS_URL."
        )
    if running - {_signature()}:
        raise ImproperlyConfigured(
            "another server is using this database with a different secret key, so they would "
            "log each other's players out. Give every server the same RUMMY_SECRET_KEY."
        )


def _back_up_before_migrating() -> None:
    if connection.vendor != "sqlite":
        return
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if pending and executor.loader.applied_migrations:
        target = backups.dated_path(settings.RUMMY_DATA, "before-migration").with_suffix(".rummy")
        backups.write_backup(backups.sqlite_file(settings.RUMMY_DATA), settings.RUMMY_DATA, target)
        logger.info("The database needs migrating, so it was first copied to %s", target)
