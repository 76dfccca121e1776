from types import SimpleNamespace

from django.contrib.sessions.models import Session

from rummy_site.views import health


def test_however_often_it_is_asked_it_writes_once_a_second(client, transactional_db, monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(health, "time", clock)
    monkeypatch.setattr(health, "_write_check", health._WriteCheck())
    written = set()
    for clock.now in (0, 0.1, 0.9, 1, 1.5):
        assert "database" not in client.get("/healthz").text
        written.add(Session.objects.get().expire_date)
    assert len(written) == 2
