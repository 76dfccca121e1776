"""A `meld` or a `take` that is being put together, group by group."""

from copy import copy

from games.engine.cards import Card
from games.family.common.canastas.cards import STAR, THREE, TWO, WILDS, by_stack, value_of
from games.family.common.canastas.moves import Move
from games.family.common.groups import Lay
from games.family.hand_and_foot.books import BOOK_SIZE, Books
from games.family.hand_and_foot.melds import WILD, books_in
from games.family.hand_and_foot.seat_view import SeatView
from games.family.hand_and_foot.ways import Laid, Way, ways, wilds_alone

_NOTHING = Laid()
_TALLEST_STACK = 9
_MOST_WILDS_ON_A_RANK = 6


class MoveDraft:
    """The cards not yet laid, and the sets as they would stand. Nothing is checked here."""

    def __init__(self, view: SeatView) -> None:
        self.terms, self.minimum = view.terms, view.minimum
        self.stacks = by_stack(view.hand)
        self.wilds = self.stacks.pop(STAR, []) + self.stacks.pop(TWO, [])  # The dearest first.
        self.threes = self.stacks.pop(THREE, [])
        self.left = len(view.hand)  # With any that a take gains.
        self.gained = 0
        self.points = 0
        self.takes = False
        self.lays: list[Lay] = []
        self.books = books_in(view.ours)
        self.sets: dict[str, Laid] = {}
        self._unfinished: dict[str, int] = {}  # A meld's number, by rank.
        self._finished: dict[str, int] = {}
        self._melds = sum(len(side.melds) for side in view.sides)
        self._latest = 0  # The number of the meld that the last group went on.
        for meld in view.ours:
            self._note(meld.rank, meld.number, len(meld.cards) - meld.wilds, meld.wilds)

    @property
    def move(self) -> Move:
        return Move("take" if self.takes else "meld", tuple(self.lays))

    @property
    def short(self) -> Books:
        return self.terms.needed.less(self.books)

    @property
    def ranks(self) -> list[str]:
        """The natural ranks that are in the hand or on the table."""
        return [rank for rank in {**self.stacks, **self.sets} if rank != WILD]

    def copy(self) -> "MoveDraft":
        twin = copy(self)
        twin.stacks, twin.sets, twin.lays = dict(self.stacks), dict(self.sets), list(self.lays)
        twin._unfinished, twin._finished = dict(self._unfinished), dict(self._finished)
        return twin

    def held(self, rank: str) -> int:
        return len(self.stacks.get(rank, ()))

    def laid(self, rank: str) -> Laid:
        return self.sets.get(rank, _NOTHING)

    def ways(self, rank: str, naturals: int) -> tuple[Way, ...]:
        wilds, terms = min(len(self.wilds), _MOST_WILDS_ON_A_RANK), self.terms
        return ways(self.laid(rank), naturals, wilds, terms.half_wilds, terms.closed_books)

    def wild_groups(self, count: int) -> tuple[int, ...] | None:
        """Returns the groups in which so many wilds could be laid alone, if they can."""
        if count and not self.terms.wild_sets:
            return None
        return wilds_alone(self.laid(WILD).size, count)

    def follow(self, rank: str, way: Way) -> None:
        for naturals, wilds in way.groups:
            self.lay(rank, naturals, wilds)
        if way.on_book:
            self.lay(rank, way.on_book, on_book=True)

    def lay_wilds_alone(self, count: int) -> None:
        for group in self.wild_groups(count) or ():
            self.lay(WILD, 0, group)

    def lay_tall_stacks(self) -> None:
        """Makes books at once from a huge hand, which keeps a search of the rest short."""
        for rank in self.ranks:
            while self.held(rank) > _TALLEST_STACK:
                self.lay(rank, BOOK_SIZE - self.laid(rank).size)

    def lay(
        self,
        rank: str,
        naturals: int,
        wilds: int = 0,
        *,
        on_book: bool = False,
        top: Card | None = None,
    ) -> None:
        """Lays a group on the rank's unfinished set, beginning one if need be, or on its book."""
        stack = self.stacks.get(rank, [])
        cards = (*stack[:naturals], *self.wilds[:wilds])
        self.stacks[rank], self.wilds = stack[naturals:], self.wilds[wilds:]
        self.left -= len(cards)
        self.points += value_of((top, *cards) if top else cards)
        on = (self._finished if on_book else self._unfinished).get(rank)
        if on is None:
            self._melds += 1
        self._add(Lay(cards, on), on or self._melds, on_book)
        if not on_book:
            was = self.laid(rank)
            plain, wild = was.naturals + naturals + bool(top), was.wilds + wilds
            self._note(rank, self._latest, plain, wild)
            if plain + wild >= BOOK_SIZE:
                clean, dirty, wild_books = self.books
                self.books = Books(
                    clean + (not wild), dirty + bool(plain and wild), wild_books + (not plain)
                )

    def _add(self, lay: Lay, number: int, on_book: bool) -> None:
        """A group joins the one before it on the same meld, unless a wild would then pass seven."""
        if number == self._latest and (not on_book or WILDS.isdisjoint(self.lays[-1].cards)):
            last = self.lays.pop()
            lay = Lay(last.cards + lay.cards, last.on)
        self.lays.append(lay)
        self._latest = number

    def _note(self, rank: str, number: int, naturals: int, wilds: int) -> None:
        if naturals + wilds < BOOK_SIZE:
            self._unfinished[rank] = number
            self.sets[rank] = Laid(naturals, wilds, self.laid(rank).has_room)
        else:
            self._unfinished.pop(rank, None)
            self._finished[rank] = number
            self.sets[rank] = Laid(0, 0, not self.terms.closed_books)
