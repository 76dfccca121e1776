"""Draws a club night's seating, so that opponents and partners repeat as little as possible.

All the rounds still to come are drawn together: the best next round can spoil those after it.
Where tables differ, players first take turns at the worse kind, and are swapped only within a kind.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, permutations
from math import ceil, exp
from random import Random
from typing import TypeAlias

# Players' numbers in seat order, and such a list for each table.
Seats: TypeAlias = list[int]
Round: TypeAlias = list[Seats]
Sides: TypeAlias = Callable[[int], Sequence[int]]

BOT = 0

_OPPONENTS, _PARTNERS = 0, 1
# What each earlier meeting, in the first role, adds to the cost of one in the second.
_COSTS = ((2, 1), (1, 4))
# Counted rather than timed, so that a slow machine draws as well as a quick one.
_MOST_SWAPS_TRIED = 120_000
_SWAPS_FOR_A_SEAT = 8
_TEMPERATURE = 0.4


def table_sizes(players: int, size: int, allowed: Sequence[int]) -> list[int]:
    """Returns the sizes of the fewest, most equal tables. Spare seats are for bots."""
    tables = ceil(players / size)
    shares = (len(range(table, players, tables)) for table in range(tables))
    return [next(seats for seats in allowed if seats >= share) for share in shares]


def draw(
    players: Sequence[int],
    *,
    sizes: Sequence[int],
    sides: Sides,
    rounds: int,
    played: Iterable[Round] = (),
    seed: str = "",
) -> list[Round]:
    """Returns the next rounds, given those already played. Any repeats come as late as possible."""
    chance, room = Random(seed), _Room(players, sizes, sides)
    for tables in played:
        room.remember(tables)
    turns, orders = room.turns_taken.copy(), []
    for _ in range(rounds):
        orders.append(room.shuffled(turns, chance))
        turns.update(room.at_worse_tables(orders[-1]))
    orders, drawn = _improved(room, orders, chance), []
    while orders:
        arrangements = ([order, *orders[:n], *orders[n + 1 :]] for n, order in enumerate(orders))
        fair = filter(room.takes_turns, arrangements)
        cheapest, *orders = min(fair, key=lambda each: room.cost_of(each[0]))
        room.count(cheapest, 1)
        room.turns_taken.update(room.at_worse_tables(cheapest))
        drawn.append(room.tables(cheapest))
    return drawn


def _worse_tables(tables: Round, sides: Sides) -> list[bool]:
    """Says which of a round's tables are worse: with a bot, without partners, or smaller."""
    merits = [
        (BOT not in each, len(set(sides(len(each)))) < len(each), len(each)) for each in tables
    ]
    best = max(merits)
    return [merit < best for merit in merits]


