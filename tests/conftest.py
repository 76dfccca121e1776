import gc
import os
import random
from urllib.parse import urlsplit

import pytest
from django.conf import settings as django_settings
from django.db import connection
from django.middleware import csrf
from django.utils import translation

from accounts import throttle
from games.engine import shuffle
from games.services import seating
from tests.harness.forked_server import ForkedServer, ForkParent
from tests.harness.seeded import seeded_secrets, think_patiently
from tests.harness.server import Server


def pytest_configure(config):
    for marker in (
        "slow: takes seconds, so it is left to `make test-all`",
        "needs_programs: needs more than Python and Chromium, so it is left to `make test-all`",
    ):
        config.addinivalue_line("markers", marker)


def pytest_sessionstart():
    think_patiently()


def pytest_collection_finish():
    """Left alone, Python's collector would keep looking over every module and cached deal."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    """Every test gets the same deals and tokens each time, its own rate limits, and English."""
    chance = seeded_secrets(0)
    monkeypatch.setattr(shuffle, "secrets", chance)
    monkeypatch.setattr(seating, "secrets", chance)
    # A form's token can spell a name or a card that a test expects not to find on its page.
    pick = random.Random(0).choices
    monkeypatch.setattr(
        csrf, "get_random_string", lambda size, allowed_chars: "".join(pick(allowed_chars, k=size))
    )
    throttle.in_memory.reset()
    translation.deactivate()


@pytest.fixture
def database_url(transactional_db):
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return urlsplit(django_settings.TEST_DATABASE_URL)._replace(path=f"/{name}").geturl()


@pytest.fixture(scope="session")
def forked_server(tmp_path_factory):
    """Makes a server with the settings given, which starts in a fraction of the usual time."""
    parents = {}

    def make(**settings):
        if not hasattr(os, "fork"):
            return Server(tmp_path_factory.mktemp("site") / "data", **settings)
        key = frozenset(settings.items())
        if key not in parents:
            parents[key] = ForkParent(tmp_path_factory.mktemp("site") / "data", **settings)
        return ForkedServer(parents[key])

    yield make
    for parent in parents.values():
        parent.close()


@pytest.fixture
def site(database_url, forked_server, request):
    """A real server on the test's own database. Mark a test `site(NAME=value)` for settings."""
    marker = request.node.get_closest_marker("site")
    settings = {"DATABASE_URL": database_url, "RUMMY_SECRET_KEY": django_settings.SECRET_KEY}
    with forked_server(**settings, **(marker.kwargs if marker else {})) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def outbox(settings, mailoutbox):
    """Sets mail up, and collects what would go to its server."""
    settings.RUMMY_SENDS_EMAIL, settings.RUMMY_URL = True, "https://cards.example"
    return mailoutbox
