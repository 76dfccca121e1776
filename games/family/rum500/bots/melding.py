"""Searches for the groups that a hand can lay together, with a fixed limit on the work."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from games.engine.cards import JOKER, Card, Cards, by_suit, unnamed
from games.family.common.groups import Lay
from games.family.rum500.bots.masks import BIT, mask_of, openings, reckoner
from games.family.rum500.judge import Turn
from games.family.rum500.ways import lays_in, points_of

Lays: TypeAlias = tuple[Lay, ...]

# After trying this many groups, a search takes the first that fits for each card that is left.
_MOST_TRIES = 1500
# In a hand this small, a joker is also tried in the place of a card that is held.
_SMALL_HAND = 8
# In a hand larger than this, a group is given one joker at most.
_LARGE_HAND = 16
_A_CARD = 1000  # Outweighs any points, when the aim is to go out.


def possible_depths(turn: Turn) -> Iterator[int]:
    """Yields each depth to which a dig may be legal, rising. The judge has the last word."""
    reckon, table = reckoner(turn.rules), openings(turn.melds, turn.rules.ace)
    held, has_joker = mask_of(turn.hand), JOKER in turn.hand
    for depth, card in enumerate(reversed(turn.pile), 1):
        held, has_joker = held | BIT[card], has_joker or card == JOKER
        if has_joker or BIT[card] & reckon.wanted(held, table):
            yield depth


def richest(turn: Turn, needed: Card | None = None) -> Lays:
    """Returns the groups that score most together. The first holds the card needed, if any is."""
    return _search(turn, 0).best(needed)


def way_out(turn: Turn, needed: Card | None = None) -> Lays | None:
    """Returns groups that leave at most a card to discard, as in `richest`, or None."""
    if len(turn.hand) == 1 and not needed:
        return richest(turn)
    if len(turn.hand) - len(_candidates(turn)) > 1:
        return None
    lays = _search(turn, _A_CARD).best(needed)
    return lays if len(turn.hand) - sum(len(lay.cards) for lay in lays) <= 1 else None


def _candidates(turn: Turn) -> Cards:
    """Returns the hand, less cards that plainly cannot be laid."""
    if JOKER in turn.hand:
        return turn.hand
    table = openings(turn.melds, turn.rules.ace)
    wanted = reckoner(turn.rules).wanted(mask_of(turn.hand), table)
    return tuple(card for card in turn.hand if BIT[card] & wanted)


class _Group(NamedTuple):
    worth: int
    uses: int  # Its cards, and the meld that it goes on, as `_Search` counts them.
    lay: Lay


class _Search:
    """A hand is an integer, with a hex digit for how many it has of each card.

    Each meld on the table has a digit too, so that only one group is put on it.
    """

    def __init__(self, turn: Turn, lays: Sequence[Lay], for_a_card: int) -> None:
        as_laid = {card for lay in lays for card in lay.cards}
        cards = by_suit(set(map(unnamed, as_laid)))
        places = (*cards, *sorted({lay.on for lay in lays if lay.on}))
        self._one = one = {place: 16**index for index, place in enumerate(places)}
        self._cards, self._overdrawn = 16 ** len(cards) - 1, 8 * sum(one.values())
        self._hand = sum(one.get(card, 0) for card in turn.hand) + sum(
            one[place] for place in places[len(cards) :]
        )
        self._most, self._tries = turn.most_to_lay, 0
        digits = {card: one[unnamed(card)] for card in as_laid}
        self._groups = [
            _Group(
                points_of(turn, lay) + for_a_card * len(lay.cards),
                sum(map(digits.__getitem__, lay.cards)) + (one[lay.on] if lay.on else 0),
                lay,
            )
            for lay in lays
        ]
        self._groups.sort(key=lambda group: -group.worth)
        self._by_first: dict[int, list[_Group]] = {}
        for group in self._groups:
            self._by_first.setdefault(_first(group.uses), []).append(group)
        self._found: dict[int, tuple[int, Lays]] = {}

    def best(self, needed: Card | None) -> Lays:
        lays = self._best_of(self._hand, needed)[1]
        if sum(len(lay.cards) for lay in lays) <= self._most:
            return lays
        hands = [self._hand - one for one in self._one.values() if one & self._cards]
        return max((self._best_of(hand, needed) for hand in hands), key=lambda found: found[0])[1]

    def _best_of(self, hand: int, needed: Card | None) -> tuple[int, Lays]:
        if needed is None:
            return self._pack(hand)
        digit = 7 * self._one.get(needed, 0)
        return self._beginning_with([each for each in self._groups if each.uses & digit], hand)

    def _pack(self, hand: int) -> tuple[int, Lays]:
        if not hand & self._cards:
            return 0, ()
        if hand not in self._found:
            first = _first(hand)
            found = self._beginning_with(self._by_first.get(first, ()), hand)
            if not found[1] or self._tries < _MOST_TRIES:
                unlaid = self._pack(hand - first)
                found = unlaid if unlaid[0] > found[0] else found
            self._found[hand] = found
        return self._found[hand]

    def _beginning_with(self, groups: Sequence[_Group], hand: int) -> tuple[int, Lays]:
        most: int = 0
        best: Lays = ()
        for worth, uses, lay in groups:
            self._tries += 1
            if (hand - uses) & self._overdrawn:
                continue
            more, lays = self._pack(hand - uses)
            if worth + more > most:
                most, best = worth + more, (lay, *lays)
            if self._tries >= _MOST_TRIES:
                break
        return most, best


def _first(cards: int) -> int:
    """Returns a 1 in the place of the lowest hex digit that is not zero."""
    return 1 << ((cards & -cards).bit_length() - 1 & ~3)


def _search(turn: Turn, for_a_card: int) -> _Search:
    return _Search(turn, _lays(turn, by_suit(_candidates(turn))), for_a_card)


def _lays(turn: Turn, cards: Cards) -> Lays:
    if not cards:
        return ()
    hands = [cards]
    if JOKER in cards and len(cards) > _LARGE_HAND:
        hands = [cards[: cards.index(JOKER) + 1]]
    elif JOKER in cards and len(cards) <= _SMALL_HAND:
        hands += (tuple(c for c in cards if c != card) for card in cards if card != JOKER)
    free = Turn(turn.seat, (), turn.melds, (), 0, turn.rules, True).ignoring_final_discard()
    lays = dict.fromkeys(lay for hand in hands for lay in lays_in(free._replace(hand=hand)))
    return tuple(lay for lay in lays if len(lay.cards) <= turn.most_to_lay)
