"""The log of what has been changed in a night's results, and by whom."""

from django.db import models

from clubs.limits import MAX_REASON
from clubs.models.members import Member
from clubs.models.nights import Night
from clubs.models.tables import ClubTable


class Amendment(models.Model):
    """One change. Undoing it marks the row, so the log only ever grows."""

    class Kind(models.TextChoices):
        VOID_MATCH = "void match"
        VOID_ROUND = "void round"
        CORRECTION = "correction"
        OUT_OF_SEASON = "out of season"
        PAD_CHANGE = "pad change"

    night = models.ForeignKey(Night, models.CASCADE, related_name="amendments")
    kind = models.CharField(max_length=16, choices=Kind)
    round = models.PositiveSmallIntegerField(default=0)
    table = models.ForeignKey(ClubTable, models.CASCADE, null=True, related_name="amendments")
    before = models.JSONField(null=True, help_text="A result, or a score pad's entries.")
    after = models.JSONField(null=True)
    reason = models.CharField(max_length=MAX_REASON, blank=True)

    made_by = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="amendments")
    made_at = models.DateTimeField()
    undone_by = models.ForeignKey(
        Member, models.SET_NULL, null=True, related_name="undone_amendments"
    )
    undone_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Amendment {self.pk}"
