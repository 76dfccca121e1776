"""One seat in many deals at once, and what the networks make of its choices."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import NamedTuple, TypeAlias

import numpy as np

from games.family.gin.bots import card_features, features
from games.family.gin.bots.features import Choice, Outlook, Stakes
from games.family.gin.bots.hard import LOOSER, PERCENT, USUAL_COMING
from games.family.gin.bots.memory import Memory
from tuning.gin import arrays
from tuning.gin.arrays import ARRAYS, ChanceTable, Many

Evaluators: TypeAlias = Mapping[str, Callable[[Many], Many]]  # By the name of the network.

_PLACES = 64


@dataclass
class Seat:
    hand: Many
    memory: Memory
    stakes: Stakes
    is_hasty: Many  # It knocks as soon as it may, as many people do. Its choices teach nothing.

    def among(self, rows: Many) -> "Seat":
        memory = Memory(*(getattr(self.memory, each.name)[rows] for each in fields(Memory)))
        stakes = Stakes(*(np.asarray(each)[rows] for each in self.stakes))
        return Seat(self.hand[rows], memory, stakes, self.is_hasty[rows])


class Cards(NamedTuple):
    rows: Many  # Which of the seat's deals each is in.
    cards: Many
    features: Many


class Choices(NamedTuple):
    rows: Many
    thrown: Many
    deadwood: Many
    features: Many
    worths: Many

    def best(self, scores: Many) -> Many:
        """Returns the index of the choice with the highest score, for each deal in order."""
        by_card = np.full((self.rows.max() + 1, _PLACES), -np.inf, np.float32)
        indexes, cells = np.zeros(by_card.shape, np.int32), (self.rows, arrays.place(self.thrown))
        by_card[cells], indexes[cells] = scores, np.arange(len(scores))
        return indexes[np.arange(len(indexes)), by_card.argmax(axis=1)]


class Endings(NamedTuple):
    """The ways to end a turn. All but `discards` have one number for each deal."""

    discards: Choices
    least: Many  # The index of the discard that leaves the least deadwood.
    may_knock: Many
    is_gin: Many
    knock: Many
    worth: Many  # Of the best of them, short of gin.


class Thoughts:
    """Does for many deals what `HardBot` does for one."""

    def __init__(self, seat: Seat, turns_left: Many, evaluators: Evaluators) -> None:
        self._seat, self._evaluators = seat, evaluators
        memory, stakes = seat.memory, seat.stakes
        groups = np.broadcast_arrays(*card_features.groups(memory).values())
        bits = np.unpackbits(np.stack(groups, 1, dtype="<i8").view(np.uint8), bitorder="little")
        self._groups = bits.reshape(len(seat.hand), -1, _PLACES)
        self._progress = arrays.table(card_features.progress(ARRAYS, memory).values())
        self._deal = arrays.table(features.of_deal(ARRAYS, memory, turns_left, stakes).values())
        self.unseen, self.held = self._cards(memory.unseen), self._cards(seat.hand)
        self._coming = self._chances("coming", self.unseen) / USUAL_COMING
        self._wanted = self._chances("wanted", self.held) / PERCENT

    def of_leaving(self, *, draws_next: Many) -> Choices:
        hand, shown = self._seat.hand, self._seat.memory.shown
        return self._choices(np.arange(len(hand)), Choice(hand, hand * 0, shown, draws_next))

    def of_endings(self, picked: Many, *, any_card: Many) -> Endings:
        """Weighs the shortlist of discards, or all of them where `any_card` is set. A card that is
        picked from the pile joins the hand, and is kept.
        """
        hand, shown = self._seat.hand | picked, self._seat.memory.shown | picked
        rows, thrown = arrays.each(hand ^ picked)
        sizes = arrays.count(arrays.loose(hand[rows] ^ thrown))
        fewest = np.full(len(hand), sizes.max())
        np.minimum.at(fewest, rows, sizes)
        listed = (sizes <= fewest[rows] + LOOSER) | any_card[rows]
        rows, thrown = rows[listed], thrown[listed]
        discards = self._choices(rows, Choice(hand[rows] ^ thrown, thrown, shown[rows], thrown < 0))
        least, best = discards.best(-discards.deadwood), discards.best(discards.worths)
        deadwood = discards.deadwood[least]
        knock = self._evaluators["knock"](discards.features[least])
        may_knock = deadwood <= self._seat.stakes.limit
        worth = np.maximum(discards.worths[best], np.where(may_knock, knock, -np.inf))
        return Endings(discards, least, may_knock, deadwood == 0, knock, worth)

    def _choices(self, rows: Many, choice: Choice) -> Choices:
        unseen, limit = map(np.asarray, (self._seat.memory.unseen, self._seat.stakes.limit))
        chances = ChanceTable(self._coming, rows), ChanceTable(self._wanted, rows)
        found = features.of_choice(ARRAYS, Outlook(unseen[rows], limit[rows], *chances), choice)
        table = arrays.table([*found.values(), *self._deal.T.take(rows, axis=1)])
        worths = self._evaluators["play"](table)
        return Choices(rows, choice.thrown, found["deadwood"], table, worths)

    def _cards(self, cards: Many) -> Cards:
        rows, card = arrays.each(cards)
        groups = self._groups[rows, :, arrays.place(card)]
        progress = self._progress.astype(np.uint8)[rows]
        return Cards(rows, card, np.hstack([groups, progress]).astype(np.float32))

    def _chances(self, network: str, cards: Cards) -> Many:
        chances = np.zeros((len(self._deal), _PLACES), np.float32)
        chances[cards.rows, arrays.place(cards.cards)] = self._evaluators[network](cards.features)
        return np.maximum(chances, 0)
