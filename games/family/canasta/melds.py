"""Sets and sequences."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from games.engine.cards import Card
from games.engine.melds import SMALLEST_MELD
from games.engine.moves import IllegalMove
from games.engine.words import Words, say, say_count
from games.family.canasta.variants import Variant
from games.family.common.canastas.cards import ABOVE, BELOW, RANK_NAMES, THREE, WILDS, in_order
from games.family.common.canastas.melds import CANASTA_SIZE, LaidMeld


class Meld(LaidMeld):
    __slots__ = ()

    @property
    def is_canasta(self) -> bool:
        return len(self.cards) >= CANASTA_SIZE

    @property
    def finish(self) -> str:
        if not self.is_canasta:
            return ""
        return "samba" if not self.rank else "mixed" if self.wilds else "natural"

    @property
    def name(self) -> Words:
        if self.rank:
            return RANK_NAMES[self.rank]
        return say("%(card)s to %(last_card)s", card=self.cards[0], last_card=self.cards[-1])

    @property
    def ends(self) -> tuple[Card, ...]:
        """The cards that would extend a sequence."""
        if self.rank or self.is_canasta:
            return ()
        return tuple(filter(None, (BELOW.get(self.cards[0]), ABOVE.get(self.cards[-1]))))


def canastas_in(melds: Iterable[Meld]) -> int:
    return sum(len(meld.cards) >= CANASTA_SIZE for meld in melds)


def begun(number: int, owner: int, cards: Sequence[Card], variant: Variant) -> Meld:
    """Returns a new meld, or raises IllegalMove."""
    if len(cards) < SMALLEST_MELD:
        raise IllegalMove(say("A new meld needs at least three cards."))
    plain = [card for card in cards if card not in WILDS]
    if len(plain) < 2:
        raise IllegalMove(say("A set needs at least two natural cards."))
    if all(card[0] == plain[0][0] for card in plain):
        return _set(Meld(number, owner, (), plain[0][0], 0), cards, variant)
    if not variant.sequences:
        raise IllegalMove(say("A set needs cards of one rank, with or without wilds."))
    if any(card[1] != plain[0][1] for card in plain):
        raise IllegalMove(say("A set needs one rank, and a sequence needs one suit."))
    return _sequence(Meld(number, owner, (), "", 0), cards)


def grown(meld: Meld, cards: Sequence[Card], variant: Variant) -> Meld:
    """Returns the meld with more cards, or raises IllegalMove."""
    for card in cards:
        fits = card[0] == meld.rank if meld.rank else card[1] == meld.cards[0][1]
        if not fits and card not in WILDS:
            raise IllegalMove(say("%(card)s does not go on %(meld)s.", card=card, meld=meld.name))
    return _set(meld, cards, variant) if meld.rank else _sequence(meld, cards)


def _set(meld: Meld, more: Sequence[Card], variant: Variant) -> Meld:
    wilds = meld.wilds + sum(card in WILDS for card in more)
    if wilds and meld.rank == THREE:
        raise IllegalMove(say("Black threes take no wild card."))
    if wilds > variant.most_wilds:
        raise IllegalMove(
            say_count(
                "A set holds at most %(count)s wild card.",
                "A set holds at most %(count)s wild cards.",
                count=variant.most_wilds,
            )
        )
    return Meld(meld.number, meld.owner, in_order((*meld.cards, *more)), meld.rank, wilds)


def _sequence(meld: Meld, more: Sequence[Card]) -> Meld:
    if not WILDS.isdisjoint(more):
        raise IllegalMove(say("A sequence takes no wild card."))
    cards = in_order((*meld.cards, *more))[::-1]
    if any(ABOVE.get(lower) != higher for lower, higher in pairwise(cards)):
        raise IllegalMove(say("A sequence needs cards in a row, within four up to ace."))
    if len(cards) > CANASTA_SIZE:
        raise IllegalMove(say("A sequence holds at most seven cards."))
    return meld._replace(cards=cards)
