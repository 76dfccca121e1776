from collections.abc import Collection
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.text import MAX_NAME, UNNAMED, name_key, spelling_of, tidy_name, validate_name

NAME_TAKEN = gettext_lazy("Someone already has that name. Choose another.")


class BotSpeed(models.TextChoices):
    """Slowest first."""

    SLOW = "slow", pgettext_lazy("speed", "Slow")
    NORMAL = "normal", pgettext_lazy("speed", "Normal")
    QUICK = "quick", pgettext_lazy("speed", "Quick")


class UserManager(BaseUserManager["User"]):
    def named(self, name: str) -> list["User"]:
        """Returns the accounts with that name. If several share it, the exact spelling is first."""
        accounts = self.filter(name_key=name_key(name), guest_name="").order_by("pk")
        return sorted(accounts, key=lambda each: spelling_of(each.username) != spelling_of(name))

    def get_by_natural_key(self, username: str | None) -> "User":
        if accounts := self.named(username or ""):
            return accounts[0]
        raise self.model.DoesNotExist

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=tidy_name(username), **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    """An account or a guest. A guest's username is generated, and never shown."""

    username = models.CharField(
        "name",
        max_length=MAX_NAME,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    guest_name = models.CharField(max_length=MAX_NAME, blank=True, editable=False)
    # Folding a name's case can triple its length.
    name_key = models.CharField(max_length=3 * MAX_NAME, db_index=True, editable=False)
    # Set where an older account's name differs only as two keyboards would spell it.
    shares_name = models.BooleanField(default=False, editable=False)
    email = models.EmailField(blank=True)
    wants_notices = models.BooleanField(default=False, help_text="Of turns and club nights.")
    language = models.CharField(max_length=16, blank=True, help_text="In which they last read.")
    chose_language = models.BooleanField(default=False, help_text="Else it follows the browser.")
    preferences = models.JSONField(default=dict, editable=False)
    # Blank until they choose.
    bot_speed = models.CharField(max_length=8, choices=BotSpeed, blank=True, editable=False)
    is_active = models.BooleanField(default=True, help_text="Clear this to ban the user.")
    is_staff = models.BooleanField(default=False)
    date_joined = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["name_key"],
                condition=models.Q(guest_name="", shares_name=False),
                name="one_account_per_name",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.shares_name &= self.name_key == name_key(self.name)
        self.name_key = name_key(self.name)
        super().save(*args, **kwargs)

    @property
    def name(self) -> str:
        return self.guest_name or self.username

    @property
    def is_guest(self) -> bool:
        return bool(self.guest_name)

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        super().clean_fields([*(exclude or ()), "username"] if self._keeps_name() else exclude)

    def clean(self) -> None:
        is_taken = any(each.pk != self.pk for each in User.objects.named(self.username))
        if is_taken and not self._keeps_name():
            raise ValidationError({"username": NAME_TAKEN})

    def _keeps_name(self) -> bool:
        """Only a changed name is checked, since the rules were looser when some were chosen."""
        return User.objects.filter(pk=self.pk, username=self.username).exists()


class FormerGuest(models.Model):
    """A guest who signed up or was merged, kept so that their other devices can be told."""

    username = models.CharField(max_length=MAX_NAME, db_index=True)
    name = models.CharField(max_length=MAX_NAME)
    user = models.ForeignKey(User, models.CASCADE, related_name="former_guests")

    def __str__(self) -> str:
        return _(UNNAMED) if self.name == UNNAMED else self.name


class Notice(models.Model):
    """An email in the outbox: a reminder or a password reset. Its text is cleared once sent."""

    user = models.ForeignKey(User, models.CASCADE, related_name="notices", db_index=False)
    occasion = models.CharField(max_length=64)
    subject = models.TextField(blank=True)
    text = models.TextField(blank=True)
    path = models.TextField()
    is_waiting = models.BooleanField(default=True)
    created_at = models.DateTimeField()
    send_at = models.DateTimeField(default=timezone.now, help_text="When it is next tried.")
    expires_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "occasion"], name="one_notice")]
        indexes = [
            models.Index(fields=["id"], condition=models.Q(is_waiting=True), name="notice_waiting")
        ]

    def __str__(self) -> str:
        return self.occasion
