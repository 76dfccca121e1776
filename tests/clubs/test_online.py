import pytest
from django.db import connection
from django.utils import timezone

from clubs.models import Member
from clubs.selectors.members import is_online
from games.models import Seat
from tests.harness.clubs import ClubDriver
from tests.harness.tables import TableDriver, person

pytestmark = pytest.mark.django_db


def test_a_member_at_any_table_is_online_whatever_other_seats_there_are():
    ClubDriver("Ben")
    Member.objects.update(seen_at=None)
    TableDriver(users=[person("Ben")], bots=["easy"])
    Seat.objects.update(online=True)
    online = is_online(timezone.now())
    assert [member.name for member in Member.objects.filter(online)] == ["Ben"]
    assert [member.name for member in Member.objects.exclude(online)] == ["Org"]
    if connection.vendor == "sqlite":
        assert "seat_online" in Member.objects.filter(online).explain()
