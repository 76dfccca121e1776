from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_arranged_tables"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="on_turn",
            field=models.PositiveSmallIntegerField(help_text="The seat that must move.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="missed_result",
            field=models.BooleanField(default=False, help_text="The latest, at a slow table."),
        ),
        migrations.AddField(
            model_name="seat",
            name="reminded_at_version",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("missed_result", True)), fields=["user"], name="seat_missed"
            ),
        ),
    ]
