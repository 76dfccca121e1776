"""Players' ratings and running counts."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.engine.record import DEFAULT_GAME
from games.models.match import Seat

PROVISIONAL_MATCHES = 10


class Rating(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    game = models.CharField(max_length=16, default=DEFAULT_GAME)
    mu = models.FloatField()
    sigma = models.FloatField()
    points = models.IntegerField(help_text="The rating as players see it.")
    matches = models.PositiveIntegerField(default=0)
    provisional = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="one_rating")]
        indexes = [
            models.Index(
                fields=["game", "-points", "id"], condition=Q(provisional=False), name="leaderboard"
            )
        ]

    def __str__(self) -> str:
        return str(self.points)


class RatingChange(models.Model):
    # One to a seat, so that no match can be rated twice.
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="rating_change")
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes", db_index=False)
    before = models.IntegerField()
    after = models.IntegerField()

    class Meta:
        indexes = [models.Index(fields=["rating", "id"], name="rating_history")]

    def __str__(self) -> str:
        return f"{self.after - self.before:+}"


class Tally(models.Model):
    """A player's running counts, so that a profile costs the same after any number of matches."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tallies", db_index=False
    )
    game = models.CharField(max_length=16, default=DEFAULT_GAME)
    with_bots = models.BooleanField()
    matches = models.PositiveIntegerField(default=0)
    matches_won = models.PositiveIntegerField(default=0)
    counts = models.JSONField(default=dict, help_text="Deals, and what the game's figures need.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "game", "with_bots"], name="one_tally")
        ]

    def __str__(self) -> str:
        return f"{self.matches_won} of {self.matches}"


class Rivalry(models.Model):
    """How often a player finished ahead of another person, level with them, or behind."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="rivalries", db_index=False
    )
    opponent = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    game = models.CharField(max_length=16, default=DEFAULT_GAME)
    matches = models.PositiveIntegerField(default=0)
    ahead = models.PositiveIntegerField(default=0)
    behind = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "game", "opponent"], name="one_rivalry")
        ]
        indexes = [models.Index(fields=["user", "game", "-matches"], name="closest_rivals")]

    def __str__(self) -> str:
        return f"{self.ahead} to {self.behind}"

    @property
    def level(self) -> int:
        return self.matches - self.ahead - self.behind
