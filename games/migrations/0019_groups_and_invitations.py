import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_number_rounds_and_clear_reviews"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SeekLock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=16, unique=True)),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="is_seek",
            field=models.BooleanField(default=False, help_text="Opened by Find an opponent."),
        ),
        migrations.AddField(
            model_name="seat",
            name="agreed_to",
            field=models.CharField(blank=True, help_text="A `Table.seating`.", max_length=16),
        ),
        migrations.AlterField(
            model_name="departure",
            name="reason",
            field=models.CharField(
                choices=[
                    ("left", "Left"),
                    ("removed", "Removed"),
                    ("let back", "Let Back"),
                    ("missed", "Missed"),
                    ("declined", "Declined"),
                    ("unasked", "Unasked"),
                    ("moved", "Moved"),
                ],
                max_length=8,
            ),
        ),
        migrations.CreateModel(
            name="PlayerGroup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        help_text="Its members' user ids.", max_length=128, unique=True
                    ),
                ),
                ("matches", models.PositiveIntegerField(default=0)),
                (
                    "last_match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SeatInvitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_challenge", models.BooleanField(help_text="Else it is to play again.")),
                ("created_at", models.DateTimeField()),
                ("declined_at", models.DateTimeField(null=True)),
                (
                    "is_news",
                    models.BooleanField(
                        default=False, help_text="Declined, and the sender not told."
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "recipient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("user", "blocked"), name="one_block")
                ],
            },
        ),
        migrations.CreateModel(
            name="GroupMember",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("wins", models.PositiveIntegerField(default=0)),
                ("name", models.CharField(blank=True, help_text="A guest's.", max_length=30)),
                ("played_at", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="games.playergroup",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["user", "-played_at"], name="latest_groups")],
                "constraints": [
                    models.UniqueConstraint(fields=("group", "user"), name="one_group_member")
                ],
            },
        ),
    ]
