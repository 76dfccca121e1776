import pytest

from accounts import mail


@pytest.fixture
def outbox(settings, monkeypatch):
    """Sets mail up, and collects what would go to its server."""
    settings.RUMMY_SENDS_EMAIL, settings.RUMMY_URL = True, "https://cards.example"
    sent = []
    monkeypatch.setattr(mail, "send_soon", sent.append)
    return sent
