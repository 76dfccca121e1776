from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0007_no_columns_for_one_game")]

    operations = [
        migrations.AlterField(
            model_name="seat",
            name="with_bots",
            field=models.BooleanField(default=False, help_text="No opponent was a person."),
        ),
    ]
