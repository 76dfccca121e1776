"""What a knock scores."""

from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

from games.engine.cards import Card
from games.engine.state import Outcome
from games.family.gin.deadwood import Arrangement, Defence, best_arrangement, best_defence
from games.family.gin.options import BIG_GIN_BONUS, HouseRules

Ending: TypeAlias = Literal["knock", "undercut", "gin", "big_gin"]

VOID = Outcome((0, 0), None, "void")


class Showdown(NamedTuple):
    knocker: int
    shown: Arrangement
    defence: Defence
    ending: Ending
    bonus: int
    multiplier: int

    @property
    def winner(self) -> int:
        return 1 - self.knocker if self.ending == "undercut" else self.knocker

    @property
    def points(self) -> int:
        return (abs(self.defence.kept.points - self.shown.points) + self.bonus) * self.multiplier

    @property
    def outcome(self) -> Outcome:
        points = tuple(self.points if seat == self.winner else 0 for seat in range(2))
        return Outcome(points, self.winner, self.ending)


def show_down(
    knocker: int,
    shown: Arrangement,
    defender: Collection[Card],
    rules: HouseRules,
    first_card: Card,
    *,
    big: bool,
) -> Showdown:
    ending: Ending
    if shown.deadwood:
        defence = best_defence(defender, shown.melds)
        undercut = defence.kept.points <= shown.points
        ending, bonus = ("undercut", rules.undercut_bonus) if undercut else ("knock", 0)
    else:
        defence = Defence(best_arrangement(defender), ((),) * len(shown.melds))
        ending, bonus = ("big_gin", BIG_GIN_BONUS) if big else ("gin", rules.gin_bonus)
    return Showdown(knocker, shown, defence, ending, bonus, rules.multiplier(first_card))
