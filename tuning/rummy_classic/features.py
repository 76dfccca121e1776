"""The hard bot's features, for many positions at once. See `games.family.rummy.bots.features`."""

from typing import NamedTuple

import numpy as np

from games.family.rummy.bots import features as bots
from games.family.rummy.bots import memory
from games.family.rummy.bots.classic import BIG_LOSS, EVEN_LOSS, NAMES
from games.family.rummy.options import HAND_SIZES
from games.family.rummy.state import IDLE_TURNS_TO_BLOCK
from tuning.fitting import Array
from tuning.rummy_classic.masks import (
    ACES,
    ALL,
    BITS,
    CLUBS,
    VALUES,
    Flags,
    Ints,
    Laid,
    Numbers,
    as_flags,
    best_laid,
    count,
    each_card,
    helping,
    lowest_rank,
    partners,
    points,
)
from tuning.rummy_classic.tables import Scores, Tables

Columns = dict[str, Numbers | float]

DRAWS = -1  # In place of a discard.
_NEVER = ("jokers", "short_of_opening", "jokers_taken", "two_packs", "chance_of_joker")
_DEFAULT_RULES = dict.fromkeys((*_NEVER, "final_discard", "dear_aces"), 0.0)


class Analysis(NamedTuple):
    """Each hand's loose cards, and then every out of them all: its row, bit and what it leaves."""

    loose: Ints
    rows: Ints
    outs: Ints
    left: Ints

    def outs_where(self, chosen: Flags) -> Ints:
        found = np.zeros_like(self.loose)
        np.add.at(found, self.rows[chosen], 1 << self.outs[chosen])
        return found


def analyse(hands: Ints, table: Laid) -> Analysis:
    loose = hands & ~best_laid(hands, table).cards
    rows, outs = each_card(helping(hands, table))
    grown = hands[rows] | 1 << outs
    left = count(grown & ~best_laid(grown, table.at(rows)).cards) - 1
    helps = left < count(loose)[rows]
    return Analysis(loose, rows[helps], outs[helps], np.maximum(left[helps], 0))


