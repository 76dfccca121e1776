"""A table's chat."""

from django.conf import settings
from django.db import models

from games.models.match import Match

MAX_CHAT_LINE = 200


class ChatLine(models.Model):
    class Kind(models.TextChoices):
        SAID = "said"
        PHRASE = "phrase"  # Kept in English, and shown in each reader's language.
        LINK_MADE = "link made"  # Notices, about the user.
        HOST_LINK_MADE = "host link made"
        LINK_USED = "link used"
        TAKEN_BACK = "taken back"
        REMOVED = "removed"
        LEFT = "left"

    match = models.ForeignKey(Match, models.CASCADE, related_name="chat_lines")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.SAID)
    text = models.CharField(max_length=MAX_CHAT_LINE, blank=True)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Chat line {self.pk}"
