"""Builds up a `meld` or a `take` from a hand, step by step."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from games.engine.cards import Card
from games.engine.melds import SMALLEST_MELD
from games.family.canasta.seat_view import SeatView
from games.family.canasta.set_sharing import Shares
from games.family.common.canastas.cards import (
    ABOVE,
    BELOW,
    NATURALS,
    RANK,
    VALUE,
    WILDS,
    by_stack,
    in_order,
)
from games.family.common.canastas.melds import CANASTA_SIZE
from games.family.common.canastas.moves import Move
from games.family.common.groups import Lay

Placing: TypeAlias = tuple[int | None, list[Card]]  # The index of a meld (None if new), and cards.


class DraftMeld(NamedTuple):
    """One of the side's melds, as the move would leave it."""

    on: int | None  # The meld's number, or None if the move begins it.
    rank: str  # Empty for a sequence.
    cards: tuple[Card, ...]  # A sequence's cards are in rising order.
    wilds: int

    @property
    def lacks(self) -> int:
        return max(0, CANASTA_SIZE - len(self.cards))


class MoveDraft:
    """A move being built. A step that would leave fewer cards than `keep` returns False instead."""

    def __init__(self, view: SeatView, cards: Iterable[Card] | None = None, keep: int = 2) -> None:
        hand = view.hand if cards is None else in_order(cards)
        self.variant = view.terms.variant
        self.keep = keep
        self.gained = 0  # What the pile will add to the hand.
        self.left = len(hand)  # The cards left to hold, with those from the pile.
        self.points = 0
        self.takes = False
        self.top_alone = False  # The first group of the take must have no cards from the hand.
        self.wilds = [card for card in hand if card in WILDS]  # Jokers first.
        self.stacks = by_stack(card for card in hand if card not in WILDS)
        self.builds = [
            DraftMeld(meld.number, meld.rank, meld.cards, meld.wilds) for meld in view.ours
        ]
        self.sets = {build.rank: at for at, build in enumerate(self.builds) if build.rank}
        # By index of meld, in the order first touched.
        self.added: dict[int, tuple[Card, ...]] = {}

    def copy(self) -> "MoveDraft":
        twin = copy(self)
        twin.wilds, twin.builds = self.wilds[:], self.builds[:]
        twin.stacks = {rank: cards[:] for rank, cards in self.stacks.items()}
        twin.sets, twin.added = dict(self.sets), dict(self.added)
        return twin

    @property
    def move(self) -> Move:
        lays = tuple(Lay(cards, self.builds[at].on) for at, cards in self.added.items())
        if self.top_alone and lays[0].cards:
            lays = (Lay((), lays[0].on), *lays)
        return Move("take" if self.takes else "meld", lays)

    @property
    def canastas(self) -> int:
        return sum(not build.lacks for build in self.builds)

    @property
    def cards(self) -> list[Card]:
        """The naturals that are still held, the highest first, and then the wilds."""
        return [card for _, cards in self.naturals() for card in cards] + self.wilds

    def after(self, at: int | None, cards: Sequence[Card]) -> Iterator["MoveDraft"]:
        """Yields a copy with those cards laid, if they can be spared."""
        if (twin := self.copy()).lay(at, cards):
            yield twin

    def holding(self, gained: Iterable[Card]) -> "MoveDraft":
        """Returns a copy whose hand has these cards too."""
        twin = self.copy()
        for card in gained:
            (twin.wilds if card in WILDS else twin.stacks.setdefault(card[0], [])).append(card)
        return twin

    def holds(self, card: Card | None) -> bool:
        return card is not None and card in self.stacks.get(card[0], ())

    def naturals(self) -> list[tuple[str, list[Card]]]:
        """Returns what is still held of each natural rank, the highest first."""
        return [(rank, cards) for rank, cards in self.stacks.items() if cards and rank in NATURALS]

    def lay(self, at: int | None, cards: Sequence[Card], top: Card | None = None) -> bool:
        """Adds cards that fit to a meld, or begins one, whose first card must be natural."""
        if self.left - len(cards) < self.keep:
            return False
        cards, wilds = tuple(cards), 0
        for card in cards:
            wilds += card in WILDS
            (self.wilds if card in WILDS else self.stacks[card[0]]).remove(card)
        laid = (top, *cards) if top else cards
        if at is None:
            at, rank = len(self.builds), laid[0][0] if RANK[laid[0]] == RANK[laid[1]] else ""
            self.builds.append(DraftMeld(None, rank, (), 0))
            if rank:
                self.sets[rank] = at
        on, rank, before, had = self.builds[at]
        after = before + laid if rank else in_order(before + laid)[::-1]
        self.builds[at] = DraftMeld(on, rank, after, had + wilds)
        self.added[at] = self.added.get(at, ()) + cards
        self.left -= len(cards)
        self.points += sum(VALUE[card] for card in laid)
        return True

    def lay_rank(self, rank: str, count: int) -> bool:
        """Lays that many of a rank, or as many as can be spared, on its set or as a new one."""
        cards = self.loosest(rank)[: max(0, min(count, self.left - self.keep))]
        at, is_set = self.sets.get(rank), len(cards) >= SMALLEST_MELD
        if at is None or (is_set and self.variant.second_sets and not self.builds[at].lacks):
            return is_set and self.lay(None, cards)
        return bool(cards) and self.lay(at, cards)

    def lay_shares(self, rank: str, shares: Shares) -> None:
        sets = [at for at, build in enumerate(self.builds) if build.rank == rank]
        for at, (naturals, wilds) in zip_longest(sets, shares):
            if cards := self.stacks.get(rank, [])[:naturals] + self.wilds[:wilds]:
                self.lay(at, cards)

    def loosest(self, rank: str) -> list[Card]:
        """Returns a rank's cards, with those last that have neighbours for a sequence."""
        cards = self.stacks.get(rank, [])
        if not self.variant.sequences or len(cards) < 2:
            return cards
        return sorted(cards, key=lambda c: self.holds(ABOVE.get(c)) + self.holds(BELOW.get(c)))

    def lay_sets(self) -> None:
        """Lays every natural that needs no wild."""
        for rank, cards in self.naturals():
            if len(cards) >= SMALLEST_MELD or rank in self.sets:
                self.lay_rank(rank, len(cards))

    def lay_pairs(self) -> None:
        """Lays the highest pairs, each with a wild."""
        for rank, cards in self.naturals():
            if self.wilds and len(cards) == 2 and rank not in self.sets:
                self.lay(None, (*cards, self.wilds[0]))

    def room(self, at: int) -> int:
        """Returns how many more wilds a meld can take."""
        build = self.builds[at]
        return self.variant.most_wilds - build.wilds if build.rank and build.rank in NATURALS else 0

    def finish_canastas(self) -> None:
        """Finishes canastas with wilds, starting with the nearest to finished."""
        for at in sorted(self.sets.values(), key=lambda at: self.builds[at].lacks):
            if 0 < (lacks := self.builds[at].lacks) <= min(self.room(at), len(self.wilds)):
                self.lay(at, self.wilds[:lacks])

    def lay_wilds(self, *, spoil: bool = False) -> None:
        """Lays wilds wherever there is room, but on a natural canasta only if it may be spoilt."""
        for at, build in sorted(enumerate(self.builds), key=lambda each: each[1].lacks):
            count = min(self.room(at), len(self.wilds), self.left - self.keep)
            if count > 0 and (spoil or build.lacks or build.wilds):
                self.lay(at, self.wilds[:count])

    def reach(self, card: Card, steps: dict[Card, Card], most: int) -> list[Card]:
        """Returns the held cards that follow on from a card, one way."""
        found: list[Card] = []
        while len(found) < most and self.holds(steps.get(card)):
            card = steps[card]
            found.append(card)
        return found

    def extensions(self, at: int) -> Iterator[list[Card]]:
        """Yields what each end of a sequence could take. Lay one before asking for the next."""
        for end, steps in ((-1, ABOVE), (0, BELOW)):
            build = self.builds[at]
            if not build.rank and (cards := self.reach(build.cards[end], steps, build.lacks)):
                yield cards

    def extend_sequences(self) -> None:
        sequences = [at for at, build in enumerate(self.builds) if not build.rank]
        for at in sorted(sequences, key=lambda at: self.builds[at].lacks):
            for cards in self.extensions(at):
                if spared := cards[: max(0, self.left - self.keep)]:
                    self.lay(at, spared)

    def runs(self) -> list[list[Card]]:
        """Returns the sequences in the hand, each at its full length, the longest first."""
        if not self.variant.sequences:
            return []
        held = {card for cards in self.stacks.values() for card in cards}
        starts = (
            card for card in sorted(held) if ABOVE.get(card) in held and BELOW.get(card) not in held
        )
        runs = [[card, *self.reach(card, ABOVE, CANASTA_SIZE - 1)] for card in starts]
        return sorted((run for run in runs if len(run) >= SMALLEST_MELD), key=len, reverse=True)

    def lay_sequences(self) -> None:
        while (runs := self.runs()) and self.lay(None, runs[0]):
            pass
