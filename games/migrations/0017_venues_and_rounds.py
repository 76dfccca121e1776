from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0016_names_that_stay")]

    operations = [
        migrations.RenameField("match", "home_path", "venue_path"),
        migrations.RenameField("match", "home_name", "venue_name"),
        migrations.AddField(
            "match",
            "round_number",
            models.PositiveSmallIntegerField(null=True, help_text="If it was arranged."),
        ),
        migrations.AddField(
            "match",
            "table_number",
            models.PositiveSmallIntegerField(null=True, help_text="Within its round."),
        ),
    ]
