"""Copies every table between the site's PostgreSQL database and a SQLite file.

The tables are those of the migrations that the source has had, so a copy needs no list of models,
and one from an earlier release arrives as it was, to be migrated as usual.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.db import Error as DatabaseError
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLiteDatabase
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, JSONField, Model, TextField
from django.db.models.functions import Cast

from rummy_site.storage.backups import BackupError, reason_for
from rummy_site.storage.data_folder import SQLITE

# Both databases take these as they are. Asking each field would take several times as long.
_PLAIN = {bool, float, int, str, type(None)}


def copy_to_file(path: Path) -> None:
    """Every table is read as it was at one moment, and nothing waits for it but a migration."""
    site = connections["default"]
    with opened(path) as file, transaction.atomic(), site.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        if not (models := models_of(site)):
            raise BackupError("there is no site in the database that DATABASE_URL names")
        # A table that a migration rewrote meanwhile would look empty.
        cursor.execute(f"LOCK {_tables(site, models)} IN ACCESS SHARE MODE")
        with file.schema_editor() as editor:
            _copy(models, site, editor)


def replace_from_file(path: Path) -> None:
    """It is one transaction, so a failure leaves the site as it was."""
    site = connections["default"]
    with opened(path) as file, site.schema_editor() as editor:
        if old := models_of(site):
            editor.execute(f"DROP TABLE {_tables(site, old)}")
        _copy(models_of(file), file, editor)


@contextmanager
def opened(path: Path) -> Iterator[Database]:
    options = connections["default"].settings_dict | {"ENGINE": SQLITE, "NAME": path, "OPTIONS": {}}
    with closing(SQLiteDatabase(options, "backup")) as file:
        connections[file.alias] = file
        try:
            yield file
        finally:
            del connections[file.alias]


def models_of(database: Database) -> list[type[Model]]:
    """A model for each table, as its migrations have left it. An empty database has none."""
    loader = MigrationLoader(database)
    if not (applied := loader.applied_migrations.keys()):
        return []
    if applied - loader.graph.nodes.keys():
        raise BackupError("it is from a later release, so install that one first")
    models = loader.project_state(list(applied)).apps.get_models(include_auto_created=True)
    return [MigrationRecorder.Migration, *(m for m in models if m._meta.can_migrate(database))]


def _copy(models: list[type[Model]], source: Database, editor: BaseDatabaseSchemaEditor) -> None:
    """The editor adds indexes and checks foreign keys as it closes, so any order will do."""
    for model in models:
        # A many-to-many table comes with its model.
        if not model._meta.auto_created:
            editor.create_model(model)
    for model in models:
        try:
            _copy_rows(model, source, editor.connection)
        except DatabaseError as error:
            table = model._meta.db_table
            raise BackupError(f"{table} could not be copied: {reason_for(error)}") from None
        if model._meta.auto_field and (last := _last_id(model, source)):
            _set_last_id(model, editor.connection, last)


def _copy_rows(model: type[Model], source: Database, target: Database) -> None:
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    columns = ", ".join(target.ops.quote_name(str(field.column)) for field in fields)
    table, rows = f"{_tables(target, [model])} ({columns})", _rows(model, fields, source, target)
    with target.cursor() as cursor, closing(rows):
        if target.vendor == "sqlite":
            insert = f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(fields))})"
            cursor.executemany(insert, rows)  # type: ignore[arg-type]
        else:
            with target.wrap_database_errors, cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)


def _rows(
    model: type[Model], fields: Sequence[Field[Any, Any]], source: Database, target: Database
) -> Generator[list[Any], None, None]:
    # As text, JSON's null stays apart from SQL's.
    columns = [Cast(f.name, TextField()) if isinstance(f, JSONField) else f.attname for f in fields]
    stored = model._base_manager.using(source.alias).order_by("pk").values_list(*columns)
    for row in stored.iterator():
        yield [
            value if type(value) in _PLAIN else field.get_db_prep_save(value, target)
            for field, value in zip(fields, row, strict=True)
        ]


def _last_id(model: type[Model], database: Database) -> int | None:
    """It may be a deleted row's. Cookies and links still name those, so none is given again."""
    table = model._meta.db_table
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT seq FROM sqlite_sequence WHERE name = %s", [table])
        else:
            cursor.execute(f"SELECT last_value FROM {_sequence(model, database)} WHERE is_called")
        return next((last for (last,) in cursor.fetchall()), None)


def _set_last_id(model: type[Model], database: Database, last: int) -> None:
    table = model._meta.db_table
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            cursor.execute("SELECT setval(%s, %s)", [_sequence(model, database), last])


def _sequence(model: type[Model], database: Database) -> str:
    with database.cursor() as cursor:
        [sequence] = database.introspection.get_sequences(cursor, model._meta.db_table)
    return database.ops.quote_name(sequence["name"])


def _tables(database: Database, models: list[type[Model]]) -> str:
    return ", ".join(database.ops.quote_name(model._meta.db_table) for model in models)
