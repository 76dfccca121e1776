"""A club's tables, who sits at them, and who is invited."""

from django.db import models
from django.db.models import Q
from django.urls import reverse

from clubs.models.clubs import Club
from clubs.models.members import Member
from clubs.models.nights import Night
from clubs.models.seasons import Score
from games.models import Match, Seat
from pads.models import Pad


class ClubTable(models.Model):
    """A table that the club's page lists. One at a night has a round, and a number in it.

    It has a match, or else a score pad if it plays with real cards.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="tables", db_index=False)
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="club_table")
    pad = models.OneToOneField(Pad, models.CASCADE, null=True, related_name="club_table")
    night = models.ForeignKey(
        Night, models.CASCADE, null=True, related_name="tables", db_index=False
    )
    round = models.PositiveSmallIntegerField(default=0)
    number = models.PositiveSmallIntegerField(default=0)
    ended_at = models.DateTimeField(null=True)
    void = models.BooleanField(default=False, help_text="An organiser voided it, or its round.")
    correction = models.JSONField(null=True, help_text="The result that counts, if not as played.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["night", "round", "number"], name="one_table_a_number"),
            models.CheckConstraint(
                condition=Q(match=None, pad__isnull=False) | Q(match__isnull=False, pad=None),
                name="a_match_or_a_pad",
            ),
        ]
        indexes = [models.Index(fields=["club", "ended_at"], name="club_table_ended")]

    def __str__(self) -> str:
        return f"Table {self.number}"

    def get_absolute_url(self) -> str:
        if self.match:
            return reverse("table", args=[self.match.code])
        assert self.pad is not None
        return self.pad.get_absolute_url()


class Sitting(Score):
    """A member's seat in one round. It is scored when the match finishes."""

    table = models.ForeignKey(ClubTable, models.CASCADE, related_name="sittings")
    member = models.ForeignKey(Member, models.CASCADE, related_name="sittings")
    seat = models.OneToOneField(Seat, models.CASCADE, null=True, related_name="sitting")
    position = models.PositiveSmallIntegerField(null=True, help_text="Its seat, at a pad.")
    as_played = models.JSONField(null=True, help_text="Its score, while a correction replaces it.")

    def __str__(self) -> str:
        return f"Sitting {self.pk}"


class Invitation(models.Model):
    """A member's invitation to a table. A declined one is kept, so that nobody is asked twice."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="invitations", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="invitations")
    sender = models.ForeignKey(Member, models.CASCADE, related_name="+")
    declined = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "member"], name="one_invitation")]

    def __str__(self) -> str:
        return f"Invitation {self.pk}"
