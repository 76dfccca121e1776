"""A club's seasons, and each member's score in them."""

from django.db import models
from django.utils.translation import gettext as _

from clubs.limits import MAX_TITLE
from clubs.models.clubs import Club
from clubs.models.members import Member


class Season(models.Model):
    """A run of nights with one set of standings. New nights count toward the club's latest."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=MAX_TITLE, blank=True)
    scales_margins = models.BooleanField(default=True, help_text="Unless it ended under 2.0.")

    class Meta:
        get_latest_by = "number"
        constraints = [models.UniqueConstraint(fields=["club", "number"], name="one_season")]

    def __str__(self) -> str:
        return self.name or _("Season %(number)s") % {"number": self.number}

    @property
    def label(self) -> str:
        """Differs once the season is renamed, and from any other's."""
        return f"{self.number} {self.name}"


class Score(models.Model):
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    points = models.PositiveIntegerField(default=0, help_text="In the parts of clubs.scoring.")
    margin = models.IntegerField(default=0)
    scaled_margin = models.IntegerField(default=0, help_text="In parts of each match's target.")

    class Meta:
        abstract = True


SCORE_FIELDS = ("played", "won", "points", "margin", "scaled_margin")


class Standing(Score):
    """A member's running score, so that a season costs the same after any number of nights."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="standings", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="standings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "member"], name="one_standing")]

    def __str__(self) -> str:
        return f"{self.won} of {self.played}"
