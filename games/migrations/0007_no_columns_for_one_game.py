from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0006_classic_as_one_of_the_games")]

    operations = [
        migrations.RemoveField(model_name="deal", name="rummy"),
        migrations.RemoveField(model_name="tally", name="deals"),
        migrations.RemoveField(model_name="tally", name="deals_won"),
        migrations.RemoveField(model_name="tally", name="penalty"),
        migrations.RemoveField(model_name="tally", name="penalty_deals"),
        migrations.RemoveField(model_name="tally", name="rummies"),
    ]
