"""What is stored. Of play itself, that is each deal's deck and its moves."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.text import MAX_NAME
from games.engine.record import DEFAULT_GAME

MAX_TABLE_NAME = 40
MAX_HOME_NAME = 80
MAX_CHAT_LINE = 200
PROVISIONAL_MATCHES = 10


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"
    CANCELLED = "cancelled"


class Mover(models.TextChoices):
    """Who chose a move."""

    PLAYER = "player"  # The seat's own person or bot.
    CLOCK = "clock"  # A bot, finishing a turn whose time ran out.
    STAND_IN = "stand-in"  # A bot, for a person who is absent or has left.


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
    lesson = models.BooleanField(default=False, help_text="A guided deal, with set cards.")
    counted = models.BooleanField(default=True, help_text="Unless a player was removed from play.")
    home_path = models.CharField(max_length=200, blank=True, help_text="Where it was arranged.")
    home_name = models.CharField(max_length=MAX_HOME_NAME, blank=True)
    last_deal_called = models.BooleanField(default=False)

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

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="match_due"),
            models.Index(fields=["status", "created_at"], name="match_by_status"),
        ]

    def __str__(self) -> str:
        return self.code


class Seat(models.Model):
    """With neither a user nor a bot, the seat was a deleted player's."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()
    side = models.PositiveSmallIntegerField(null=True, help_text="Set at the start of the match.")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats", db_index=False
    )
    bot = models.CharField(max_length=16, blank=True, help_text="The bot's level.")
    name = models.CharField(max_length=MAX_NAME, blank=True, help_text="A guest's or a bot's.")
    reserved = models.BooleanField(default=False, help_text="Kept at a rematch, not yet accepted.")
    ready = models.BooleanField(default=False)
    share = models.CharField(max_length=32, blank=True)
    online = models.BooleanField(default=False)
    language = models.CharField(max_length=16, blank=True, help_text="Of its latest socket.")
    seen_at = models.DateTimeField(null=True)
    timeouts = models.PositiveSmallIntegerField(default=0, help_text="In a row.")
    covered = models.BooleanField(default=False, help_text="A bot plays until they are back.")
    left = models.BooleanField(default=False)
    silenced = models.BooleanField(default=False)
    blind = models.BooleanField(default=False, help_text="Shown no hand until this deal is over.")
    missed_result = models.BooleanField(default=False, help_text="The latest, at a slow table.")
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

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["match", "position"], name="one_seat_per_position"),
            models.UniqueConstraint(fields=["match", "user"], name="one_seat_per_user"),
        ]
        indexes = [
            models.Index(fields=["user", "finished_at", "id"], name="seat_history"),
            models.Index(fields=["user", "game", "with_bots", "finished_at"], name="seat_form"),
            models.Index(fields=["seen_at"], condition=Q(online=True), name="seat_online"),
            models.Index(fields=["user"], condition=Q(missed_result=True), name="seat_missed"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.position}"


class Departure(models.Model):
    """Why someone no longer has the seat that they had."""

    class Reason(models.TextChoices):
        LEFT = "left"
        REMOVED = "removed"
        LET_BACK = "let back"  # Removed, and then allowed to sit down again.
        MISSED = "missed"  # A rematch began before they accepted their seat.
        MOVED = "moved"  # By a link, to another browser.

    match = models.ForeignKey(Match, models.CASCADE, related_name="departures", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="departures")
    reason = models.CharField(max_length=8, choices=Reason)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    # As things stood, for when they come back.
    name = models.CharField(max_length=MAX_NAME, blank=True)
    hosted = models.BooleanField(default=False)
    silenced = models.BooleanField(default=False)
    blind = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="one_departure")]

    def __str__(self) -> str:
        return self.reason


class Deal(models.Model):
    """It exists, sealed, before it is dealt: until then its deck is blank."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()
    secret = models.CharField(max_length=64)
    cut = models.CharField(max_length=200, blank=True)
    deck = models.TextField(blank=True)
    points = models.JSONField(null=True)
    winner = models.PositiveSmallIntegerField(null=True)
    ending = models.CharField(max_length=16, blank=True, help_text="In the game's own word.")
    review = models.JSONField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_deal_per_number")
        ]

    def __str__(self) -> str:
        return f"Deal {self.number}"


class Move(models.Model):
    """Rows are only ever added: an undo is a move too."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    text = models.TextField()
    mover = models.CharField(max_length=8, choices=Mover)
    joined = models.BooleanField(db_default=False, help_text="Made at once with the one before.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["deal", "number"], name="one_move_per_number")
        ]

    def __str__(self) -> str:
        return f"Move {self.number}"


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


class Heartbeat(models.Model):
    """One row: when a server was last running, while any table had something due."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.at)


class Rating(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    game = models.CharField(max_length=16, default=DEFAULT_GAME)
    mu = models.FloatField()
    sigma = models.FloatField()
    points = models.IntegerField(help_text="The rating as players see it.")
    matches = models.PositiveIntegerField(default=0)
    provisional = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="one_rating")]
        indexes = [
            models.Index(
                fields=["game", "-points", "id"], condition=Q(provisional=False), name="leaderboard"
            )
        ]

    def __str__(self) -> str:
        return str(self.points)


class RatingChange(models.Model):
    # One to a seat, so that no match can be rated twice.
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="rating_change")
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes", db_index=False)
    before = models.IntegerField()
    after = models.IntegerField()

    class Meta:
        indexes = [models.Index(fields=["rating", "id"], name="rating_history")]

    def __str__(self) -> str:
        return f"{self.after - self.before:+}"


class Tally(models.Model):
    """A player's running counts, so that a profile costs the same after any number of matches."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tallies", db_index=False
    )
    game = models.CharField(max_length=16, default=DEFAULT_GAME)
    with_bots = models.BooleanField()
    matches = models.PositiveIntegerField(default=0)
    matches_won = models.PositiveIntegerField(default=0)
    counts = models.JSONField(default=dict, help_text="Deals, and what the game's figures need.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "game", "with_bots"], name="one_tally")
        ]

    def __str__(self) -> str:
        return f"{self.matches_won} of {self.matches}"


class Rivalry(models.Model):
    """How often a player finished ahead of another person, level with them, or behind."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="rivalries", db_index=False
    )
    opponent = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    game = models.CharField(max_length=16, default=DEFAULT_GAME)
    matches = models.PositiveIntegerField(default=0)
    ahead = models.PositiveIntegerField(default=0)
    behind = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "game", "opponent"], name="one_rivalry")
        ]
        indexes = [models.Index(fields=["user", "game", "-matches"], name="closest_rivals")]

    def __str__(self) -> str:
        return f"{self.ahead} to {self.behind}"

    @property
    def level(self) -> int:
        return self.matches - self.ahead - self.behind
