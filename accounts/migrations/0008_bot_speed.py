from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_names_on_any_keyboard"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="bot_speed",
            field=models.CharField(
                blank=True,
                choices=[("slow", "Slow"), ("normal", "Normal"), ("quick", "Quick")],
                editable=False,
                max_length=8,
            ),
        ),
    ]
