"""A match's review as a person reads it: a seat's accuracy, and each mark in words."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from games.engine.advice import BetterMove
from games.engine.board import STOCK
from games.engine.game import AnyGame
from games.engine.review import GRADES, Mark, Review, accuracy
from games.engine.words import Words, say
from games.models.table import Table
from games.translation import chip

# The signs are chess's, so that no grade is told by its colour alone.
_SIGNS = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}
_NAMES = {
    "blunder": gettext_lazy("Blunder"),
    "mistake": gettext_lazy("Mistake"),
    "inaccuracy": gettext_lazy("Inaccuracy"),
}


class ShownMark(NamedTuple):
    """A mark, and where it is in its match."""

    code: str
    game: AnyGame
    deal: int
    mark: Mark

    @property
    def sign(self) -> str:
        return _SIGNS[self.mark.grade]

    @property
    def grade_name(self) -> str:
        return str(_NAMES[self.mark.grade])

    @property
    def kind_name(self) -> Words | None:
        return kind_name(self.game, self.mark.kind)

    @property
    def steps(self) -> list[tuple[Words, list[SafeString]]]:
        """Returns each better move's name and cards."""
        return [(_name_of(step), list(map(chip, step.cards))) for step in self.mark.better]

    @property
    def link(self) -> str:
        """Opens the position as its player saw it."""
        place = {"deal": self.deal, "move": self.mark.index, "better": 0, "seat": self.mark.seat}
        return f"{reverse('replay', args=[self.code])}?{urlencode(place)}"

    @property
    def attempt_link(self) -> str:
        return reverse("attempt", args=[self.code, self.deal, self.mark.index])


def _name_of(step: BetterMove) -> Words:
    """A move of no cards may have no label, and is then known by its spot."""
    return step.label or {STOCK: say("Draw"), "pass": say("Pass")}.get(step.spot or "", say("Take"))


def kind_name(game: AnyGame, kind: str) -> Words | None:
    return game.bots.reviewer.kinds.get(kind)


def marks_of(table: Table, reviews: Mapping[int, Review], seat: int | None) -> list[ShownMark]:
    """Returns a seat's marks, or everyone's, in order of play."""
    return [
        ShownMark(table.code, table.game, number, mark)
        for number, review in sorted(reviews.items())
        for mark in review.marks
        if seat in (None, mark.seat)
    ]


def progress(deals: int, left: int) -> dict[str, Any]:
    return {"is_due": True, "done": deals - left, "doing": deals - left + 1, "deals": deals}


def summary(table: Table, reviews: Mapping[int, Review], seat: int | None) -> dict[str, Any]:
    """Gives the progress until every finished deal is reviewed, and only then any accuracy."""
    if left := len(table.outcomes) - len(reviews):
        return progress(len(table.outcomes), left)
    if seat is None:
        scores = (accuracy(reviews.values(), player.position) for player in table.players)
        return {"everyone": list(zip(table.names, scores, strict=True))}
    counts = Counter(shown.mark.grade for shown in marks_of(table, reviews, seat))
    return {
        "accuracy": accuracy(reviews.values(), seat),
        "grades": [(each, _SIGNS[each], counts[each]) for each in GRADES if counts[each]],
    }
