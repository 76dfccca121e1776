"""A club's nights, and who is coming to them."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs import repeats
from clubs.limits import MAX_TITLE
from clubs.models.clubs import Club
from clubs.models.members import Member
from clubs.models.seasons import Season
from clubs.repeats import Repeat
from games.engine.options import Length
from games.family import GAMES
from games.models import Takebacks
from games.models.terms import Terms
from games.translation import as_text


class NightDetails(models.Model):
    """What an organiser chooses for a night, apart from its date."""

    name = models.CharField(max_length=MAX_TITLE, blank=True)
    description = models.TextField(blank=True)
    rounds = models.PositiveSmallIntegerField()

    game = models.CharField(max_length=16)
    rules = models.JSONField()
    size = models.PositiveSmallIntegerField()
    target = models.PositiveSmallIntegerField(null=True)
    deal_count = models.PositiveSmallIntegerField(null=True)
    clock = models.PositiveSmallIntegerField()
    hints = models.BooleanField()
    chat = models.BooleanField()
    watchable = models.BooleanField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name or _("%(game)s night") % {"game": as_text(GAMES[self.game].about.name)}

    @property
    def details(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in NightDetails._meta.fields}


class Series(NightDetails):
    """A night that repeats. Its next dates are ordinary nights, made with these details."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="series")
    repeat = models.CharField(max_length=16, choices=Repeat)
    first_at = models.DateTimeField(help_text="The start from which the others are worked out.")
    zone = models.CharField(max_length=64)
    due_at = models.DateTimeField(
        null=True, db_index=True, help_text="When it plans another night. Null once it is stopped."
    )

    class Meta:
        verbose_name_plural = "series"

    @property
    def local_first(self) -> datetime:
        return self.first_at.astimezone(ZoneInfo(self.zone))

    def starts(self) -> Iterator[datetime]:
        return repeats.starts(self.local_first, Repeat(self.repeat))


class Night(NightDetails):
    club = models.ForeignKey(Club, models.CASCADE, related_name="nights", db_index=False)
    number = models.PositiveIntegerField()
    starts_at = models.DateTimeField()
    zone = models.CharField(max_length=64, blank=True, help_text="The organiser's, if known.")
    sequence = models.PositiveIntegerField(default=0, help_text="Rises with each change of plan.")

    series = models.ForeignKey(Series, models.CASCADE, null=True, related_name="nights")
    usual_start = models.DateTimeField(
        null=True, help_text="The series' date for it. Null if the series has dropped it."
    )
    own_fields = models.JSONField(default=list, help_text="Those changed for this night alone.")

    season = models.ForeignKey(Season, models.CASCADE, null=True, help_text="Set by round 1.")
    in_season = models.BooleanField(default=True, help_text="Unless an organiser took it out.")
    round = models.PositiveSmallIntegerField(default=0, help_text="The latest to be seated.")
    seated_at = models.DateTimeField(null=True)
    closed = models.BooleanField(default=False, help_text="No more rounds will be seated.")
    drawn = models.JSONField(default=list, help_text="The rounds to come, if nobody comes or goes.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "number"], name="one_night")]
        indexes = [
            models.Index(fields=["club", "seated_at"], name="night_seated"),
            models.Index(
                fields=["club", "starts_at"], condition=Q(closed=False), name="night_open"
            ),
        ]

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.club.code, self.number])

    @property
    def local_start(self) -> datetime:
        return self.starts_at.astimezone(ZoneInfo(self.zone or "UTC"))

    @property
    def is_called_off(self) -> bool:
        return self.closed and not self.round

    @property
    def margin_target(self) -> int:
        """Margins are measured against the night's target, or else its game's usual one."""
        return self.target or GAMES[self.game].about.default_target

    @property
    def terms(self) -> Terms:
        game, length = GAMES[self.game], Length(self.target, self.deal_count)
        return Terms(
            game,
            game.rulebook.rules_from(self.rules),
            self.size,
            length,
            self.clock,
            hints=self.hints,
            chat=self.chat,
            watchable=self.watchable,
            takebacks=Takebacks.OFF,
        )


class News(models.TextChoices):
    MOVED = "moved"
    CALLED_OFF = "off"
    BACK_ON = "on"


class Attendance(models.Model):
    """A member who is coming to a night, by their own answer or by a tick at the door."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendances", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="attendances")
    round = models.PositiveSmallIntegerField(help_text="The night's, when they last said so.")
    answered = models.BooleanField(default=True, help_text="They said so themselves.")
    arrived = models.BooleanField(default=False, help_text="Ticked in at the door.")
    no_device = models.BooleanField(default=False, help_text="On this night only.")
    sits_out = models.PositiveSmallIntegerField(null=True, help_text="The latest such round.")
    news = models.CharField(max_length=8, choices=News, blank=True, help_text="Until they read it.")
    former_start = models.DateTimeField(null=True, help_text="The night's, before that news.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "member"], name="one_attendance")]

    def __str__(self) -> str:
        return f"Attendance {self.pk}"
