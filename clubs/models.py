"""Clubs, their members, nights and seasons. Play itself is at ordinary tables."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.text import MAX_NAME
from clubs.limits import MAX_TITLE
from games.engine.options import Length
from games.family import GAMES
from games.models import Match, Seat, Takebacks
from games.models.default_names import numbered
from games.models.terms import Terms
from games.selectors.names import display_name
from games.translation import as_text


class Club(models.Model):
    code = models.CharField(max_length=16, unique=True, help_text="Its address and invitation.")
    name = models.CharField(max_length=MAX_TITLE)
    needs_approval = models.BooleanField(default=False)
    created_at = models.DateTimeField()
    revision = models.PositiveIntegerField(default=0, help_text="Rises with each change.")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.code])


class FormerCode(models.Model):
    """A code that a club has replaced. It still leads members there, but lets nobody join."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="former_codes")
    code = models.CharField(max_length=16, unique=True)

    def __str__(self) -> str:
        return self.code


class MemberState(models.TextChoices):
    ASKED = "asked"
    JOINED = "joined"
    LEFT = "left"
    REMOVED = "removed"


class Member(models.Model):
    """Someone's place in a club. The row outlives their account, so that standings stay whole."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="memberships"
    )
    guest_name = models.CharField(max_length=MAX_NAME, blank=True)
    name_number = models.PositiveIntegerField(default=1, editable=False)
    name_key = models.TextField(blank=True, editable=False, help_text="What the number is for.")
    state = models.CharField(max_length=8, choices=MemberState)
    organiser = models.BooleanField(default=False)
    joined_at = models.DateTimeField()
    seen_at = models.DateTimeField(null=True, help_text="In the lobby, or on the club's pages.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_membership")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        name = display_name(self.user, self.guest_name)
        return numbered(name, self.name_number)

    @property
    def is_guest(self) -> bool:
        return self.user is not None and self.user.is_guest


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
    """A member's answer that they are coming to a night."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendances", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="attendances")
    round = models.PositiveSmallIntegerField(help_text="The night's, when they last said so.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "member"], name="one_attendance")]

    def __str__(self) -> str:
        return f"Attendance {self.pk}"


class ClubTable(models.Model):
    """A table that the club's page lists. One at a night has a round, and a number in it."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="tables", db_index=False)
    match = models.OneToOneField(Match, models.CASCADE, related_name="club_table")
    night = models.ForeignKey(
        Night, models.CASCADE, null=True, related_name="tables", db_index=False
    )
    round = models.PositiveSmallIntegerField(default=0)
    number = models.PositiveSmallIntegerField(default=0)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["night", "round", "number"], name="one_table_a_number")
        ]
        indexes = [models.Index(fields=["club", "ended_at"], name="club_table_ended")]

    def __str__(self) -> str:
        return f"Table {self.number}"


class Sitting(Score):
    """A member's seat in one round. It is scored when the match finishes."""

    table = models.ForeignKey(ClubTable, models.CASCADE, related_name="sittings")
    member = models.ForeignKey(Member, models.CASCADE, related_name="sittings")
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="sitting")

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
