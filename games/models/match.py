"""A match, its seats, and those who have left them."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.text import MAX_NAME
from games.engine.record import DEFAULT_GAME

MAX_TABLE_NAME = 40
MAX_VENUE_NAME = 80


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"
    CANCELLED = "cancelled"


class Takebacks(models.TextChoices):
    ASK = "ask"
    FREE = "free"
    OFF = "off"


class Match(models.Model):
    code = models.CharField(max_length=16, unique=True)
    game = models.CharField(max_length=16, default=DEFAULT_GAME)
    # Left blank, the table is called after its host, so no copy of that name outlives them.
    name = models.CharField(max_length=MAX_TABLE_NAME, blank=True)
    name_key = models.TextField(blank=True, help_text="The name, folded for searching.")
    status = models.CharField(max_length=16, choices=Status, default=Status.WAITING)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    size = models.PositiveSmallIntegerField()
    rules = models.JSONField()
    target = models.PositiveSmallIntegerField(null=True)
    deal_count = models.PositiveSmallIntegerField(null=True)
    clock = models.PositiveIntegerField(help_text="Seconds a turn, or 0 for no clock.")
    public = models.BooleanField()
    rated = models.BooleanField()
    hints = models.BooleanField()
    chat = models.BooleanField()
    watchable = models.BooleanField()
    takebacks = models.CharField(max_length=8, choices=Takebacks, default=Takebacks.ASK)
    lesson = models.BooleanField(default=False, help_text="A guided deal, with set cards.")
    counted = models.BooleanField(default=True, help_text="Unless a player was removed from play.")
    venue_path = models.CharField(max_length=200, blank=True, help_text="Where it was arranged.")
    venue_name = models.CharField(max_length=MAX_VENUE_NAME, blank=True)
    round_number = models.PositiveSmallIntegerField(null=True, help_text="If it was arranged.")
    table_number = models.PositiveSmallIntegerField(null=True, help_text="Within its round.")
    last_deal_called = models.BooleanField(default=False)
    is_seek = models.BooleanField(default=False, help_text="Opened by Find an opponent.")

    first_dealer = models.PositiveSmallIntegerField(default=0)
    version = models.PositiveIntegerField(default=0, help_text="Rises with each move and deal.")
    revision = models.PositiveIntegerField(default=0, help_text="Rises with any change at all.")
    deadline = models.DateTimeField(null=True, help_text="When the running clock ends.")
    on_turn = models.PositiveSmallIntegerField(null=True, help_text="The seat that must move.")
    due_at = models.DateTimeField(null=True, help_text="When the ticker has work here.")
    moved_at = models.DateTimeField()
    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")

    # For taking a move back, and the latest request to.
    seconds_spare = models.FloatField(null=True, help_text="When a person last ended a turn.")
    asked_version = models.PositiveIntegerField(default=0, help_text="Just after the move.")
    asked_until = models.DateTimeField(null=True, help_text="While the request is open.")
    refused_by = models.PositiveSmallIntegerField(null=True)

    # During a break.
    paused_at = models.DateTimeField(null=True)
    paused_by = models.PositiveSmallIntegerField(null=True)
    paused_until = models.DateTimeField(null=True, help_text="If the break is a short one.")
    paused_seconds_left = models.FloatField(null=True, help_text="On the stopped clock.")

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="match_due"),
            models.Index(fields=["status", "created_at"], name="match_by_status"),
        ]

    def __str__(self) -> str:
        return self.code


class Seat(models.Model):
    """A place at a match. With neither a user nor a bot, it was a deleted player's."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()
    side = models.PositiveSmallIntegerField(null=True, help_text="Set at the start of the match.")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats", db_index=False
    )
    bot = models.CharField(max_length=16, blank=True, help_text="The bot's level.")
    name = models.CharField(max_length=MAX_NAME, blank=True, help_text="A guest's or a bot's.")
    reserved = models.BooleanField(default=False, help_text="Kept at a rematch, not yet accepted.")
    agreed_to = models.CharField(max_length=16, blank=True, help_text="A `Table.seating`.")
    ready = models.BooleanField(default=False)
    share = models.CharField(max_length=32, blank=True)
    online = models.BooleanField(default=False)
    language = models.CharField(max_length=16, blank=True, help_text="Of its latest socket.")
    seen_at = models.DateTimeField(null=True)
    timeouts = models.PositiveSmallIntegerField(default=0, help_text="In a row.")
    covered = models.BooleanField(default=False, help_text="A bot plays until they are back.")
    left = models.BooleanField(default=False)
    left_at_version = models.PositiveIntegerField(default=0)
    silenced = models.BooleanField(default=False)
    blind = models.BooleanField(default=False, help_text="Shown no hand until this deal is over.")
    missed_result = models.BooleanField(default=False, help_text="The latest, at a slow table.")
    takebacks = models.PositiveIntegerField(default=0, help_text="Moves taken back.")
    ungranted_requests = models.PositiveSmallIntegerField(default=0, help_text="In this deal.")
    short_breaks = models.PositiveSmallIntegerField(default=0)
    reminded_at_version = models.PositiveIntegerField(default=0)
    link_digest = models.CharField(max_length=64, blank=True, help_text="Of a one-use seat link.")
    link_is_limited = models.BooleanField(default=False, help_text="The host did not make it.")

    # Written when the match ends, so that one index serves a player's history.
    game = models.CharField(max_length=16, default=DEFAULT_GAME)
    total = models.IntegerField(null=True)
    place = models.PositiveSmallIntegerField(null=True)
    with_bots = models.BooleanField(default=False, help_text="No opponent was a person.")
    name_key = models.TextField(blank=True, help_text="A guest's or bot's, folded for searching.")
    finished_at = models.DateTimeField(null=True)

    # Written once every deal of a match that counts is reviewed.
    accuracy = models.FloatField(null=True)
    mistakes = models.JSONField(null=True, help_text="How many marks it has of each kind.")

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["match", "position"], name="one_seat_per_position"),
            models.UniqueConstraint(fields=["match", "user"], name="one_seat_per_user"),
        ]
        indexes = [
            models.Index(fields=["user", "finished_at", "id"], name="seat_history"),
            models.Index(fields=["user", "game", "with_bots", "finished_at"], name="seat_form"),
            models.Index(
                fields=["user", "game", "finished_at"],
                condition=Q(accuracy__isnull=False),
                name="seat_accuracy",
            ),
            models.Index(fields=["seen_at"], condition=Q(online=True), name="seat_online"),
            models.Index(fields=["user"], condition=Q(missed_result=True), name="seat_missed"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.position}"


class Departure(models.Model):
    """A record of why someone no longer has the seat that they had."""

    class Reason(models.TextChoices):
        LEFT = "left"
        REMOVED = "removed"
        LET_BACK = "let back"  # Removed, and then allowed to sit down again.
        MISSED = "missed"  # A rematch began before they accepted their seat.
        DECLINED = "declined"  # They said no to a seat that was kept for them.
        UNASKED = "unasked"  # A block or a limit stopped their invitation to a rematch.
        MOVED = "moved"  # By a link, to another browser.

    match = models.ForeignKey(Match, models.CASCADE, related_name="departures", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="departures")
    reason = models.CharField(max_length=8, choices=Reason)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    # These are restored if they come back.
    name = models.CharField(max_length=MAX_NAME, blank=True)
    hosted = models.BooleanField(default=False)
    silenced = models.BooleanField(default=False)
    blind = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="one_departure")]

    def __str__(self) -> str:
        return self.reason
