from datetime import datetime

import pytest
from django.utils import timezone

from games import signals
from games.models import Match


@pytest.fixture
def set_clock(monkeypatch):
    """Stops the site's clock on a Monday, two weeks before Europe's clocks go forward.

    Call it with another time in UTC to go there, and run the upkeep.
    """

    def go_to(moment):
        now = datetime.fromisoformat(f"{moment}Z")
        monkeypatch.setattr(timezone, "now", lambda: now)
        signals.upkeep_due.send(Match, now=now)

    go_to("2027-03-15T12:00")
    return go_to
