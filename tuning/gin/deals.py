"""Plays many deals in step, with the hard bot in both seats."""

from dataclasses import fields

import numpy as np

from games.family.gin.bots.features import Stakes, is_tempting
from games.family.gin.bots.memory import Memory
from games.family.gin.card_sets import CARD, EVERY_CARD, melding_with
from games.family.gin.seat_view import MOST_DISCARDS, VOID_STOCK
from games.family.gin.state import HAND_SIZE
from tuning.gin import arrays, scores
from tuning.gin.arrays import Many
from tuning.gin.lessons import Correction, Decision, Lesson, Lessons
from tuning.gin.seats import Evaluators, Seat, Thoughts

_HASTY = 0.2  # The share of deals in which one seat knocks as soon as it may.
_SLIPS = 0.01  # The share of discards made at random, so that plain errors get a price.
_NOISE = 0.6  # Any other is misjudged by about this many points, so that near ones are tried.
_READ = 0.15  # The share of positions whose cards are learnt from.
_NEARLY_GIN = 10  # About what a hand is worth when it has just missed a card for gin.


class Deals:
    """Seat 0 has the first offer. The arrays hold only the deals that are still in play."""

    def __init__(self, stakes: Stakes, evaluators: Evaluators, chance: np.random.Generator) -> None:
        count = np.size(stakes.limit)
        self._stakes, self._evaluators, self._chance = stakes, evaluators, chance
        self.decks = chance.permuted(np.tile(list(CARD), (count, 1)), axis=1)
        self.points = np.zeros(count, int)  # Seat 0's, less seat 1's.
        self._live: Many = np.arange(count)
        self._top: Many = self.decks[:, 2 * HAND_SIZE]
        self._dealt: Many = np.full(count, 2 * HAND_SIZE + 1)
        self._discards: Many = np.zeros(count, int)
        hasty = np.where(chance.random(count) < _HASTY, chance.integers(2, size=count), -1)
        self._seats = [self._seat(number, hasty == number) for number in range(2)]
        self._lessons = Lessons()

    def play(self) -> dict[str, Lesson]:
        turn = 0
        while len(self._live):
            self._turn(turn)
            turn += 1
        return self._lessons.gathered(scores.worth(self.points, self._stakes))

    def _seat(self, number: int, is_hasty: Many) -> Seat:
        hand = self.decks[:, number : 2 * HAND_SIZE : 2].sum(axis=1)
        memory = Memory(EVERY_CARD ^ hand ^ self._top, *(hand * 0 for _ in fields(Memory)[1:]))
        limit, bonus, *needs = self._stakes
        return Seat(hand, memory, Stakes(limit, bonus, needs[number], needs[1 - number]), is_hasty)

    def _turn(self, turn: int) -> None:
        number = turn % 2
        me, other = self._seats[number], self._seats[1 - number]
        is_offer = (self._discards == 0) & (turn < 2)
        took = self._pick(number, is_offer, (self._discards > 0) | is_offer)
        draws = ~took & ~is_offer
        picked, drawn = self._top * took, self.decks[self._live, self._dealt] * draws
        self._allow_for_luck(number, drawn)
        self._dealt = self._dealt + draws
        other.memory.note_pick(self._top, took)
        me.memory.unseen &= ~drawn
        me.memory.shown |= picked
        me.hand |= drawn
        thrown, knocked = np.zeros_like(drawn), np.zeros_like(took)
        if len(rows := np.flatnonzero(took | draws)):
            thrown[rows], knocked[rows] = self._discard(number, rows, picked[rows], draws[rows])
        me.hand = (me.hand | picked) ^ thrown
        other.memory.note_discard(thrown)
        self._top = np.where(thrown, thrown, self._top)
        self._discards = self._discards + (thrown > 0)
        self._keep(np.flatnonzero(~knocked & (self._turns_left(slice(None)) > 0)))

    def _turns_left(self, rows: Many, drew: Many = 0) -> Many:
        draws = len(CARD) - self._dealt[rows] - VOID_STOCK + drew
        return np.minimum(draws, MOST_DISCARDS - self._discards[rows])

    def _pick(self, number: int, is_offer: Many, may_take: Many) -> Many:
        """Returns whether the top discard is taken."""
        me, took = self._seats[number], np.zeros_like(may_take)
        tempts = is_tempting(self._top, me.hand, arrays.loose(me.hand), me.memory.unseen)
        rows = np.flatnonzero(may_take & tempts)
        if not len(rows):
            return took
        me, deals = me.among(rows), self._live[rows]
        thoughts = Thoughts(me, self._turns_left(rows), self._evaluators)
        leaving = thoughts.of_leaving(draws_next=~is_offer[rows] | (number == 0))
        taking = thoughts.of_endings(self._top[rows], any_card=took[rows])
        gain = np.where(taking.is_gin, 0, taking.worth - leaving.worths)
        takes = took[rows] = taking.is_gin | (gain > self._errors(len(rows)))
        self._lessons.history.append(Correction(number, deals[takes], np.maximum(-gain[takes], 0)))
        best, left = leaving.worths + np.maximum(gain, 0), ~takes
        parts = deals, best, leaving.worths, leaving.features, ~me.is_hasty
        self._lessons.history.append(Decision(number, *(each[left] for each in parts)))
        return took

    def _allow_for_luck(self, number: int, drawn: Many) -> None:
        """Counts a draw as making gin by the share of the stock that would, for far less noise."""
        me, other = self._seats[number], self._seats[1 - number]
        stock = me.memory.unseen & ~other.hand
        rows, cards = arrays.each(melding_with(me.hand) & stock * (drawn > 0))
        is_gin = arrays.count(arrays.loose(me.hand[rows] | cards)) <= 1
        surprises = (cards == drawn[rows]) - 1 / arrays.count(stock)[rows]
        surprise = np.bincount(rows, is_gin * surprises, len(drawn))
        gin = scores.worth(scores.of_gin(other.hand, me.stakes), me.stakes)
        luck = surprise * (gin - _NEARLY_GIN)
        self._lessons.history += [
            Correction(number, self._live, -luck),
            Correction(1 - number, self._live, luck),
        ]

    def _discard(self, number: int, rows: Many, picked: Many, drew: Many) -> tuple[Many, Many]:
        """Returns the card that is put down, and whether that is a knock."""
        me, theirs = self._seats[number].among(rows), self._seats[1 - number].hand[rows]
        deals, slips = self._live[rows], self._sometimes(_SLIPS, len(rows))
        thoughts = Thoughts(me, self._turns_left(rows, drew), self._evaluators)
        endings = thoughts.of_endings(picked, any_card=slips)
        discards, least = endings.discards, endings.least
        errors = self._errors(len(discards.rows))
        chosen = discards.best(np.where(slips[discards.rows], errors, discards.worths + errors))
        is_better = endings.knock + self._errors(len(rows)) > discards.worths[chosen]
        knocks = endings.is_gin | endings.may_knock & (me.is_hasty | is_better)
        thrown = discards.thrown[np.where(knocks, least, chosen)]

        points = scores.of_knock((me.hand | picked) ^ discards.thrown[least], theirs, me.stakes)
        self.points[deals[knocks]] = points[knocks] * (-1 if number else 1)
        worth = scores.worth(points, me.stakes)
        best = np.where(endings.is_gin, worth, endings.worth)
        made = np.where(knocks, endings.knock, discards.worths[chosen])
        made = np.where(endings.is_gin, worth, made)

        lessons, features = self._lessons, discards.features
        is_taught = endings.may_knock & ~endings.is_gin & ~me.is_hasty
        lessons.add("knock", features[least[is_taught]], worth[is_taught])
        is_taught = ~knocks & ~me.is_hasty
        lessons.history.append(Decision(number, deals, best, made, features[chosen], is_taught))
        by_deal = np.zeros_like(self.points)
        by_deal[deals] = thrown * ~knocks
        lessons.see_discards(by_deal)
        lessons.read(thoughts, self._sometimes(_READ, len(rows)), theirs, deals)
        return thrown, knocks

    def _errors(self, count: int) -> Many:
        return self._chance.normal(0, _NOISE, count)

    def _sometimes(self, share: float, count: int) -> Many:
        return self._chance.random(count) < share

    def _keep(self, rows: Many) -> None:
        self._live, self._top = self._live[rows], self._top[rows]
        self._dealt, self._discards = self._dealt[rows], self._discards[rows]
        self._seats = [seat.among(rows) for seat in self._seats]
