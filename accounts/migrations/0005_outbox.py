from datetime import timedelta
from typing import Any

from django.db import migrations, models
from django.utils import timezone


def keep_waiting_ones_for_their_hour(apps: Any, _: Any) -> None:
    apps.get_model("accounts", "Notice").objects.update(
        send_at=models.F("created_at"), expires_at=models.F("created_at") + timedelta(hours=1)
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_preferences")]

    operations = [
        migrations.AddField(
            "notice",
            "send_at",
            models.DateTimeField(default=timezone.now, help_text="When it is next tried."),
        ),
        migrations.AddField("notice", "expires_at", models.DateTimeField(default=timezone.now)),
        migrations.RunPython(keep_waiting_ones_for_their_hour),
    ]
