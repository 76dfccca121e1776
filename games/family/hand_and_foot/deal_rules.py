"""The house rules as the numbers that the judge and the bots need."""

from functools import lru_cache
from typing import NamedTuple

from games.engine.cards import JOKER, PACK, Card, Cards
from games.family.common.canastas.cards import RED_THREE, RED_THREES, VALUE
from games.family.common.canastas.partners import partner_of, sides_of
from games.family.hand_and_foot import options
from games.family.hand_and_foot.books import Books
from games.family.hand_and_foot.options import HouseRules

DRAWS = 2
GOING_OUT = 100


class DealRules(NamedTuple):
    """The rules as they stand at one table."""

    sides: tuple[int, ...]
    hand_size: int  # And the size of a foot.
    needed: Books  # To go out.
    minimums: tuple[int, ...]
    take_size: int  # The most cards in a take, its top one included. 0 if there are no takes.
    half_wilds: bool  # Whether a set needs two naturals for each wild.
    closed_books: bool
    wild_sets: bool
    red_three_cost: int  # In a hand or a foot, at the end.
    never_held: Cards  # The red threes, if they are laid out.
    final_discard: bool

    @property
    def packs(self) -> int:
        return len(self.sides) + 1

    def partner(self, seat: int) -> int | None:
        return partner_of(self.sides, seat)

    def minimum(self, deal_number: int) -> int:
        return self.minimums[min(deal_number, len(self.minimums)) - 1]

    def cost_of(self, *cards: Card) -> int:
        """What cards that are left in a hand or a foot cost."""
        return sum(self.red_three_cost if card in RED_THREES else VALUE[card] for card in cards)


def most_wilds(naturals: int, half_wilds: bool) -> int:
    return naturals // 2 if half_wilds else naturals - 1


def pack_for(players: int) -> Cards:
    return (*PACK, JOKER, JOKER) * (players + 1)


@lru_cache(maxsize=256)
def terms_of(rules: HouseRules, players: int) -> DealRules:
    take_sizes = options.TAKE_SIZES | {"whole": len(pack_for(players)), "never": 0}
    clean, dirty = options.COUNTS[rules.clean], options.COUNTS[rules.dirty]
    return DealRules(
        sides=sides_of(players),
        hand_size=options.HAND_SIZES[rules.hand],
        needed=Books(clean, dirty, int(rules.wild_books == "required")),
        minimums=options.MINIMUMS[rules.minimums],
        take_size=take_sizes[rules.pile],
        half_wilds=rules.wilds == "half",
        closed_books=rules.books == "closed",
        wild_sets=rules.wild_books != "none",
        red_three_cost=options.RED_THREE_COSTS.get(rules.red_threes, RED_THREE),
        never_held=RED_THREES if rules.red_threes == "bonus" else (),
        final_discard=rules.final_discard,
    )
