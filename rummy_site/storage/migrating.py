"""Gets the database ready for this process, however many others are starting or running."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.crypto import salted_hmac

from rummy_site.storage import backups, own_backups
from rummy_site.storage.data_folder import sqlite_file
from rummy_site.storage.file_locks import FileLocks, ServerLocks

logger = logging.getLogger(__name__)

_WITHOUT_REDIS = 0
_until_exit = ExitStack()


def prepare_to_serve() -> None:
    with _taking_turn() as locks:
        _check_can_join(locks.running())
        _prepare(locks, back_up=True)
        _migrate()
        list_this_server()
    connection.close()


@cache
def list_this_server() -> None:
    """Until the process ends, others can tell that it is using the database."""
    _until_exit.enter_context(server_locks().listed_as(_signature()))


@contextmanager
def ready_to_migrate(*, back_up: bool) -> Iterator[None]:
    with _taking_turn() as locks:
        _prepare(locks, back_up=back_up)
        yield


def require_current() -> None:
    """For the commands that use the database. They set up an empty one, and change no other."""
    with _taking_turn():
        if _is_outdated():
            raise ImproperlyConfigured(
                "the database is from an older release, and this command does not migrate it. "
                "Stop every server, then run `rummy migrate` or start the new `rummy serve`."
            )
        _migrate()


def _migrate() -> None:
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def server_locks() -> ServerLocks:
    if database := sqlite_file(settings.RUMMY_DATA):
        return FileLocks(database)
    from rummy_site.storage.postgres_locks import PostgresLocks

    return PostgresLocks(connection.get_connection_params())


@contextmanager
def _taking_turn() -> Iterator[ServerLocks]:
    locks = server_locks()
    try:
        with locks.turn():
            if database := sqlite_file(settings.RUMMY_DATA):
                _create_private_file(database)
            yield locks
    except (DatabaseError, OSError, connection.Database.Error) as error:  # type: ignore[attr-defined]
        raise ImproperlyConfigured(f"the database cannot be used: {error}") from None


def _create_private_file(database: Path) -> None:
    """SQLite would let the machine's other users read it, in a folder that they can enter."""
    with suppress(FileExistsError):
        database.touch(mode=0o600, exist_ok=False)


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


def _is_outdated() -> bool:
    """An empty database is not. One from a later release is refused."""
    executor = MigrationExecutor(connection)
    applied, known = executor.loader.applied_migrations, executor.loader.graph.nodes
    if any(app in executor.loader.migrated_apps for app, _ in applied.keys() - known.keys()):
        raise ImproperlyConfigured(
            "the database is from a later release. Install that one again, or restore the copy "
            "that was made before it migrated."
        )
    return bool(applied and executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _prepare(locks: ServerLocks, *, back_up: bool) -> None:
    if not _is_outdated():
        return
    if locks.running():
        raise ImproperlyConfigured(
            "the database needs migrating, which would break the older server that is using it. "
            "Stop that first."
        )
    if back_up:
        logger.info("The database needs migrating, so it was first copied to %s", _back_up())


def _back_up() -> Path:
    try:
        target = own_backups.new_path(settings.RUMMY_DATA, own_backups.BEFORE_MIGRATION)
        backups.write_backup(settings.RUMMY_DATA, target)
    except backups.FAILURES as error:
        raise ImproperlyConfigured(
            "the database needs migrating, and could not be copied first "
            f"({backups.reason_for(error)}). Put that right, or make a copy of your own and run "
            "`rummy migrate --no-backup`."
        ) from None
    return target
