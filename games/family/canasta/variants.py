"""The values that tell Canasta from Samba."""

from typing import NamedTuple

from games.engine.cards import JOKER, PACK, Card, Cards
from games.family.common.canastas.cards import RED_THREES
from games.family.common.canastas.partners import partner_of, sides_of

BONUSES = {"natural": 500, "mixed": 300, "samba": 1500}
_LEAST_MINIMUM = 15


class Seating(NamedTuple):
    sides: tuple[int, ...]
    hand_size: int
    draws: int
    canastas: int


class Variant(NamedTuple):
    packs: int
    seatings: tuple[Seating, ...]
    minimums: tuple[tuple[int, int], ...]  # Rising totals, each with its first meld's minimum.
    most_wilds: int
    sequences: bool
    second_sets: bool
    takes_need_a_pair: bool  # Except with no hand cards, on an unfinished meld.
    going_out: int
    concealed: int
    all_red_threes: int
    red_threes_need_canastas: bool  # Otherwise any meld makes them count for the side.

    @property
    def pack(self) -> tuple[Card, ...]:
        return (*PACK, JOKER, JOKER) * self.packs

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(len(seating.sides) for seating in self.seatings)

    def seating(self, players: int) -> Seating:
        return self.seatings[self.seats.index(players)]

    def sides(self, players: int) -> tuple[int, ...]:
        return self.seating(players).sides

    def minimum(self, total: int) -> int:
        reached = (minimum for least, minimum in self.minimums if total >= least)
        return max(reached, default=_LEAST_MINIMUM)


CLASSIC = Variant(
    packs=2,
    seatings=(
        Seating(sides_of(2), 15, 2, 2),
        Seating(sides_of(3), 13, 2, 2),
        Seating(sides_of(4), 11, 1, 1),
    ),
    minimums=((0, 50), (1500, 90), (3000, 120)),
    most_wilds=3,
    sequences=False,
    second_sets=False,
    takes_need_a_pair=False,
    going_out=100,
    concealed=200,
    all_red_threes=800,
    red_threes_need_canastas=False,
)
WITH_SAMBAS = Variant(
    packs=3,
    seatings=(
        Seating(sides_of(2), 15, 2, 2),
        Seating(sides_of(3), 15, 2, 2),
        Seating(sides_of(4), 15, 2, 2),
        Seating(sides_of(5), 15, 2, 2),
        Seating(sides_of(6), 13, 2, 2),
    ),
    minimums=(*CLASSIC.minimums, (7000, 150)),
    most_wilds=2,
    sequences=True,
    second_sets=True,
    takes_need_a_pair=True,
    going_out=200,
    concealed=200,
    all_red_threes=1000,
    red_threes_need_canastas=True,
)


class DealRules(NamedTuple):
    """The rules as they stand at one table."""

    variant: Variant
    sides: tuple[int, ...]
    hand_size: int
    draws: int
    canastas: int  # How many a side needs to go out.
    always_frozen: bool

    def partner(self, seat: int) -> int | None:
        return partner_of(self.sides, seat)

    @property
    def packs(self) -> int:
        return self.variant.packs

    @property
    def never_held(self) -> Cards:
        return RED_THREES