class _Room:
    """Every table's seats in one list, and the cost of any two players meeting again.

    An order says who has each seat, by their place in `_people`.
    """

    def __init__(self, players: Sequence[int], sizes: Sequence[int], sides: Sides) -> None:
        self._people, self._sides = [BOT, *players], sides
        self._places = {player: place for place, player in enumerate(self._people)}
        self._tables = list(zip(accumulate(sizes, initial=0), sizes, strict=False))
        self._costs = [[[0] * len(self._people) for _ in self._people] for _ in _COSTS]
        self._tablemates: list[list[tuple[int, int]]] = [[] for _ in range(sum(sizes))]
        for first, size in self._tables:
            for seat, other, role in self._meetings(size):
                self._tablemates[first + seat].append((first + other, role))

        # People share the tables equally, and bots take each table's last seats.
        plan = [
            [int(number + seat * len(sizes) < len(players)) for seat in range(size)]
            for number, size in enumerate(sizes)
        ]
        self._worse: list[int] = []
        self._better: list[int] = []
        for (first, _), table, is_worse in zip(
            self._tables, plan, _worse_tables(plan, sides), strict=True
        ):
            kind = self._worse if is_worse else self._better
            kind += [first + seat for seat, sitter in enumerate(table) if sitter != BOT]
        # For each person's seat, those that it may be swapped with.
        self.like_seats = {seat: kind for kind in (self._better, self._worse) for seat in kind}
        self.turns_taken: Counter[int] = Counter()

    def shuffled(self, turns: Counter[int], chance: Random) -> list[int]:
        """Returns an order that gives the worse tables to those who have had them least."""
        people = chance.sample(range(1, len(self._people)), len(self._people) - 1)
        people.sort(key=lambda person: turns[person])
        order = [0] * len(self._tablemates)
        for seat, person in zip(self._worse + self._better, people, strict=True):
            order[seat] = person
        return order

    def at_worse_tables(self, order: list[int]) -> list[int]:
        return [order[seat] for seat in self._worse]

    def takes_turns(self, orders: list[list[int]]) -> bool:
        """Says whether the worse tables always go to those who have had the fewest."""
        turns = self.turns_taken.copy()
        for order in orders:
            most = max((turns[person] for person in self.at_worse_tables(order)), default=0)
            if any(turns[order[seat]] < most for seat in self._better):
                return False
            turns.update(self.at_worse_tables(order))
        return True

    def _meetings(self, size: int) -> Iterable[tuple[int, int, int]]:
        sides = self._sides(size)
        for seat, other in permutations(range(size), 2):
            yield seat, other, _PARTNERS if sides[seat] == sides[other] else _OPPONENTS

    def _meet(self, one: int, other: int, role: int, times: int) -> None:
        self._costs[_OPPONENTS][one][other] += times * _COSTS[role][_OPPONENTS]
        self._costs[_PARTNERS][one][other] += times * _COSTS[role][_PARTNERS]

    def remember(self, tables: Round) -> None:
        for table, is_worse in zip(tables, _worse_tables(tables, self._sides), strict=True):
            for seat, other, role in self._meetings(len(table)):
                if table[seat] in self._places and table[other] in self._places:
                    self._meet(self._places[table[seat]], self._places[table[other]], role, 1)
            if is_worse:
                self.turns_taken.update(
                    self._places[each] for each in table if each in self._places
                )

    def count(self, order: list[int], times: int) -> None:
        for person, tablemates in zip(order, self._tablemates, strict=True):
            for other, role in tablemates:
                self._meet(person, order[other], role, times)

    def cost_at(self, order: list[int], seat: int) -> int:
        person, costs, cost = order[seat], self._costs, 0
        for other, role in self._tablemates[seat]:
            cost += costs[role][person][order[other]]
        return cost

    def cost_of(self, order: list[int]) -> int:
        return sum(self.cost_at(order, seat) for seat in range(len(order))) // 2

    def tables(self, order: list[int]) -> Round:
        seated = [self._people[place] for place in order]
        return [seated[first : first + size] for first, size in self._tables]


def _improved(room: _Room, orders: list[list[int]], chance: Random) -> list[list[int]]:
    """Swaps people who would meet again. Some swaps for the worse lead out of dead ends."""
    cost = 0
    for order in orders:
        cost += room.cost_of(order)
        room.count(order, 1)
    least, best, tried = cost, [list(order) for order in orders], 0
    while least and tried < _MOST_SWAPS_TRIED:
        order = chance.choice(orders)
        room.count(order, -1)
        for seat in room.like_seats:
            tried += 1
            for _ in range(_SWAPS_FOR_A_SEAT):
                if not room.cost_at(order, seat):
                    break
                tried += 1
                cost += _try_swap(room, order, seat, chance)
                if cost < least:
                    least, best = cost, [list(each) for each in orders]
        room.count(order, 1)
    for order in orders:
        room.count(order, -1)
    return best


def _try_swap(room: _Room, order: list[int], seat: int, chance: Random) -> int:
    """Returns how much the cost rose."""
    seats = room.like_seats[seat]
    other = seats[int(chance.random() * len(seats))]
    before = room.cost_at(order, seat) + room.cost_at(order, other)
    order[seat], order[other] = order[other], order[seat]
    rise = room.cost_at(order, seat) + room.cost_at(order, other) - before
    if rise <= 0 or chance.random() < exp(-rise / _TEMPERATURE):
        return rise
    order[seat], order[other] = order[other], order[seat]
    return 0
