"""A side's score for a finished deal, item by item."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from games.engine.board import LaidMeld
from games.engine.cards import Card, Cards
from games.engine.words import SeatName, Words, say
from games.family.common.canastas.cards import VALUE, value_of
from games.family.common.canastas.partners import STAYING_IN

STOCK_RAN_OUT = say("The *stock* ran out")
ONLY_RED_THREES = say("Only red threes were left to draw.")
NO_BONUS = say("Nobody has the bonus for going out.")
HOW_IT_SCORES = say("Each side scores its bonuses and its melded cards, less the cards still held.")


class Term(NamedTuple):
    """Part of a sum, such as three cards of 20."""

    times: int
    value: int


class Item(NamedTuple):
    label: Words
    terms: tuple[Term, ...]  # They add up to the points, but for the sign.
    points: int
    cards: Cards = ()  # Red threes, a hand or a foot.
    hand_of: int | None = None
    foot_of: int | None = None


class SideResult(NamedTuple):
    number: int
    seats: tuple[int, ...]
    melds: tuple[LaidMeld, ...]
    items: tuple[Item, ...]
    points: int  # Their sum.

    @property
    def meld_values(self) -> tuple[int, ...]:
        return tuple(value_of(meld.cards) for meld in self.melds)


class Detail(NamedTuple):
    sides: tuple[SideResult, ...]  # The viewer's side is first.


def detail_for(viewer: int | None, sides: Iterable[SideResult]) -> Detail:
    return Detail(tuple(sorted(sides, key=lambda side: viewer not in side.seats)))


def went_out(winner: int, viewer: int | None) -> Words:
    if winner == viewer:
        return say("You went *out*")
    return say("%(player)s went *out*", player=SeatName(winner))


def bonus_item(label: Words, times: int, each: int) -> Item:
    return Item(label, (Term(times, abs(each)),), times * each)


def cards_item(label: Words, cards: Cards, costs: Mapping[Card, int]) -> Item:
    """Returns the item for cards that count against their side."""
    terms = _terms(cards, costs)
    return Item(label, terms, -sum(times * value for times, value in terms), cards)


def melded_items(melds: Sequence[LaidMeld]) -> Iterator[Item]:
    if cards := tuple(card for meld in melds for card in meld.cards):
        yield Item(say("Cards melded"), _terms(cards, VALUE), value_of(cards))


def hand_items(
    hand: Cards, seat: int, viewer: int | None, costs: Mapping[Card, int] = VALUE
) -> Iterator[Item]:
    if hand:
        theirs = say("Left in %(player)s’s hand", player=SeatName(seat))
        label = say("Left in your hand") if seat == viewer else theirs
        yield cards_item(label, hand, costs)._replace(hand_of=seat)


def staying_in_items(turns: int) -> Iterator[Item]:
    if turns:
        yield bonus_item(say("Staying in after a yes"), turns, -STAYING_IN)


def _terms(cards: Cards, worth: Mapping[Card, int]) -> tuple[Term, ...]:
    values = [worth[card] for card in cards]
    return tuple(Term(values.count(value), value) for value in sorted(set(values), reverse=True))
