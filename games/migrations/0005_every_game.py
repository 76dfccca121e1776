import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_one_rivalry_for_each_pair"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="rivalry",
            name="one_rivalry",
        ),
        migrations.RemoveConstraint(
            model_name="tally",
            name="one_tally",
        ),
        migrations.RemoveIndex(
            model_name="rating",
            name="leaderboard",
        ),
        migrations.RemoveIndex(
            model_name="rivalry",
            name="closest_rivals",
        ),
        migrations.RemoveIndex(
            model_name="seat",
            name="seat_form",
        ),
        migrations.RenameField(
            model_name="deal",
            old_name="went_out",
            new_name="winner",
        ),
        migrations.AddField(
            model_name="deal",
            name="ending",
            field=models.CharField(blank=True, help_text="In the game's own word.", max_length=16),
        ),
        migrations.AddField(
            model_name="rating",
            name="game",
            field=models.CharField(default="rummy", max_length=16),
        ),
        migrations.AddField(
            model_name="rivalry",
            name="game",
            field=models.CharField(default="rummy", max_length=16),
        ),
        migrations.AddField(
            model_name="seat",
            name="game",
            field=models.CharField(default="rummy", max_length=16),
        ),
        migrations.AddField(
            model_name="seat",
            name="side",
            field=models.PositiveSmallIntegerField(
                help_text="Set at the start of the match.", null=True
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="counts",
            field=models.JSONField(
                default=dict, help_text="Deals, and what the game's figures need."
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="game",
            field=models.CharField(default="rummy", max_length=16),
        ),
        migrations.AlterField(
            model_name="deal",
            name="deck",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="move",
            name="text",
            field=models.TextField(),
        ),
        migrations.AlterField(
            model_name="rating",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ratings",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="total",
            field=models.IntegerField(null=True),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(
                condition=models.Q(("provisional", False)),
                fields=["game", "-points", "id"],
                name="leaderboard",
            ),
        ),
        migrations.AddIndex(
            model_name="rivalry",
            index=models.Index(fields=["user", "game", "-matches"], name="closest_rivals"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                fields=["user", "game", "with_bots", "finished_at"], name="seat_form"
            ),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(fields=("user", "game"), name="one_rating"),
        ),
        migrations.AddConstraint(
            model_name="rivalry",
            constraint=models.UniqueConstraint(
                fields=("user", "game", "opponent"), name="one_rivalry"
            ),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                fields=("user", "game", "with_bots"), name="one_tally"
            ),
        ),
    ]
