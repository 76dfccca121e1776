from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0020_count_groups"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="asked_until",
            field=models.DateTimeField(help_text="While the request is open.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="asked_version",
            field=models.PositiveIntegerField(default=0, help_text="Just after the move."),
        ),
        migrations.AddField(
            model_name="match",
            name="paused_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="paused_by",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="paused_seconds_left",
            field=models.FloatField(help_text="On the stopped clock.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="paused_until",
            field=models.DateTimeField(help_text="If the break is a short one.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="refused_by",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="seconds_spare",
            field=models.FloatField(help_text="When a person last ended a turn.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="takebacks",
            field=models.CharField(
                choices=[("ask", "Ask"), ("free", "Free"), ("off", "Off")],
                default="ask",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="left_at_version",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="short_breaks",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="takebacks",
            field=models.PositiveIntegerField(default=0, help_text="Moves taken back."),
        ),
        migrations.AddField(
            model_name="seat",
            name="ungranted_requests",
            field=models.PositiveSmallIntegerField(default=0, help_text="In this deal."),
        ),
    ]
