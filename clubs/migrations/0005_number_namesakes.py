from collections import Counter
from typing import Any

from django.db import migrations

from accounts.text import name_key, spelling_of


def number_namesakes(apps: Any, _: Any) -> None:
    """Stores the numbers that release 2.0 showed, so that no finished standings change."""
    Member = apps.get_model("clubs", "Member")
    members = list(Member.objects.exclude(user=None).select_related("user").order_by("pk"))
    members.sort(key=lambda each: (each.state != "joined", bool(each.user.guest_name)))
    repeats: Counter[tuple[int, str]] = Counter()
    for member in members:
        user = member.user
        name = (member.guest_name or user.guest_name) if user.guest_name else user.username
        repeats[namesakes := (member.club_id, spelling_of(name))] += 1
        member.name_key, member.name_number = name_key(name), repeats[namesakes]
    Member.objects.bulk_update(members, ["name_key", "name_number"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("clubs", "0004_members_names")]

    operations = [migrations.RunPython(number_namesakes, migrations.RunPython.noop)]
