from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_languages"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="lesson",
            field=models.BooleanField(default=False, help_text="A guided deal, with set cards."),
        ),
    ]
