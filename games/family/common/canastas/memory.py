"""What a player who counts cards knows, from all that the table has seen."""

from collections import Counter
from math import comb
from typing import Protocol

from games.engine.cards import PACK, Card, Cards
from games.engine.state import Event
from games.family.common.canastas.cards import RANK, STAR, TWO
from games.family.common.canastas.melds import LaidMeld, SideView


class _Terms(Protocol):
    @property
    def packs(self) -> int: ...
    @property
    def never_held(self) -> Cards: ...


class _View(Protocol):
    @property
    def seat(self) -> int | None: ...
    @property
    def hand(self) -> Cards: ...
    @property
    def terms(self) -> _Terms: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def sides(self) -> tuple[SideView[LaidMeld], ...]: ...
    @property
    def log(self) -> tuple[Event, ...]: ...


class Memory:
    def __init__(self, view: _View) -> None:
        self.view = view
        self.pile: list[Card] = []
        self.known: list[list[Card]] = [[] for _ in view.hand_sizes]  # Taken, and not yet played.
        # By seat, the ranks that it has discarded or left on the pile since it last took it.
        self.shunned: list[set[str]] = [set() for _ in view.hand_sizes]
        for seat, kind, cards, _, size, *_ in view.log:
            if kind == "draw":
                if self.pile:
                    self.shunned[seat].add(RANK[self.pile[-1]])
            elif kind == "take":
                self.known[seat] += self.pile[-size:]
                del self.pile[-size:]
                self.shunned[seat].clear()
            elif kind == "turnup":
                self.pile += cards
            else:
                known = self.known[seat]
                for card in cards if known else ():
                    if card in known:
                        known.remove(card)
                if kind == "discard":
                    self.pile += cards
                    self.shunned[seat].add(RANK[cards[0]])
        seen = [*view.hand, *self.pile]
        for seat, known in enumerate(self.known):
            if seat != view.seat:
                seen += known
        for side in view.sides:
            for meld in side.melds:
                seen += meld.cards
        never_held = view.terms.never_held
        seen = [card for card in seen if card not in never_held]
        self._seen = Counter(map(RANK.__getitem__, seen))
        # The unseen cards that a hand could hold. Each pack has two jokers.
        self.hidden = (len(PACK) + 2 - len(never_held)) * view.terms.packs - len(seen)

    def unseen(self, rank: str) -> int:
        """Counts the unseen cards of a natural rank, or of jokers or twos."""
        return (2 if rank == STAR else 4) * self.view.terms.packs - self._seen[rank]

    def chances(self, seat: int, rank: str) -> tuple[float, float]:
        """Returns the chances that a seat holds at least one and at least two of a rank, if it kept
        cards at random.
        """
        known = sum(RANK[card] == rank for card in self.known[seat])
        if known >= 2:
            return 1, 1
        size, copies = self.view.hand_sizes[seat] - len(self.known[seat]), self.unseen(rank)
        if size <= 0 or copies <= 0:
            return known, 0
        hands = comb(self.hidden, size)
        none = comb(self.hidden - copies, size) / hands
        one = copies * comb(self.hidden - copies, size - 1) / hands
        return (1, 1 - none) if known else (1 - none, max(0, 1 - none - one))

    def wild_chance(self, seat: int) -> float:
        return 1 - (1 - self.chances(seat, STAR)[0]) * (1 - self.chances(seat, TWO)[0])
