import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Departure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("left", "Left"),
                            ("removed", "Removed"),
                            ("missed", "Missed"),
                            ("moved", "Moved"),
                        ],
                        max_length=8,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=30)),
                ("hosted", models.BooleanField(default=False)),
                ("silenced", models.BooleanField(default=False)),
                ("blind", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="counted",
            field=models.BooleanField(
                default=True, help_text="Unless a player was removed from play."
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="name_key",
            field=models.TextField(blank=True, help_text="The name, folded for searching."),
        ),
        migrations.AddField(
            model_name="move",
            name="joined",
            field=models.BooleanField(
                db_default=False, help_text="Made at once with the one before."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="blind",
            field=models.BooleanField(
                default=False, help_text="Shown no hand until this deal is over."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="link_is_limited",
            field=models.BooleanField(default=False, help_text="The host did not make it."),
        ),
        migrations.AddField(
            model_name="seat",
            name="name",
            field=models.CharField(
                blank=True, help_text="Shown if it is a guest's.", max_length=30
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="name_key",
            field=models.TextField(
                blank=True, help_text="A guest's or bot's, folded for searching."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="silenced",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="chatline",
            name="kind",
            field=models.CharField(
                choices=[
                    ("said", "Said"),
                    ("link made", "Link Made"),
                    ("host link made", "Host Link Made"),
                    ("link used", "Link Used"),
                    ("taken back", "Taken Back"),
                    ("removed", "Removed"),
                ],
                default="said",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="with_bots",
            field=models.BooleanField(default=False, help_text="And with no other person."),
        ),
        migrations.AddField(
            model_name="departure",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="departures",
                to="games.match",
            ),
        ),
        migrations.AddField(
            model_name="departure",
            name="seat",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.seat",
            ),
        ),
        migrations.AddField(
            model_name="departure",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="departures",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="departure",
            constraint=models.UniqueConstraint(fields=("match", "user"), name="one_departure"),
        ),
    ]
