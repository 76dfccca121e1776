"""The arrangement of a hand that leaves the least deadwood, alone or against a knock."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from games.engine.cards import Card, by_rank
from games.engine.melds import SMALLEST_MELD, is_set
from games.family.common.bits import each
from games.family.gin.card_sets import (
    BIT,
    CardSet,
    cards_in,
    in_runs,
    melding_with,
    same_rank,
    set_of,
    set_ranks,
    value_of,
)

Meld: TypeAlias = tuple[Card, ...]


class Arrangement(NamedTuple):
    melds: tuple[Meld, ...]
    deadwood: tuple[Card, ...]

    @property
    def points(self) -> int:
        return value_of(set_of(self.deadwood))


class Defence(NamedTuple):
    kept: Arrangement
    laid_off: tuple[tuple[Card, ...], ...]  # For each of the knocker's melds.


def loose_cards(hand: CardSet) -> CardSet:
    """Returns the deadwood of a best arrangement. Choosing the sets is enough to fix the runs."""
    in_sets, runs = hand & set_ranks(hand), in_runs(hand)
    if not in_sets & runs:
        return hand ^ in_sets ^ runs
    rests = (hand ^ sets for sets in _choices_of_sets(in_sets))
    return min((rest ^ in_runs(rest) for rest in rests), key=value_of)


def least_deadwood(hand: CardSet) -> int:
    return value_of(loose_cards(hand))


def gin_outs(hand: CardSet, live: CardSet) -> CardSet:
    """Returns the live cards that would give a hand of ten gin."""
    return sum(
        card
        for card in each(melding_with(hand) & live)
        if any(not loose_cards(hand ^ thrown | card) for thrown in each(hand))
    )


def best_arrangement(cards: Collection[Card]) -> Arrangement:
    hand = set_of(cards)
    loose = loose_cards(hand)
    melded = hand ^ loose
    sets = next(
        sets
        for sets in _choices_of_sets(melded & set_ranks(melded))
        if in_runs(melded ^ sets) == melded ^ sets
    )
    melds = (*_each_run(melded ^ sets), *_each_rank(sets))
    return Arrangement(tuple(map(cards_in, melds)), by_rank(cards_in(loose)))


def best_defence(cards: Collection[Card], shown: Sequence[Meld]) -> Defence:
    """Chooses melds and lay-offs together, since the best melds alone can spoil a lay-off."""
    hand = set_of(cards)
    ways = product(*(_lay_offs(hand, meld) for meld in shown))
    # A card that fits two melds goes on only one. The sum of such a way would carry a bit.
    possible = (way for way in ways if sum(map(int.bit_count, way)) == sum(way).bit_count())
    best = min(possible, key=lambda way: (least_deadwood(hand ^ sum(way)), sum(way).bit_count()))
    return Defence(best_arrangement(cards_in(hand ^ sum(best))), tuple(map(cards_in, best)))


def _choices_of_sets(in_sets: CardSet) -> list[CardSet]:
    """Returns each choice of sets. A rank makes a whole set, or none, or lends a card to a run."""
    choices = [0]
    for rank in _each_rank(in_sets):
        ways = [rank, 0]
        if rank.bit_count() > SMALLEST_MELD:
            ways += [rank ^ card for card in each(rank)]
        choices = [chosen | way for chosen in choices for way in ways]
    return choices


def _each_rank(cards: CardSet) -> Iterator[CardSet]:
    while cards:
        rank = cards & same_rank(cards & -cards)
        yield rank
        cards ^= rank


def _each_run(cards: CardSet) -> Iterator[CardSet]:
    while cards:
        # Adding the lowest bit carries through the whole of its run.
        run = cards & ~(cards + (cards & -cards))
        yield run
        cards ^= run


def _lay_offs(hand: CardSet, meld: Meld) -> list[CardSet]:
    """Returns every group of the hand's cards that can go on a meld, the empty one included."""
    if is_set(meld):
        return [0, *each(hand & same_rank(BIT[meld[0]]))]
    below, above = [0], [0]
    card = BIT[meld[0]]
    while (card := card >> 1) & hand:
        below.append(below[-1] | card)
    card = BIT[meld[-1]]
    while (card := card << 1) & hand:
        above.append(above[-1] | card)
    return [low | high for low in below for high in above]
