"""A score pad: the points of a match that is played with real cards."""

from typing import Any, NamedTuple

from django.conf import settings
from django.db import models
from django.urls import reverse

from games.engine import scoring
from games.engine.options import Length
from games.engine.state import dealer_of
from games.family import GAMES
from games.models.terms import Terms


class Line(NamedTuple):
    """One deal on a pad."""

    key: int  # It stays the same when an earlier deal is removed, and is never used again.
    points: tuple[int, ...]  # By side.


class Pad(models.Model):
    """Only what was entered is stored, all in one row. Totals and places are worked out."""

    code = models.CharField(max_length=16, unique=True, help_text="Its address, for following.")
    keeper = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        related_name="pads",
        db_index=False,
        help_text="Who enters the points. A pad at a club night has nobody.",
    )
    names = models.JSONField(default=list, help_text="By seat. A club night has its own.")

    game = models.CharField(max_length=16)
    rules = models.JSONField()
    size = models.PositiveSmallIntegerField()
    target = models.PositiveSmallIntegerField(null=True)
    deal_count = models.PositiveSmallIntegerField(null=True)
    first_dealer = models.PositiveSmallIntegerField(default=0)

    deals = models.JSONField(default=list, help_text="Each deal's key, and each side's points.")
    next_key = models.PositiveIntegerField(default=1)
    last_deal_called = models.BooleanField(default=False)
    stopped = models.BooleanField(default=False, help_text="It is over, whatever its length.")

    created_at = models.DateTimeField()
    changed_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = "score pad"
        indexes = [models.Index(fields=["keeper", "finished_at"], name="pad_by_keeper")]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("pad", args=[self.code])

    @property
    def terms(self) -> Terms:
        game = GAMES[self.game]
        length = Length(self.target, self.deal_count)
        return Terms(game, game.rulebook.rules_from(self.rules), self.size, length)

    @property
    def sides(self) -> tuple[int, ...]:
        """Each seat's side."""
        return GAMES[self.game].rulebook.sides(self.size)

    @property
    def lines(self) -> list[Line]:
        return [Line(key, tuple(points)) for key, points in self.deals]

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total. Partners both have their side's."""
        sides = self.sides
        by_side = scoring.totals_of((points for _key, points in self.deals), len(set(sides)))
        return tuple(by_side[side] for side in sides)

    @property
    def places(self) -> tuple[int, ...]:
        return scoring.places(self.totals, lowest_wins=self.terms.lowest_wins, sides=self.sides)

    @property
    def dealer(self) -> int:
        """The seat that deals the deal in play."""
        return dealer_of(len(self.deals) + 1, self.first_dealer, self.size)

    @property
    def has_run_its_length(self) -> bool:
        return Length(self.target, self.deal_count).is_reached(self.totals, len(self.deals))

    @property
    def is_over(self) -> bool:
        return self.stopped or self.has_run_its_length

    @property
    def has_result(self) -> bool:
        return self.is_over and bool(self.deals)

    @property
    def entries(self) -> dict[str, Any]:
        """All that decides the result, and the totals, as JSON. A pad can be restored to it."""
        return {"deals": self.deals, "stopped": self.stopped, "totals": list(self.totals)}
