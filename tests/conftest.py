from urllib.parse import urlsplit

import pytest
from django.conf import settings as django_settings
from django.core.cache import cache
from django.db import connection

from accounts import mail
from games.engine import shuffle
from games.services import seating
from tests.harness.seeded import seeded_secrets
from tests.harness.server import Server


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    """Every test gets the same deals each time, and its own rate limits."""
    chance = seeded_secrets(0)
    monkeypatch.setattr(shuffle, "secrets", chance)
    monkeypatch.setattr(seating, "secrets", chance)
    cache.clear()


@pytest.fixture
def database_url(transactional_db):
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return urlsplit(django_settings.TEST_DATABASE_URL)._replace(path=f"/{name}").geturl()


@pytest.fixture
def site(database_url, tmp_path, request):
    """A real server on the test's own database. Mark a test `site(NAME=value)` for settings."""
    marker = request.node.get_closest_marker("site")
    settings = {"DATABASE_URL": database_url, "RUMMY_SECRET_KEY": django_settings.SECRET_KEY}
    with Server(tmp_path / "data", **settings, **(marker.kwargs if marker else {})) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def outbox(settings, monkeypatch):
    """Sets mail up, and collects what would go to its server."""
    settings.RUMMY_SENDS_EMAIL, settings.RUMMY_URL = True, "https://cards.example"
    sent = []
    monkeypatch.setattr(mail, "send_soon", sent.append)
    return sent
