"""The learners' choices at many tables, with the luck and the results that followed them."""

import numpy as np

from tuning.fitting import Array
from tuning.rummy import Round
from tuning.rummy_classic.features import Analysis
from tuning.rummy_classic.masks import Flags, Ints, Numbers, count
from tuning.rummy_classic.tables import Scores, Tables


class Steps:
    def __init__(self, tables: int, players: int) -> None:
        self._latest = np.full((tables, players), -1)
        self._count = 0
        self._added: list[tuple[Ints, Array, Array]] = []
        # For each of a round's later columns: the steps to add to, and what to add.
        self._later: dict[str, list[tuple[Ints, Numbers]]] = {n: [] for n in Round._fields[2:]}

    def add(self, numbers: Ints, seat: int, chosen: Array, best: Array) -> None:
        self._latest[numbers, seat] = self._count + np.arange(len(numbers))
        self._count += len(numbers)
        self._added.append((numbers * self._latest.shape[1] + seat, chosen, best))

    def note_luck(
        self, tables: Tables, scores: Scores, seat: int, analysis: Analysis, draws: Flags
    ) -> None:
        """Adds the luck of the draws that are about to be made to each learner's latest step."""
        drawn, rows = tables.next_draw[analysis.rows], analysis.rows
        expected = (tables.stock[rows] >> analysis.outs & 1) / count(tables.stock)[rows]
        luck = ((drawn >> analysis.outs & 1) - expected) * draws[rows]
        gains = (count(analysis.loose)[rows] - analysis.left) * (analysis.left > 0)
        in_melds = np.bincount(rows, luck * gains, len(draws))
        self._note("luck_in_melds", tables.number, seat, in_melds)
        in_endings = np.bincount(rows, luck * (analysis.left == 0), len(draws))
        close = np.flatnonzero(in_endings)
        numbers, caught = tables.number[close], tables.caught(seat)[close].T
        theirs = scores.at(numbers)
        for each in range(self._latest.shape[1]):
            results = theirs.worth(each, caught)
            self._note("luck_in_endings", numbers, each, in_endings[close])
            self._note("luck_in_results", numbers, each, in_endings[close] * results)

    def note_results(self, numbers: Ints, scores: Scores, caught: Ints) -> None:
        for seat in range(self._latest.shape[1]):
            self._note("result", numbers, seat, scores.at(numbers).worth(seat, caught.T))

    def in_order(self, unfinished: Ints) -> Round:
        owners, chosen, best = map(np.concatenate, zip(*self._added, strict=True))
        order, later = np.argsort(owners, kind="stable"), {}
        order = order[~np.isin(owners[order] // self._latest.shape[1], unfinished)]
        for name, notes in self._later.items():
            steps, amounts = map(np.concatenate, zip(*notes, strict=True))
            later[name] = np.bincount(steps, amounts, self._count)[order].astype(np.float32)
        later["result"][np.diff(owners[order], append=-1) == 0] = np.nan
        return Round(chosen[order], best[order], **later)

    def _note(self, name: str, numbers: Ints, seat: int, amounts: Numbers) -> None:
        steps = self._latest[numbers, seat]
        self._later[name].append((steps[steps >= 0], amounts[steps >= 0]))
