"""A score pad: the points of a match that is played with real cards."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.conf import settings
from django.db import models
from django.urls import reverse

from games.engine import scoring
from games.engine.counting import Counting
from games.engine.options import Length
from games.engine.state import MatchScore, Outcome, dealer_of
from games.family import GAMES
from games.models.table import Venue
from games.models.terms import Terms


class Line(NamedTuple):
    """One deal on a pad."""

    key: int  # It stays the same when an earlier deal is removed, and is never used again.
    number: int
    points: tuple[int, ...]  # By side.

    @property
    def version(self) -> str:
        """What a form sends back, to say which points it is changing."""
        return " ".join(map(str, self.points))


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

    def set_terms(self, terms: Terms) -> None:
        self.game, self.rules = terms.game.key, terms.game.rulebook.rules_to_dict(terms.rules)
        self.size, self.target, self.deal_count = (
            terms.size,
            terms.length.target,
            terms.length.deals,
        )

    @property
    def sides(self) -> tuple[int, ...]:
        """Each seat's side."""
        return GAMES[self.game].rulebook.sides(self.size)

    @property
    def lines(self) -> list[Line]:
        return [Line(key, n, tuple(points)) for n, (key, points) in enumerate(self.deals, 1)]

    def line_with(self, key: int) -> Line | None:
        return next((line for line in self.lines if line.key == key), None)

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
    def standing(self) -> MatchScore:
        """The match as a game's rules take it. A deal is won by its only side to score."""
        sides, outcomes = self.sides, []
        for _key, points in self.deals:
            scorers = [side for side, scored in enumerate(points) if scored > 0]
            winner = sides.index(scorers[0]) if len(scorers) == 1 else None
            outcomes.append(Outcome(tuple(points[side] for side in sides), winner, ""))
        return MatchScore(self.terms.length, self.totals, tuple(outcomes))

    @property
    def counting(self) -> Counting:
        terms = self.terms
        return terms.game.about.counting(terms.rules, self.standing)

    @property
    def dealer(self) -> int:
        """The seat that deals the deal in play."""
        return dealer_of(len(self.deals) + 1, self.first_dealer, self.size)

    @property
    def has_run_its_length(self) -> bool:
        return Length(self.target, self.deal_count).is_reached(self.totals, len(self.deals))

    @property
    def has_all_its_deals(self) -> bool:
        return self.deal_count is not None and len(self.deals) >= self.deal_count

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


class Sheet(NamedTuple):
    """A pad as one person has it: who plays, where, and what that person may do."""

    pad: Pad
    names: Sequence[str]  # By seat.
    refusal: str = ""  # Why they may not change it, if they may not.
    may_follow: bool = True
    may_share: bool = True
    may_stop: bool = True  # End it early, or carry on after that.
    can_reopen: bool = True  # Otherwise it stays over, even if a change leaves it short.
    # At a club night.
    title: str = ""
    venue: Venue | None = None
    note: str = ""
    next_table: str = ""  # An address to poll for the way to their next table.
