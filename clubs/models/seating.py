"""What organisers have chosen about a night's seating."""

from django.db import models

from clubs.models.members import Member
from clubs.models.nights import Night


class Pair(models.Model):
    """Two members who are partners in every round of a night that they both play."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="pairs")
    one = models.ForeignKey(Member, models.CASCADE, related_name="+")
    other = models.ForeignKey(Member, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Pair {self.pk}"


class Arrangement(models.Model):
    """The next round as organisers have changed it, and how many tables they want real cards at."""

    night = models.OneToOneField(Night, models.CASCADE, related_name="arrangement")
    tables = models.JSONField(default=list, help_text="Members by seat. Empty if left as drawn.")
    real = models.JSONField(default=list, help_text="Whether each of those has real cards.")
    real_count = models.PositiveSmallIntegerField(default=0, help_text="Also for later rounds.")
    all_real = models.BooleanField(default=False, help_text="However many tables there are.")

    def __str__(self) -> str:
        return f"Arrangement {self.pk}"
