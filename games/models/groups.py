"""People who have finished a match together, and their running tally."""

from collections.abc import Iterable

from django.conf import settings
from django.db import models

from accounts.text import MAX_NAME
from games.models.match import Match


def group_key(user_ids: Iterable[int]) -> str:
    return " ".join(map(str, sorted(user_ids)))


class PlayerGroup(models.Model):
    """Exactly these people, in any game, and with any bots."""

    key = models.CharField(max_length=128, unique=True, help_text="Its members' user ids.")
    matches = models.PositiveIntegerField(default=0)
    last_match = models.ForeignKey(Match, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.key


class GroupMember(models.Model):
    group = models.ForeignKey(PlayerGroup, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    wins = models.PositiveIntegerField(default=0)
    # Copied from their seat at the last match, so that a lobby reads no seats.
    name = models.CharField(max_length=MAX_NAME, blank=True, help_text="A guest's.")
    played_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "user"], name="one_group_member")]
        indexes = [models.Index(fields=["user", "-played_at"], name="latest_groups")]

    def __str__(self) -> str:
        return str(self.wins)
