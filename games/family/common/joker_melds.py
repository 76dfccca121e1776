"""Sets and runs that may hold jokers. In a run a joker is named, and in a set it is not."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations

from games.engine import melds
from games.engine.cards import JOKER, RANKS, SUITS, Card, by_suit, joker_as, stands_for, unnamed
from games.engine.melds import SMALLEST_MELD, TOO_FEW, TWICE, Ace, in_a_row, is_set, stretches
from games.engine.moves import IllegalMove
from games.engine.words import say
from games.family.common.groups import without

Meld = tuple[Card, ...]  # As it lies on the table.


def jokers_in(cards: Collection[Card]) -> Meld:
    return tuple(card for card in cards if unnamed(card) == JOKER)


def rest_of(hand: Sequence[Card], cards: Iterable[Card]) -> tuple[Card, ...]:
    """Returns what is left of a hand without these cards, or raises IllegalMove if it lacks any."""
    return without(hand, map(unnamed, cards))


def arrange(cards: Collection[Card], ace: Ace) -> Meld:
    """Returns the cards as they lie on the table, or raises IllegalMove if they are no meld."""
    jokers = jokers_in(cards)
    if not jokers:
        return melds.arrange(cards, ace)
    plain = [card for card in cards if card not in jokers]
    if len(cards) < SMALLEST_MELD:
        raise IllegalMove(TOO_FEW)
    if len(jokers) > len(plain):
        raise IllegalMove(say("A meld cannot hold more jokers than other cards."))
    if len(set(plain)) < len(plain):
        raise IllegalMove(TWICE)
    if len({card[0] for card in plain}) == 1:
        return _set(plain, jokers)
    if JOKER in jokers:
        _check_can_be_named([stands_for(card) for card in cards if card != JOKER], len(cards), ace)
        raise IllegalMove(say("In a run, say which card the joker is, as in JK=8H."))
    by_name = {stands_for(card): card for card in cards}
    return tuple(by_name[name] for name in melds.arrange(list(map(stands_for, cards)), ace))


def extended(meld: Meld, cards: Collection[Card], ace: Ace) -> Meld:
    """Returns a meld with these cards added, or raises IllegalMove if they do not fit."""
    first = stands_for(meld[0])
    for card in cards:
        if is_set(meld) and unnamed(card) != JOKER and card[0] != first[0]:
            raise IllegalMove(say("A set takes only its own rank."))
        if not is_set(meld) and card != JOKER and stands_for(card)[1] != first[1]:
            raise IllegalMove(say("A run needs one suit."))
    return arrange((*meld, *cards), ace)


def _set(plain: Sequence[Card], jokers: Meld) -> Meld:
    if len(plain) + len(jokers) > len(SUITS):
        raise IllegalMove(say("A set has at most four cards."))
    if set(jokers) != {JOKER}:
        raise IllegalMove(say("In a set a joker is not named: it stands for any missing suit."))
    return (*by_suit(plain), *jokers)


def _check_can_be_named(known: Sequence[Card], size: int, ace: Ace) -> None:
    """Raises the reason why jokers cannot make these cards up to a run of this size."""
    if size > len(RANKS):
        raise IllegalMove(say("A run has at most thirteen cards."))
    if not runs_through(known, size, ace):
        by_the_ace = runs_through(known, size, "wrap")
        in_a_row(list(map(stands_for, by_the_ace[0])) if by_the_ace else known, ace)


def runs_through(known: Sequence[Card], size: int, ace: Ace) -> list[Meld]:
    """Returns each run of this size that holds the cards, with named jokers for the rest."""
    ranks, suit = {card[0] for card in known}, known[0][1]
    if len(ranks) < len(known) or any(card[1] != suit for card in known):
        return []
    return [_run(each, suit, known) for each in stretches(size, ace) if ranks.issubset(each)]


def _run(ranks: str, suit: str, held: Collection[Card]) -> Meld:
    return tuple(rank + suit if rank + suit in held else joker_as(rank + suit) for rank in ranks)


def readings(cards: Collection[Card], ace: Ace) -> list[Meld]:
    """Returns each meld that all these cards of a hand can make, lowest first."""
    with suppress(IllegalMove):
        return [arrange(cards, ace)]
    plain = [card for card in cards if card != JOKER]
    if len(cards) < SMALLEST_MELD or 2 * len(plain) < len(cards):
        return []
    return runs_through(plain, len(cards), ace)


def melds_in(hand: Sequence[Card], ace: Ace) -> list[Meld]:
    """Returns every meld in a hand, overlapping ones included. A joker in a run never stands for a
    card that is held.
    """
    found = melds.melds_in(hand, ace)
    return [*found, *_with_jokers(set(hand), hand.count(JOKER), ace)] if JOKER in hand else found


def _with_jokers(held: set[Card], jokers: int, ace: Ace) -> Iterator[Meld]:
    for rank in RANKS:
        same = [rank + suit for suit in SUITS if rank + suit in held]
        for plain, wild in ((2, 1), (3, 1), (2, 2)):
            if wild <= jokers:
                yield from (cards + (JOKER,) * wild for cards in combinations(same, plain))
    for suit in SUITS:
        ranks = {card[0] for card in held if card[1] == suit}
        for size in range(SMALLEST_MELD, len(ranks) + min(jokers, len(ranks)) + 1):
            for each in stretches(size, ace):
                if 0 < size - len(ranks.intersection(each)) <= min(jokers, size // 2):
                    yield _run(each, suit, held)


@lru_cache(maxsize=4096)
def extensions(meld: Meld, ace: Ace) -> tuple[Card, ...]:
    """Returns what can be laid off on a meld, jokers last and named where they must be."""
    has_room_for_a_joker = 2 * len(jokers_in(meld)) < len(meld)
    if is_set(meld):
        fitting = _missing_suits(meld) + (JOKER,) * has_room_for_a_joker
        return fitting if len(meld) < len(SUITS) else ()
    ends = melds.extensions(tuple(map(stands_for, meld)), ace)
    return ends + tuple(map(joker_as, ends)) * has_room_for_a_joker


def _missing_suits(meld: Meld) -> tuple[Card, ...]:
    return tuple(card for suit in SUITS if (card := meld[0][0] + suit) not in meld)


def as_shown(meld: Meld) -> Meld:
    """Returns the meld as a board shows it, where a set's joker is named for its rank."""
    return tuple(joker_as(meld[0][0]) if card == JOKER else card for card in meld)


def swaps(meld: Meld) -> dict[Card, Card]:
    """Returns each card that can take a joker's place in a meld, and that joker."""
    if JOKER in meld:
        return dict.fromkeys(_missing_suits(meld), JOKER)
    return {stands_for(joker): joker for joker in jokers_in(meld)}


def layoff_orders(hand: Sequence[Card], meld: Meld, ace: Ace) -> list[tuple[Card, ...]]:
    """Returns every group of a hand's cards that can go on a meld, each in a workable order."""
    orders: dict[tuple[Card, ...], tuple[Card, ...]] = {}

    def grow(grown: Meld, laid: tuple[Card, ...], jokers: int) -> None:
        for card in extensions(grown, ace):
            is_joker = unnamed(card) == JOKER
            if not (jokers if is_joker else card in hand):
                continue
            order = (*laid, card)
            if orders.setdefault(tuple(sorted(order)), order) is order:
                grow(_with_card(grown, card, ace), order, jokers - is_joker)

    grow(meld, (), hand.count(JOKER))
    return list(orders.values())


@lru_cache(maxsize=4096)
def _with_card(meld: Meld, card: Card, ace: Ace) -> Meld:
    return arrange((*meld, card), ace)
