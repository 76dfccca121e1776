"""Draws a club night's seating, so that opponents and partners repeat as little as possible.

All the rounds still to come are drawn together: the best next round can spoil those after it.
Where tables differ, players first take turns at the worse kind, and are swapped only within a kind.
Fixed partners, and real cards for those with no device, come before either.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import permutations
from math import exp
from random import Random

from clubs.seating_layout import BOT, Layout, Round, Sides, has_partners

_OPPONENTS, _PARTNERS = 0, 1
# What each earlier meeting, in the first role, adds to the cost of one in the second.
_COSTS = ((2, 1), (1, 4))
# Counted rather than timed, so that a slow machine draws as well as a quick one.
_MOST_SWAPS_TRIED = 120_000
_SWAPS_FOR_A_SEAT = 8
_TEMPERATURE = 0.4


def draw(
    layout: Layout,
    *,
    rounds: int,
    played: Iterable[Round] = (),
    sat_out: Iterable[tuple[int, int]] = (),
    seed: str = "",
) -> list[Round]:
    """Returns the next rounds, given those already played. Any repeats come as late as possible.

    `sat_out` has each player who sat a round out, with the latest such round.
    """
    chance, room = Random(seed), _Room(layout)
    room.spare(sat_out)
    for tables in played:
        room.remember(tables)
    turns, orders = room.turns_taken.copy(), []
    for _ in range(rounds):
        orders.append(room.shuffled(turns, chance))
        turns.update(room.at_worse_tables(orders[-1]))
    orders, drawn = _improved(room, orders, chance), []
    while orders:
        others = ([orders[n], *orders[:n], *orders[n + 1 :]] for n in range(1, len(orders)))
        fair = [orders, *filter(room.takes_turns, others)]
        cheapest, *orders = min(fair, key=lambda each: room.cost_of(each[0]))
        room.count(cheapest, 1)
        room.turns_taken.update(room.at_worse_tables(cheapest))
        drawn.append(room.tables(cheapest))
    return drawn


def _worse_tables(tables: Round, sides: Sides) -> list[bool]:
    """Says which of a round's tables are worse: with a bot, without partners, or smaller."""
    merits = [(BOT not in each, has_partners(len(each), sides), len(each)) for each in tables]
    best = max(merits)
    return [merit < best for merit in merits]


class _Room:
    """Every table's seats in one list, and the cost of any two players meeting again.

    An order says who has each seat, by their place in `_people`.
    """

    def __init__(self, layout: Layout) -> None:
        self._people, self._sides = [BOT, *layout.players], layout.sides
        self._places = {player: place for place, player in enumerate(self._people)}
        self.layout = layout.renumbered(self._places)
        self._costs = [[[0] * len(self._people) for _ in self._people] for _ in _COSTS]
        self._tablemates: list[list[tuple[int, int]]] = [[] for each in layout.plans for _ in each]
        for seats in layout.seats_at:
            for seat, other, role in self._meetings(len(seats)):
                self._tablemates[seats[seat]].append((seats[other], role))

        plans = [list(map(int, plan)) for plan in layout.plans]
        self._worse: list[int] = []
        self._better: list[int] = []
        for seats, plan, is_worse in zip(
            layout.seats_at, plans, _worse_tables(plans, layout.sides), strict=True
        ):
            kind = self._worse if is_worse else self._better
            kind += [seat for seat, sitter in zip(seats, plan, strict=True) if sitter != BOT]
        # For each person's seat, those that it may be swapped with.
        self.like_seats = {seat: kind for kind in (self._better, self._worse) for seat in kind}
        self.turns_taken: Counter[int] = Counter()

    def shuffled(self, turns: Counter[int], chance: Random) -> list[int]:
        """Returns an order that gives the worse tables to those who have had them least."""
        people = chance.sample(range(1, len(self._people)), len(self._people) - 1)
        people.sort(key=lambda person: turns[person])
        seats = self._worse + self._better
        return self.layout.fill((person, seats) for person in people)

    def spare(self, sat_out: Iterable[tuple[int, int]]) -> None:
        """Counts sitting out as turns at a worse table: the more lately, the more turns."""
        self.turns_taken.update({self._places[player]: latest for player, latest in sat_out})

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
        if self.layout.partner_of.get(one) == other:
            return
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
        return self.layout.tables([self._people[place] for place in order])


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
    exchanges = room.layout.exchanges(order, seat, other)
    if room.layout.no_device and room.layout.stranded(order, exchanges):
        return 0
    rise = 0
    for one, other in exchanges:
        rise -= room.cost_at(order, one) + room.cost_at(order, other)
        order[one], order[other] = order[other], order[one]
        rise += room.cost_at(order, one) + room.cost_at(order, other)
    if rise <= 0 or chance.random() < exp(-rise / _TEMPERATURE):
        return rise
    for one, other in exchanges:
        order[one], order[other] = order[other], order[one]
    return 0