class Reader:
    """Computes the features of each way to go on, from what one seat knows at each table."""

    def __init__(self, tables: Tables, scores: Scores, seat: int, turns: int) -> None:
        self._tables, self._scores, self._seat = tables, scores, seat
        players = tables.hands.shape[1]
        self._others = [(seat + step) % players for step in range(1, players)]
        self._next = self._others[0]
        taken = tables.taken[:, self._others].sum(axis=1)
        unseen = ALL & ~(tables.pile | tables.laid.cards | tables.hands[:, seat] | taken)
        hands = [self._likely_hand(other, unseen) for other in self._others]
        self._next_hand, self._held = hands[0], sum(hands[1:], hands[0])
        returns = 1 / (1 + count(tables.stock) / players)
        self._live = as_flags(tables.pile) * returns[:, None].astype(np.float32)
        self._live += as_flags(unseen | taken) - memory.HELD_CARD_STAYS * self._held.clip(max=1)
        self._per_card = 1 / (1 + self._live.sum(axis=1))
        self._my_pairs = _chance_of_pairs(self._live)
        holds_two = count(tables.hands[:, [self._next]]) > 1
        self._their_pairs = np.minimum(holds_two, _chance_of_pairs(self._next_hand))
        in_stock = np.where(tables.turned_over, unseen & tables.turned_over, unseen)
        self._coming = np.where(count(tables.stock) < players, tables.pile, in_stock)
        table = self._read_table(taken, turns)
        self._their_points = np.asarray(table["their_points"])
        self._if_out = np.stack([self._worth(0, n * self._their_points) for n in (1, 2)])
        self._table = np.zeros((len(NAMES), len(unseen)), np.float32)
        _fill(self._table, table | self._read_match() | _DEFAULT_RULES)

    def features(self, rows: Ints, laid: Laid, discards: Ints) -> Array:
        """Returns the features at these tables, after laying those cards and then discarding."""
        tables, thrown = self._tables, np.where(discards == DRAWS, 0, 1 << discards.clip(0))
        kept = tables.hands[rows, self._seat] & ~laid.cards & ~thrown
        table = tables.laid.at(rows).plus(laid)
        hand = self._read_hand(rows, kept, analyse(kept, table))
        may_double = ~tables.has_laid[rows, self._seat] & (laid.cards == 0)
        their_factor = 2 - tables.laid_earlier[rows, self._next]
        if_out, scores = self._if_out[may_double.astype(int), rows], self._scores.at(rows)
        fits, cards = each_card(table.fitting)
        refused = tables.thrown[rows, self._next] & partners(thrown)

        def over_fitting(values: Array) -> Array:
            return np.bincount(fits, values[rows[fits], cards], len(rows)).astype(np.float32)

        rest: Columns = {
            "may_double": may_double,
            "if_caught": self._worth(hand["points"], 0, scores),
            "if_caught_by_next": self._worth(hand["points"] * their_factor, 0, scores),
            "if_caught_after_laying": self._worth(hand["loose_points"] * their_factor, 0, scores),
            "if_out": if_out,
            "out_next_turn": if_out * hand["chance_of_out"],
            "chance_of_layoff": self._per_card[rows] * over_fitting(self._live),
            "layoffs_for_next": over_fitting(self._next_hand),
            "layoffs_for_others": over_fitting(self._held),
            "draws": discards == DRAWS,
            "thrown_points": points(thrown),
            "feeds_pair": self._their_pairs[rows, discards] * (thrown > 0),
            "feeds_table": thrown & table.fitting > 0,
            "near_taken": count(tables.taken[rows, self._next] & partners(thrown)),
            "rank_refused": refused & ACES << (discards & 15) > 0,
            "neighbour_refused": refused & CLUBS << (discards & 48) > 0,
        }
        return np.ascontiguousarray(_fill(self._table.take(rows, axis=1), hand | rest).T)

    def _read_hand(self, rows: Ints, kept: Ints, analysis: Analysis) -> Columns:
        size, loose, left = count(kept), count(analysis.loose), analysis.left
        live = self._live[rows[analysis.rows], analysis.outs]
        gain = loose[analysis.rows] - left
        holders, cards = each_card(analysis.loose)
        useful = analysis.outs_where((gain > 1) & (live > bots.LIVE))
        per_card, coming = self._per_card[rows], self._coming[rows]

        def chance_of(chosen: Flags) -> Numbers:
            return np.asarray(per_card * np.bincount(analysis.rows, live * chosen, len(rows)))

        def over_loose(values: Array) -> Numbers:
            return np.bincount(holders, values[rows[holders], cards], len(rows))

        def share_of_stock(chosen: Flags) -> Numbers:
            return np.asarray(count(analysis.outs_where(chosen) & coming) / count(coming).clip(1))

        dearest = np.zeros_like(kept)
        np.maximum.at(dearest, holders, VALUES[cards])
        return {
            "size": size,
            "is_short": size <= 3,
            "one_card": size == 1,
            "two_cards": size == 2,
            "loose": loose,
            "one_loose": loose <= 1,
            "up_to_two_loose": loose <= 2,
            "up_to_three_loose": loose <= 3,
            "up_to_four_loose": loose <= 4,
            "loose_points": points(analysis.loose),
            "dearest_loose": dearest,
            "points": points(kept),
            "paired": count(analysis.loose & partners(analysis.loose) & partners(useful)),
            "prospects": per_card * over_loose(self._my_pairs),
            "wanted_by_next": over_loose(self._their_pairs),
            "chance_of_out": chance_of(left == 0),
            "chance_of_one_left": chance_of(left == 1),
            "chance_of_up_to_three_left": chance_of((left == 2) | (left == 3)),
            "chance_of_one_fewer": chance_of(gain == 1),
            "chance_of_two_fewer": chance_of(gain == 2),
            "chance_of_more_fewer": chance_of(gain > 2),
            "draws_out": share_of_stock(left == 0),
            "draws_a_meld": share_of_stock(gain > 1),
        }

    def _read_table(self, taken: Ints, turns: int) -> Columns:
        tables, players = self._tables, len(self._others) + 1
        sizes, takes = count(tables.hands.T[self._others]), count(tables.taken.T[self._others])
        unlaid = ~tables.laid_earlier.T[self._others]
        hidden = sizes.sum(axis=0) - count(taken)
        return {
            "players": players,
            "rounds": min(turns / players, bots.LONG_DEAL),
            "earliness": 1 / (1 + turns / players),
            "rounds_of_stock": np.minimum(count(tables.stock) / players, bots.LONG_STOCK),
            "is_turned_over": tables.turned_over > 0,
            "idle_turns": tables.idle_turns,
            "may_be_blocked": tables.idle_turns + players >= IDLE_TURNS_TO_BLOCK,
            "next_size": sizes[0],
            "next_taken": takes[0],
            "next_has_laid": ~unlaid[0],
            "lowest_thrown": VALUES[lowest_rank(tables.thrown[:, self._next] | 1 << BITS["KC"])],
            "with_one_card": (sizes == 1).sum(axis=0),
            "with_two_cards": (sizes == 2).sum(axis=0),
            "with_three_cards": (sizes == 3).sum(axis=0),
            "yet_to_lay": unlaid.sum(axis=0),
            "doubling": unlaid.any(axis=0),
            "most_taken": (takes * unlaid).max(axis=0),
            "taken_by_unlaid": (takes * unlaid).sum(axis=0),
            "all_taken": count(taken),
            "their_points": (points(taken) + bots.HIDDEN_CARD * hidden) / (players - 1),
            "dealt": HAND_SIZES[players],
        }

    def _read_match(self) -> Columns:
        scores = self._scores
        rummies, outs = (won[:, self._others].sum(axis=1) for won in (scores.rummies, scores.outs))
        return {
            "seen_to_hold": rummies / (1 + rummies + outs),
            "seen_to_lay": outs / (1 + rummies + outs),
            "chance_of_match": scores.chances[:, self._seat],
            "if_all_caught": self._worth(*EVEN_LOSS),
            "if_badly_caught": self._worth(*BIG_LOSS),
        }

    def _worth(
        self, mine: Numbers | float, theirs: Numbers | float, scores: Scores | None = None
    ) -> Array:
        scores = scores or self._scores
        caught = np.empty(scores.totals.T.shape, np.float32)
        caught[:], caught[self._seat] = theirs, mine
        return scores.worth(self._seat, caught)

    def _likely_hand(self, seat: int, unseen: Ints) -> Array:
        tables, odds = self._tables, as_flags(unseen).astype(np.float32)
        for cards, factor in (
            (partners(tables.taken[:, seat]), memory.NEAR_TAKEN),
            (partners(tables.thrown[:, seat]), memory.NEAR_THROWN),
            (tables.turned_over, memory.IN_OLD_PILE),
        ):
            odds *= 1 + np.float32(factor - 1) * as_flags(cards)
        hidden = count(tables.hands[:, seat] & ~tables.taken[:, seat]).astype(np.float32)
        odds *= (hidden / odds.sum(axis=1).clip(1e-6))[:, None]
        likely: Array = odds.clip(max=1) + as_flags(tables.taken[:, seat])
        return likely


def _chance_of_pairs(chances: Array) -> Array:
    """Returns the expected number of pairs that meld with each card."""
    by_suit = chances.reshape(-1, 4, 16)
    others = by_suit.sum(axis=1, keepdims=True) - by_suit
    squares = (by_suit**2).sum(axis=1, keepdims=True) - by_suit**2
    # The unused bits after each suit keep runs from joining.
    line = np.pad(chances.ravel(), 2)
    in_runs = line[1:-3] * (line[:-4] + line[3:-1]) + line[3:-1] * line[4:]
    pairs: Array = (others**2 - squares).ravel() / 2 + in_runs
    return pairs.reshape(chances.shape)


def _fill(features: Array, columns: Columns) -> Array:
    for name, column in columns.items():
        features[NAMES.index(name)] = column
    return features
