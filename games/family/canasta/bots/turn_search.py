"""The hard bot's melds and discard. It lays one step at a time, for as long as a step gains."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from games.engine.cards import SUITS, Card
from games.engine.melds import SMALLEST_MELD
from games.family.canasta.bots.choices import KEPT, discards, meld_steps, opened
from games.family.canasta.bots.positions import (
    NO_CARD,
    RANKS,
    TWO,
    Array,
    Positions,
    Stage,
    place_of,
    suits_in,
)
from games.family.canasta.bots.reading import position_of, runs_followed
from games.family.canasta.bots.worth import TOWARDS_OPENING, worths
from games.family.canasta.move_draft import MoveDraft
from games.family.canasta.plans import opening
from games.family.canasta.seat_view import SeatView
from games.family.canasta.variants import Variant
from games.family.common.canastas.moves import Move


class _Weighed(NamedTuple):
    worth: float  # If no more is laid.
    discards: dict[tuple[int, int], float]  # By suit and rank.
    step: Positions | None  # The best, if any gains.


class TurnSearch:
    """The best way to stay in, from after the draw or the take."""

    def __init__(self, view: SeatView) -> None:
        self.view, self._steps = view, [position_of(view, Stage.MELDED)]
        self._now = end = _weighed(self._steps[0])
        if view.minimum and opening(view, MoveDraft(view)):
            end = _weighed(opened(self._steps[0], self._towards_opening))
        while end.step:
            self._steps.append(end.step)
            end = _weighed(end.step)
        if self._steps[-1].needs[0] or (view.minimum and end.worth <= self._now.worth):
            self._steps, end = self._steps[:1], self._now
        self.worth = end.worth

    @property
    def discard(self) -> Card:
        """The best one, if nothing is laid first."""
        suits = suits_in(self.view.terms.variant)
        return max(self.view.hand, key=lambda card: self._now.discards[place_of(card, suits)])

    @property
    def meld(self) -> Move | None:
        return meld_for(self.view, self._steps) if self._steps[1:] else _left_over(self.view)

    def _towards_opening(self, origins: Array, tried: Positions) -> Positions:
        best = np.argmax(worths(tried) - TOWARDS_OPENING * tried.needs, keepdims=True)
        self._steps.append(tried.take(best))
        return self._steps[-1]


def discard_worths(view: SeatView) -> dict[Card, float]:
    """Values the turn's end after each discard, with no more laid."""
    by_place, suits = (
        _weighed(position_of(view, Stage.MELDED)).discards,
        suits_in(view.terms.variant),
    )
    return {card: by_place[place_of(card, suits)] for card in view.hand}


def _weighed(position: Positions) -> _Weighed:
    plain = position.at_stage(Stage.MELDED)
    plain.on_rank[:] = plain.on_suit[:] = 0
    return _weighed_once(plain.variant, plain.data.tobytes())


# A turn is several moves, and the search for each meets the positions of the one before.
@lru_cache(maxsize=128)
def _weighed_once(variant: Variant, data: bytes) -> _Weighed:
    start = Positions(variant, np.frombuffer(data)[:, None])
    spare = (start.hand_size - KEPT) * (start.needs == 0)
    (_, steps), (_, thrown) = meld_steps(start, spare, may_stop=False), discards(start)
    # Weighing many costs hardly more than weighing one.
    found = worths(Positions.joined([start, steps, thrown]))
    worth, of_steps, of_thrown = found[0], found[1 : 1 + steps.count], found[1 + steps.count :]
    # Left to itself, the network puts off a canasta that needs no wild. So its points count twice.
    keeps_wilds = (steps.hand[0, TWO:] == start.hand[0, TWO:]).all(axis=0)
    gains = of_steps - worth + (steps.lead - start.lead) * (steps.short < start.short) * keeps_wilds
    step = steps.take(gains.argmax(keepdims=True)) if (gains > 0).any() else None
    places = zip(thrown.top_suit.tolist(), thrown.top.tolist(), strict=True)
    return _Weighed(float(worth), dict(zip(places, of_thrown.tolist(), strict=True)), step)


def meld_for(view: SeatView, steps: Sequence[Positions]) -> Move:
    """Returns the one move that leads from the first position through the rest."""
    draft = MoveDraft(view)
    runs = {suit: view.ours.index(meld) for suit, meld in runs_followed(view.ours).items()}
    for before, after in pairwise(steps):
        cards = _cards_for(draft, (before.hand - after.hand)[..., 0])
        if after.on_suit[0] == NO_CARD:
            draft.lay(_set_for(draft, RANKS[int(after.on_rank[0])], cards), cards)
        elif (suit := SUITS[int(after.on_suit[0])]) in runs and draft.builds[runs[suit]].lacks:
            draft.lay(runs[suit], cards)
        else:
            runs[suit] = len(draft.builds)
            draft.lay(None, cards)
    return draft.move


def _left_over(view: SeatView) -> Move | None:
    """The network follows one sequence in a suit. Any other takes whatever fits it."""
    draft, followed = MoveDraft(view), runs_followed(view.ours).values()
    for at, meld in enumerate(view.ours):
        for cards in draft.extensions(at) if meld not in followed else ():
            draft.lay(at, cards)
    return draft.move if draft.added else None


def _cards_for(draft: MoveDraft, counts: Array) -> list[Card]:
    """Returns cards from the hand to match counts by suit and rank, with the naturals first."""
    cards = []
    for card in draft.cards:
        if counts[place := place_of(card, len(counts))] > 0:
            counts[place] -= 1
            cards.append(card)
    return cards


def _set_for(draft: MoveDraft, rank: str, cards: list[Card]) -> int | None:
    at = draft.sets.get(rank)
    is_full = at is not None and draft.variant.second_sets and not draft.builds[at].lacks
    return None if is_full and len(cards) >= SMALLEST_MELD else at
