"""The people in a club."""

from django.conf import settings
from django.db import models

from accounts.text import MAX_NAME
from clubs.models.clubs import Club
from games.models.default_names import numbered
from games.selectors.names import display_name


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
    no_device = models.BooleanField(default=False, help_text="Added by name, by an organiser.")
    joined_at = models.DateTimeField()
    seen_at = models.DateTimeField(null=True, help_text="In the lobby, or on the club's pages.")
    calendar_link = models.PositiveIntegerField(default=0, help_text="Rises to end the last one.")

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


class RecordLink(models.Model):
    """A link that moves a guest's membership, and nothing else of theirs, to whoever uses it."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="record_links")
    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", help_text="Who held it then."
    )
    maker = models.ForeignKey(Member, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True, help_text="Of its token.")
    expires_at = models.DateTimeField()
    used = models.BooleanField(default=False, help_text="Kept, to tell the guest's old browser.")

    def __str__(self) -> str:
        return f"Record link {self.pk}"
