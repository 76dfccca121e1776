from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_partners_against_bots"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="home_name",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.AddField(
            model_name="match",
            name="home_path",
            field=models.CharField(blank=True, help_text="Where it was arranged.", max_length=200),
        ),
        migrations.AddField(
            model_name="match",
            name="last_deal_called",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="match",
            name="clock",
            field=models.PositiveIntegerField(help_text="Seconds a turn, or 0 for no clock."),
        ),
    ]
