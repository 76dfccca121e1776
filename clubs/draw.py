"""Who sits with whom at a club night, so that opponents and partners repeat as little as can be.

All the rounds still to come are drawn together: the best next round can spoil those after it.
"""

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
    """As few tables as will do, as equal as can be. Seats beyond the players are for bots."""
    tables = ceil(players / size)
    shares = (len(range(table, players, tables)) for table in range(tables))
    return [next(seats for seats in allowed if seats >= share) for share in shares]


def draw(
    players: Sequence[int],
    *,
    sizes: Sequence[int],
    sides: Sides,
    rounds: int,
    played: Iterable[Seats] = (),
    seed: str = "",
) -> list[Round]:
    """The next rounds, given the tables already played. Any repeats come as late as they can."""
    chance, room = Random(seed), _Room(players, sizes, sides)
    for table in played:
        room.remember(table)
    orders = [chance.sample(room.everyone, len(room.everyone)) for _ in range(rounds)]
    orders, drawn = _improved(room, orders, chance), []
    while orders:
        orders.remove(cheapest := min(orders, key=room.cost_of))
        room.count(cheapest, 1)
        drawn.append(room.tables(cheapest))
    return drawn


class _Room:
    """Its seats in one row, and what it would cost for any two to meet once more.

    An order says who has each seat, by their place in `_people`.
    """

    def __init__(self, players: Sequence[int], sizes: Sequence[int], sides: Sides) -> None:
        self._people, self._sides = [BOT, *players], sides
        self._places = {player: place for place, player in enumerate(self._people)}
        self.everyone = [*range(1, len(players) + 1), *[0] * (sum(sizes) - len(players))]
        self._tables = list(zip(accumulate(sizes, initial=0), sizes, strict=False))
        self._costs = [[[0] * len(self._people) for _ in self._people] for _ in _COSTS]
        self._company: list[list[tuple[int, int]]] = [[] for _ in self.everyone]
        for first, size in self._tables:
            for seat, other, role in self._meetings(size):
                self._company[first + seat].append((first + other, role))

    def _meetings(self, size: int) -> Iterable[tuple[int, int, int]]:
        sides = self._sides(size)
        for seat, other in permutations(range(size), 2):
            yield seat, other, _PARTNERS if sides[seat] == sides[other] else _OPPONENTS

    def _meet(self, one: int, other: int, role: int, times: int) -> None:
        self._costs[_OPPONENTS][one][other] += times * _COSTS[role][_OPPONENTS]
        self._costs[_PARTNERS][one][other] += times * _COSTS[role][_PARTNERS]

    def remember(self, table: Seats) -> None:
        for seat, other, role in self._meetings(len(table)):
            if table[seat] in self._places and table[other] in self._places:
                self._meet(self._places[table[seat]], self._places[table[other]], role, 1)

    def count(self, order: list[int], times: int) -> None:
        for person, company in zip(order, self._company, strict=True):
            for other, role in company:
                self._meet(person, order[other], role, times)

    def cost_at(self, order: list[int], seat: int) -> int:
        person, costs, cost = order[seat], self._costs, 0
        for other, role in self._company[seat]:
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
        for seat in range(len(order)):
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
    other = int(chance.random() * len(order))
    before = room.cost_at(order, seat) + room.cost_at(order, other)
    order[seat], order[other] = order[other], order[seat]
    rise = room.cost_at(order, seat) + room.cost_at(order, other) - before
    if rise <= 0 or chance.random() < exp(-rise / _TEMPERATURE):
        return rise
    order[seat], order[other] = order[other], order[seat]
    return 0
