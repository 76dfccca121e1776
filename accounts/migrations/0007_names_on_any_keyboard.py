from collections import defaultdict
from typing import Any

from django.db import migrations

from accounts.text import name_key


def fold_names(apps: Any, _: Any) -> None:
    """Of accounts whose names then match, all but the oldest are marked as sharing it."""
    users = apps.get_model("accounts", "User").objects
    accounts = defaultdict(list)
    for pk, stored, guest_name in list(
        users.order_by("pk").values_list("pk", "name_key", "guest_name")
    ):
        key = name_key(stored)
        if not guest_name:
            accounts[key].append((pk, stored))
        elif key != stored:
            users.filter(pk=pk).update(name_key=key)
    for key, ((oldest, stored), *later) in accounts.items():
        for pk, _stored in later:
            users.filter(pk=pk).update(name_key=key, shares_name=True)
        if key != stored:
            users.filter(pk=oldest).update(name_key=key)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_names_and_former_guests")]

    operations = [migrations.RunPython(fold_names, migrations.RunPython.noop)]
