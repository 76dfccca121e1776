"""A club, and the codes that lead to it."""

from django.db import models
from django.urls import reverse

from clubs.limits import MAX_TITLE


class Club(models.Model):
    code = models.CharField(max_length=16, unique=True, help_text="Its address and invitation.")
    name = models.CharField(max_length=MAX_TITLE)
    description = models.TextField(blank=True)
    notice = models.TextField(blank=True, help_text="Pinned to the top of its pages.")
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
