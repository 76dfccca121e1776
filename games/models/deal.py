"""A deal as it is stored: its deck and its moves."""

from django.db import models

from games.models.match import Match


class Mover(models.TextChoices):
    """Who chose a move."""

    PLAYER = "player"  # The seat's own person or bot.
    CLOCK = "clock"  # A bot, finishing a turn whose time ran out.
    STAND_IN = "stand-in"  # A bot, for a person who is absent or has left.


class Deal(models.Model):
    """One deal of a match. It is stored with its secret first, and gets its deck when dealt."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()
    secret = models.CharField(max_length=64)
    cut = models.CharField(max_length=200, blank=True)
    deck = models.TextField(blank=True)
    points = models.JSONField(null=True)
    winner = models.PositiveSmallIntegerField(null=True)
    ending = models.CharField(max_length=16, blank=True, help_text="In the game's own word.")
    review = models.JSONField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_deal_per_number")
        ]

    def __str__(self) -> str:
        return f"Deal {self.number}"


class Move(models.Model):
    """One move of a deal. Rows are only ever added: an undo or a take-back is one too."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    text = models.TextField()
    mover = models.CharField(max_length=8, choices=Mover)
    joined = models.BooleanField(db_default=False, help_text="Made at once with the one before.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["deal", "number"], name="one_move_per_number")
        ]

    def __str__(self) -> str:
        return f"Move {self.number}"
