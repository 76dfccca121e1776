"""A club's nights, and who is coming to them."""

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.limits import MAX_TITLE
from clubs.models.clubs import Club
from clubs.models.members import Member
from clubs.models.seasons import Season
from games.engine.options import Length
from games.family import GAMES
from games.models import Takebacks
from games.models.terms import Terms
from games.translation import as_text


class Night(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="nights", db_index=False)
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=MAX_TITLE, blank=True)
    starts_at = models.DateTimeField()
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

    season = models.ForeignKey(Season, models.CASCADE, null=True, help_text="Set by round 1.")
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

    def __str__(self) -> str:
        return self.name or _("%(game)s night") % {"game": as_text(GAMES[self.game].about.name)}

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.club.code, self.number])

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


class Attendance(models.Model):
    """A member who is coming to a night, by their own answer or by a tick at the door."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendances", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="attendances")
    round = models.PositiveSmallIntegerField(help_text="The night's, when they last said so.")
    answered = models.BooleanField(default=True, help_text="They said so themselves.")
    arrived = models.BooleanField(default=False, help_text="Ticked in at the door.")
    no_device = models.BooleanField(default=False, help_text="On this night only.")
    sits_out = models.PositiveSmallIntegerField(null=True, help_text="The latest such round.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "member"], name="one_attendance")]

    def __str__(self) -> str:
        return f"Attendance {self.pk}"
