"""Invitations to a kept seat, blocks on them, and the lock for finding an opponent."""

from django.conf import settings
from django.db import models

from games.models.match import Match


class SeatInvitation(models.Model):
    """An invitation that has not been accepted. It outlives its table, for the limits to count."""

    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    is_challenge = models.BooleanField(help_text="Else it is to play again.")
    created_at = models.DateTimeField()
    declined_at = models.DateTimeField(null=True)
    is_news = models.BooleanField(default=False, help_text="Declined, and the sender not told.")

    def __str__(self) -> str:
        return str(self.recipient)


class Block(models.Model):
    """Neither of the two can invite the other, and neither is found as the other's opponent."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks", db_index=False
    )
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "blocked"], name="one_block")]

    def __str__(self) -> str:
        return str(self.blocked)


class SeekLock(models.Model):
    """A row for each game. Whoever seeks an opponent locks it, so that two at once meet."""

    game = models.CharField(max_length=16, unique=True)

    def __str__(self) -> str:
        return self.game
