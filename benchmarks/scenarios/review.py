"""Whether the review can be believed: what it catches, what it spares, and what its advice wins."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Sequence
from itertools import pairwise
from math import inf, sqrt
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from benchmarks.options import Options
from benchmarks.report import Measure, Target
from benchmarks.reviewing import matches
from benchmarks.reviewing.blunders import PLANTERS
from benchmarks.storage import Storage
from games.engine.deal import DealHistory
from games.engine.decisions import decisions
from games.engine.game import AnyGame
from games.engine.review import Mark, accuracy, grade_decision, review_deal

_ABOVE_NOTHING = Target("over", 0)
_ADVISED = "easy"


class _Mean(NamedTuple):
    value: float
    noise: float  # Half the width of its 95% interval.

    @classmethod
    def of(cls, samples: Sequence[float]) -> "_Mean":
        noise = 1.96 * stdev(samples) / sqrt(len(samples)) if samples[1:] else inf
        return cls(fmean(samples), noise)


class _Trial:
    """Gathers one game's figures."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.planted: Counter[str] = Counter()
        self.caught: Counter[str] = Counter()
        self.hard_choices = self.hard_mistakes = 0
        self.accuracies: dict[str, list[float]] = {
            level: [] for level in ("hard", "medium", "easy", "random")
        }
        self.gains: list[float] = []
        self.seconds: list[float] = []

    async def run(self, count: int) -> None:
        game = self.game
        for level in self.accuracies:
            async for played in self._matches(level, count, game.rulebook.rules_from({})):
                self._review(level, played)
        if rules := matches.rules_with_jokers(game):
            async for played in self._matches("hard", max(1, count // 4), rules):
                for deal in played.deals:
                    self._plant(deal)

    async def _matches(
        self, level: str, count: int, rules: Hashable
    ) -> AsyncIterator[matches.Played]:
        for number in range(count):
            await asyncio.sleep(0)  # So that it can be stopped.
            yield matches.play(self.game, level, number, rules)

    def _review(self, level: str, played: matches.Played) -> None:
        game, (deals, seat), started = self.game, played, process_time()
        reviews = [
            review_deal(game, deal, () if level == "hard" else _by_others(deal, seat))
            for deal in deals
        ]
        if (score := accuracy(reviews, seat)) is not None:
            self.accuracies[level].append(score)
        if level == "hard":
            self.seconds.append(process_time() - started)
            for deal, review in zip(deals, reviews, strict=True):
                self.hard_choices += sum(review.choices)
                self.hard_mistakes += sum(map(_is_serious, review.marks))
                self._plant(deal)
        if level == _ADVISED:
            self.gains += [matches.gain_from_advice(game, deal, seat, level) for deal in deals]

    def _plant(self, deal: DealHistory) -> None:
        for decision in decisions(deal):
            for name, plant in PLANTERS.items():
                if blunder := plant(self.game, decision):
                    graded = grade_decision(self.game, blunder)
                    self.planted[name] += 1
                    self.caught[name] += _is_serious(graded and graded.mark)

    def measures(self) -> list[Measure]:
        planted, gain = self.planted.total(), _Mean.of(self.gains)
        caught = 100 * self.caught.total() / max(planted, 1)
        marked = 100 * self.hard_mistakes / self.hard_choices
        return [
            Measure(f"{self.game.about.name}: matches at each level", len(self.seconds)),
            Measure(
                f"Planted blunders caught, of {planted:,}", caught, "%", Target("at least", 90)
            ),
            *(
                Measure(f"  {name}, of {count:,}", 100 * self.caught[name] / count, "%")
                for name, count in sorted(self.planted.items())
            ),
            Measure(
                f"Hard's decisions called mistakes or worse, of {self.hard_choices:,}",
                marked,
                "%",
                Target("under", 2),
            ),
            *self._accuracy_rows(),
            Measure(f"Points a deal that {_ADVISED} gains by following `better`", gain.value),
            Measure(
                f"  less the noise, ±{gain.noise:.2f} over {len(self.gains):,} deals",
                gain.value - gain.noise,
                target=_ABOVE_NOTHING,
            ),
            Measure("CPU to review a match, mean", fmean(self.seconds), "s", Target("at most", 5)),
            Measure("  at most", max(self.seconds), "s"),
        ]

    def _accuracy_rows(self) -> list[Measure]:
        means = {level: _Mean.of(scores) for level, scores in self.accuracies.items()}
        gap = min(
            (upper.value - upper.noise) - (lower.value + lower.noise)
            for upper, lower in pairwise(means.values())
        )
        return [
            *(
                Measure(f"Accuracy of {level}, ±{m.noise:.2f}", m.value)
                for level, m in means.items()
            ),
            Measure("  the least gap between those intervals", gap, target=_ABOVE_NOTHING),
        ]


async def run(games: Sequence[AnyGame], storage: Storage, options: Options) -> list[Measure]:
    measures = []
    for game in games:
        trial = _Trial(game)
        await trial.run(options.review_matches)
        measures += trial.measures()
    return measures


def _by_others(deal: DealHistory, seat: int) -> set[int]:
    return {index for index, event in enumerate(deal.events) if event.seat != seat}


def _is_serious(mark: Mark | None) -> bool:
    return mark is not None and mark.grade != "inaccuracy"
