"""How SQLite is set up."""

import pytest
from django.db import connection


@pytest.mark.django_db
def test_sqlite_waits_for_the_disk_on_every_system():
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
