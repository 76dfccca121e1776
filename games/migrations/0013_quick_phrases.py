from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_lessons"),
    ]

    operations = [
        migrations.AlterField(
            model_name="chatline",
            name="kind",
            field=models.CharField(
                choices=[
                    ("said", "Said"),
                    ("phrase", "Phrase"),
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
    ]
