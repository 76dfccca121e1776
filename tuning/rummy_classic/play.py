"""Plays a deal at each of many tables, and notes each learner's choices."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from games.family.rummy.bots import hard
from games.family.rummy.state import IDLE_TURNS_TO_BLOCK
from tuning.fitting import Array
from tuning.rummy import Round
from tuning.rummy_classic.features import DRAWS, Reader, analyse
from tuning.rummy_classic.masks import (
    VALUES,
    Flags,
    Ints,
    Laid,
    best_laid,
    best_of_each,
    count,
    each_card,
    in_runs,
    in_sets,
    partners,
)
from tuning.rummy_classic.steps import Steps
from tuning.rummy_classic.tables import Scores, Tables

_LEFT_UNFINISHED = 0.01  # The last few deals would take as long as all the others.
_CURIOSITY = 0.07  # The chance of trying another plan than the best.
_WHIM = 3  # In points: a trial is likelier among plans that are about this close to the best.


class Style(IntEnum):
    LEARNER = 0
    LAYER = 1  # A learner that lays all it can.
    HOLDER = 2  # A learner that lays only to go out.
    GREEDY = 3  # It plays much as the easy bot does, and learns nothing.


class _Plans(NamedTuple):
    rows: Ints
    sets: Ints
    runs: Ints
    discards: Ints
    features: Array
    worths: Array

    @property
    def laid(self) -> Laid:
        return Laid(self.sets, self.runs)

    def at(self, chosen: Ints) -> "_Plans":
        return _Plans._make(column[chosen] for column in self)


class Deals:
    def __init__(
        self,
        scores: Scores,
        styles: Ints,
        evaluator: Callable[[Array], Array],
        chance: np.random.Generator,
    ) -> None:
        self._scores, self._styles = scores, styles
        self._evaluator, self._chance = evaluator, chance
        tables, players = styles.shape
        self._tables, self._steps = Tables.dealt(tables, players, chance), Steps(tables, players)
        self._seat, self._turns = int(chance.integers(players)), 0

    def play(self) -> Round:
        """Plays the deals, and adds those that end to the scores."""
        while len(self._tables.number) > _LEFT_UNFINISHED * len(self._styles):
            self._pick()
            hands = self._tables.hands[:, self._seat]
            self._end(count(hands ^ best_laid(hands, self._tables.laid).cards) <= 1, self._seat)
            self._finish()
            self._end(self._tables.idle_turns >= IDLE_TURNS_TO_BLOCK, None)
            self._seat, self._turns = (self._seat + 1) % self._styles.shape[1], self._turns + 1
        return self._steps.in_order(self._tables.number)

    def _pick(self) -> None:
        tables, seat = self._tables, self._seat
        hands, top = tables.hands[:, seat], tables.top_discard
        analysis, with_top = analyse(hands, tables.laid), best_laid(hands | top, tables.laid).cards
        goes_out = count((hands | top) ^ with_top) <= 1
        is_greedy = self._styles[tables.number, seat] == Style.GREEDY
        layable = in_runs(hands | top) | in_sets(hands | top) | tables.laid.fitting
        takes = goes_out | is_greedy & (top & layable > 0)
        if (rows := np.flatnonzero(~goes_out & ~is_greedy)).size:
            takes[rows] = self._takes(tables.at(rows), analysis.loose[rows], with_top[rows])
        self._steps.note_luck(tables, self._scores, seat, analysis, ~takes)
        tables.pick(seat, takes)

    def _takes(self, tables: Tables, loose: Ints, with_top: Ints) -> Flags:
        top, everywhere, nothing = tables.top_discard, np.arange(len(loose)), 0 * loose
        drawing = self._weighed(
            self._reader(tables), everywhere, Laid(nothing, nothing), nothing + DRAWS
        )
        holders, cards = each_card(loose)
        is_cheap = VALUES[count(top - 1)][holders] <= VALUES[cards] - hard.MUCH_CHEAPER
        is_weighed = (partners(top) & loose | with_top & top) > 0
        is_weighed[holders[is_cheap]] = True
        takes, best = np.zeros(len(loose), np.bool_), drawing.features.copy()
        if (rows := np.flatnonzero(is_weighed)).size:
            taken = tables.at(rows)
            taken.pick(self._seat, rows >= 0)
            plans = self._plans(taken)
            taking = plans.at(best_of_each(plans.rows, plans.worths))
            is_better = taking.worths > drawing.worths[rows]
            takes[rows] = is_better ^ (self._chance.random(len(rows)) < _CURIOSITY)
            best[rows[is_better]] = taking.features[is_better]
            tried = takes[rows] & ~is_better
            self._steps.add(
                taken.number[tried], self._seat, taking.features[tried], best[rows[tried]]
            )
        self._steps.add(tables.number[~takes], self._seat, drawing.features[~takes], best[~takes])
        return takes

    def _finish(self) -> None:
        tables, seat = self._tables, self._seat
        before, discards = tables.laid.cards, np.zeros_like(tables.number)
        is_greedy = self._styles[tables.number, seat] == Style.GREEDY
        rows = np.flatnonzero(is_greedy)
        tables.lay(seat, rows, best_laid(tables.hands[rows, seat], tables.laid.at(rows)))
        hands = tables.hands[rows, seat]
        holders, cards = each_card(hands & ~tables.just_taken[rows])
        is_alone = partners(hands)[holders] >> cards & 1 == 0
        discards[rows] = cards[best_of_each(holders, VALUES[cards] + 10 * is_alone)]
        # Like the hard bot, a learner plans afresh after laying.
        rows = np.flatnonzero(~is_greedy)
        while rows.size:
            chosen = self._choose(tables.at(rows))
            tables.lay(seat, rows, chosen.laid)
            discards[rows] = chosen.discards
            rows = rows[chosen.laid.cards > 0]
        tables.end_turn(seat, discards, tables.laid.cards != before)

    def _choose(self, tables: Tables) -> _Plans:
        plans = self._plans(tables)
        rows, laid = plans.rows, count(plans.laid.cards)
        best = best_of_each(rows, plans.worths)
        is_trial = (self._chance.random(len(best)) < 2 * _CURIOSITY)[rows]
        # Laying may seem far from best, but must be tried to be learnt.
        whims = self._chance.gumbel(0, _WHIM, len(rows)) * (1 + 3 * (laid > 0))
        style = self._styles[tables.number[rows], self._seat]
        is_last_chance = tables.idle_turns[rows] + tables.hands.shape[1] >= IDLE_TURNS_TO_BLOCK
        leaning = np.where(is_last_chance | (style == Style.LAYER), 1, -1 * (style == Style.HOLDER))
        chosen = best_of_each(rows, plans.worths + is_trial * whims + 1000 * leaning * laid)
        noted = (chosen != best) | (laid[chosen] == 0)
        features = plans.features[chosen[noted]], plans.features[best[noted]]
        self._steps.add(tables.number[noted], self._seat, *features)
        return plans.at(chosen)

    def _plans(self, tables: Tables) -> _Plans:
        """Lists each sensible discard, and then ways to lay before the best of them."""
        reader, table, hands = self._reader(tables), tables.laid, tables.hands[:, self._seat]
        throwable = hands & ~tables.just_taken
        throwable = np.where(throwable & ~table.fitting, throwable & ~table.fitting, throwable)
        rows, cards = each_card(throwable)
        kept = hands[rows] ^ 1 << cards
        loose = count(kept ^ best_laid(kept, table.at(rows)).cards)
        fewest = loose[best_of_each(rows, -loose)][rows]
        sensible = loose <= np.maximum(fewest + 1, hard.FEW_LOOSE)
        nothing = 0 * rows[sensible]
        held = self._weighed(reader, rows[sensible], Laid(nothing, nothing), cards[sensible])
        is_tightest = (loose == fewest)[sensible]
        discards = held.discards[best_of_each(held.rows, held.worths + 1000 * is_tightest)]
        most = best_laid(hands ^ 1 << discards, table)
        new_sets, new_runs = in_sets(most.sets), in_runs(most.runs)
        sets = np.stack([most.sets, new_sets, new_sets, 0 * new_sets])
        runs = np.stack([most.runs, new_runs, 0 * new_runs, new_runs])
        ways = sets | runs
        is_new = np.stack([(ways[way] != ways[:way]).all(axis=0) for way in range(len(ways))])
        way, rows = np.nonzero(is_new & (ways > 0))
        laying = self._weighed(reader, rows, Laid(sets[way, rows], runs[way, rows]), discards[rows])
        return _Plans._make(np.concatenate([held[n], laying[n]]) for n in range(len(held)))

    def _reader(self, tables: Tables) -> Reader:
        return Reader(tables, self._scores.at(tables.number), self._seat, self._turns)

    def _weighed(self, reader: Reader, rows: Ints, laid: Laid, discards: Ints) -> _Plans:
        features = reader.features(rows, laid, discards)
        return _Plans(rows, *laid, discards, features, self._evaluator(features))

    def _end(self, has_ended: Flags, went_out: int | None) -> None:
        if not has_ended.any():
            return
        ended, self._tables = self._tables.at(has_ended), self._tables.at(~has_ended)
        caught, scores = ended.caught(went_out), self._scores
        self._steps.note_results(ended.number, scores, caught)
        scores.totals[ended.number] += caught
        if went_out is not None:
            scores.outs[ended.number, went_out] += ended.laid_earlier[:, went_out]
            scores.rummies[ended.number, went_out] += ~ended.laid_earlier[:, went_out]
