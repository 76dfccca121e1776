"""A round's tables before anyone is seated, and who may have which seat.

Fixed partners need two seats of one side, and anyone with no device needs real cards. Seats are
numbered through all the tables, and an order says who has each.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain
from math import ceil
from random import Random
from typing import TypeAlias

# Players' numbers in seat order, and such a list for each table.
Seats: TypeAlias = list[int]
Round: TypeAlias = list[Seats]
Order: TypeAlias = list[int]
Sides: TypeAlias = Callable[[int], Sequence[int]]
# Whether each seat of a table is a person's. The others are for bots.
Plan: TypeAlias = tuple[bool, ...]

BOT = 0


def has_partners(size: int, sides: Sides) -> bool:
    return len(set(sides(size))) < size


def table_plans(
    players: int, size: int, allowed: Sequence[int], sides: Sides, pairs: int = 0
) -> tuple[Plan, ...]:
    """Returns the fewest tables, as equal as they can be with a side for each of the pairs."""
    for full in range(players // size + 1):
        rest = players - full * size
        tables = ceil(rest / size)
        shares = [size] * full + [len(range(table, rest, tables)) for table in range(tables)]
        plans = [_plan(share, allowed, sides) for share in shares]
        if sum(len(_partner_seats(plan, sides)) for plan in plans) >= 2 * pairs:
            break
    else:
        partnered = [seats for seats in allowed if has_partners(seats, sides)]
        plans[-1] = _plan(players % size, partnered, sides)
    if pairs:
        # The first tables get real cards first, and a pair may need them.
        plans.sort(key=lambda plan: (not all(plan), not has_partners(len(plan), sides)))
    return tuple(plans)


def _plan(people: int, allowed: Sequence[int], sides: Sides) -> Plan:
    size = next(seats for seats in allowed if seats >= people)
    side_by_side = sorted(range(size), key=sides(size).__getitem__)
    return tuple(seat in side_by_side[:people] for seat in range(size))


def _partner_seats(plan: Plan, sides: Sides) -> dict[int, int]:
    side_of, seats = sides(len(plan)), [seat for seat, is_person in enumerate(plan) if is_person]
    return {a: b for a in seats for b in seats if a != b and side_of[a] == side_of[b]}


@dataclass(frozen=True)
class Layout:
    players: tuple[int, ...]
    plans: tuple[Plan, ...]
    sides: Sides
    pairs: tuple[tuple[int, int], ...] = ()
    no_device: frozenset[int] = frozenset()
    real: frozenset[int] = frozenset()  # The tables with real cards, counted from 0.

    @cached_property
    def seats_at(self) -> list[range]:
        firsts = accumulate(map(len, self.plans), initial=0)
        return [range(n, n + len(plan)) for n, plan in zip(firsts, self.plans, strict=False)]

    @cached_property
    def peoples_seats(self) -> list[int]:
        return [seat for seat, is_person in enumerate(chain(*self.plans)) if is_person]

    @cached_property
    def real_seats(self) -> set[int]:
        return {seat for table in self.real for seat in self.seats_at[table]}

    @cached_property
    def partner_seat(self) -> dict[int, int]:
        return {
            seats[one]: seats[other]
            for seats, plan in zip(self.seats_at, self.plans, strict=True)
            for one, other in _partner_seats(plan, self.sides).items()
        }

    @cached_property
    def partner_of(self) -> dict[int, int]:
        return dict(self.pairs) | {other: one for one, other in self.pairs}

    def tables(self, order: Order) -> Round:
        return [order[seats.start : seats.stop] for seats in self.seats_at]

    def renumbered(self, numbers: Mapping[int, int]) -> "Layout":
        return replace(
            self,
            players=tuple(numbers[each] for each in self.players),
            pairs=tuple((numbers[one], numbers[other]) for one, other in self.pairs),
            no_device=frozenset(numbers[each] for each in self.no_device),
        )

    def seats_everyone(self) -> bool:
        return _Filling(self).has_room()

    def with_real_cards(self, tables: Iterable[int]) -> "Layout":
        """Gives real cards to those tables, and to as many of the first as must have them."""
        every = range(len(self.plans))
        chosen = frozenset(tables).intersection(every)
        layouts = (replace(self, real=chosen.union(every[:n])) for n in range(len(every) + 1))
        return next(filter(Layout.seats_everyone, layouts))

    def fill(self, wishes: Iterable[tuple[int, Iterable[int]]]) -> Order:
        """Gives each player the first seat that they wish for and that leaves room for the rest."""
        filling = _Filling(self)
        for player, seats in wishes:
            if player not in filling.seated:
                any(filling.try_seat(player, seat) for seat in seats if seat in filling.free)
        return filling.order

    def refit(self, before: Round, seed: str = "") -> Round:
        """Seats everyone in the seat that they had, or at its table, or else by lot."""
        seat_had: dict[int, Sequence[int]] = {}
        table_had: dict[int, Sequence[int]] = {}
        for table, seats in zip(before, self.seats_at, strict=False):
            for position, player in enumerate(table):
                seat_had[player], table_had[player] = seats[position : position + 1], seats
        players = Random(seed).sample(self.players, len(self.players))
        # A new pair takes the seat opposite one of them, before its holder can keep it.
        players.sort(key=lambda each: each not in self.partner_of)
        anywhere = dict.fromkeys(players, self.peoples_seats)
        wishes = (
            (each, seats.get(each, ()))
            for seats in (seat_had, table_had, anywhere)
            for each in players
        )
        return self.tables(self.fill(wishes))

    def exchanges(self, order: Order, seat: int, other: int) -> list[tuple[int, int]]:
        """Returns the seats to exchange in a swap. A pair moves whole, so it needs a whole side."""
        is_alone = order[seat] not in self.partner_of and order[other] not in self.partner_of
        if is_alone or self.partner_seat.get(seat) == other:
            return [(seat, other)]
        if seat in self.partner_seat and other in self.partner_seat:
            return [(seat, other), (self.partner_seat[seat], self.partner_seat[other])]
        return []

    def stranded(self, order: Order, exchanges: Iterable[tuple[int, int]]) -> list[int]:
        """Returns those with no device whom the exchanges would take away from real cards."""
        return [
            order[source]
            for one, other in exchanges
            for source, target in ((one, other), (other, one))
            if order[source] in self.no_device and target not in self.real_seats
        ]


class _Filling:
    """Seats players one by one, counting the free seats and the waiting players of each kind."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.order = [BOT] * sum(map(len, layout.plans))
        self.free, self.seated = set(layout.peoples_seats), set[int]()
        self._seats = Counter(map(self._kind_of, self.free))
        self._waiting = Counter(map(self._needs_of, layout.players))

    def _kind_of(self, seat: int) -> tuple[bool, bool]:
        """Says whether the seat has real cards, and whether its partner's is free."""
        return seat in self._layout.real_seats, self._layout.partner_seat.get(seat) in self.free

    def _needs_of(self, player: int) -> tuple[bool, bool]:
        """Says whether they need real cards, and whether they need a partner's seat."""
        partner = self._layout.partner_of.get(player)
        return not self._layout.no_device.isdisjoint((player, partner)), partner is not None

    def has_room(self) -> bool:
        seats, waiting = self._seats, self._waiting
        # Pairs with devices take sides with real cards only when the other sides are gone.
        paired = waiting[True, True] + max(0, waiting[False, True] - seats[False, True])
        real = seats[True, True] + seats[True, False]
        return paired <= seats[True, True] and paired + waiting[True, False] <= real

    def try_seat(self, player: int, seat: int) -> bool:
        needs, kind = self._needs_of(player), self._kind_of(seat)
        (needs_real, is_paired), (is_real, is_double) = needs, kind
        if (needs_real and not is_real) or (is_paired and not is_double):
            return False
        taken = {seat: player}
        if is_paired:
            taken[self._layout.partner_seat[seat]] = self._layout.partner_of[player]
        before = self._seats.copy(), self._waiting.copy()
        self._waiting[needs] -= len(taken)
        self._seats[kind] -= 2 if is_double else 1
        if is_double and not is_paired:
            self._seats[is_real, False] += 1
        if not self.has_room():
            self._seats, self._waiting = before
            return False
        for each, sitter in taken.items():
            self.order[each] = sitter
            self.free.remove(each)
            self.seated.add(sitter)
        return True
