from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0003_name_seats_and_recount")]

    operations = [
        migrations.RemoveConstraint(
            model_name="rivalry",
            name="one_rivalry",
        ),
        migrations.RemoveIndex(
            model_name="rivalry",
            name="closest_rivals",
        ),
        migrations.RemoveField(
            model_name="rivalry",
            name="with_bots",
        ),
        migrations.AddIndex(
            model_name="rivalry",
            index=models.Index(fields=["user", "-matches"], name="closest_rivals"),
        ),
        migrations.AddConstraint(
            model_name="rivalry",
            constraint=models.UniqueConstraint(fields=("user", "opponent"), name="one_rivalry"),
        ),
    ]
