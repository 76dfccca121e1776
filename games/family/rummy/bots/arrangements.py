"""The best way to lay cards from a hand, and so whether it can go out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from games.engine.cards import JOKER, Card, by_suit, joker_as, unnamed
from games.engine.melds import SMALLEST_MELD, Ace, is_set
from games.engine.state import Event
from games.family.common.joker_melds import (
    Meld,
    jokers_in,
    melds_in,
)
from games.family.rummy.bots.card_sets import (
    ANY,
    ONE,
    OVERDRAWN,
    CardSet,
    any_of,
    count_of,
    last_of,
    set_of,
)
from games.family.rummy.bots.layoffs import layoff_of, layoffs
from games.family.rummy.judge import Turn
from games.family.rummy.moves import Move, meld_move
from games.family.rummy.scoring import hand_value, meld_value
from games.family.rummy.seat_view import SeatView

Line: TypeAlias = tuple[Move, ...]  # Moves that can be played in this order.


class Group(NamedTuple):
    """A new meld, or the cards for one on the table in a workable order."""

    laid: tuple[Card, ...]  # With its jokers named.
    meld: int  # The number of the meld that it joins, or 0.
    cards: CardSet
    points: int  # What its cards count in the hand.
    opening: int  # What it counts toward an opening.


class Arrangement(NamedTuple):
    size: int  # Spare jokers count too, as there is nearly always room for them.
    points: int
    groups: tuple[Group, ...] = ()
    cards: CardSet = 0  # Those of the groups.


_NOTHING = Arrangement(0, 0)


class Arranger:
    """Arranges any part of one hand, and remembers its answers."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.hand = set_of(turn.hand)
        groups = list(_groups(turn))
        self._layable = any_of([JOKER, *(unnamed(card) for each in groups for card in each.laid)])
        self._ending_in: dict[Card, list[Group]] = defaultdict(list)
        for group in groups:
            self._ending_in[last_of(group.cards)].append(group)
        self._known: dict[tuple[CardSet, int, int], Arrangement | None] = {}
        self._known_loose: dict[tuple[CardSet, int], int] = {}

    def best(self, cards: CardSet) -> Arrangement:
        """Returns the arrangement with the most cards, and then points, ignoring house rules on
        laying.
        """
        return self._search(cards & self._layable, 0, 0) or _NOTHING

    def best_now(self, cards: CardSet) -> Arrangement:
        """Returns the best arrangement that the rules allow in this turn."""
        owed = self.turn.opening or int(not self.turn.may_lay_off)
        return self._search(cards & self._layable, 0, owed) or _NOTHING

    def loose_count(self, cards: CardSet) -> int:
        """Returns how many cards the best arrangement leaves, far sooner than finding it."""
        return count_of(cards & ~self._layable) + self._fewest_loose(cards & self._layable, 0)

    def _fewest_loose(self, cards: CardSet, joined: int) -> int:
        if cards <= ANY[JOKER]:
            return 0
        if (cards, joined) not in self._known_loose:
            last, fewest = last_of(cards), count_of(cards)
            for group in self._ending_in[last]:
                rest, bit = cards - group.cards, group.meld and 1 << group.meld
                if fewest and not (rest & OVERDRAWN or bit & joined):
                    fewest = min(fewest, self._fewest_loose(rest, joined | bit))
            if fewest > 1:
                fewest = min(fewest, 1 + self._fewest_loose(cards - ONE[last], joined))
            self._known_loose[cards, joined] = fewest
        return self._known_loose[cards, joined]

    def _search(self, cards: CardSet, joined: int, owed: int) -> Arrangement | None:
        """`joined` has a bit for each meld added to, and `owed` is what new melds must count."""
        if cards <= ANY[JOKER]:
            return None if owed else Arrangement(cards, 0)
        key = (cards, joined, owed)
        if key in self._known:
            return self._known[key]
        last, best = last_of(cards), None
        for group in self._ending_in[last]:
            rest, bit = cards - group.cards, group.meld and 1 << group.meld
            if rest & OVERDRAWN or bit & joined:
                continue
            if others := self._search(rest, joined | bit, max(0, owed - group.opening)):
                size, points = others.size + len(group.laid), others.points + group.points
                if not best or (size, points) > best[:2]:
                    groups = (group, *others.groups)
                    best = Arrangement(size, points, groups, group.cards + others.cards)
                if not rest - others.cards:
                    break
        else:
            without = self._search(cards - ONE[last], joined, owed)
            if without and (not best or without[:2] > best[:2]):
                best = without
        self._known[key] = best
        return best


def arranger(turn: Turn) -> Arranger:
    hand = tuple(sorted(turn.hand))
    return _arranger(Turn(turn.seat, hand, turn.melds, turn.rules, picked=None, took=False))


# A move, its hint and its review each ask about the same few hands many times.
_arranger = lru_cache(maxsize=16)(Arranger)


def line_for(groups: Sequence[Group], turn: Turn) -> Line:
    """Returns the moves that lay the groups. New melds come first, as lay-offs may need them."""
    melds = [group for group in groups if not group.meld]
    # The opening takes as many as it needs, and each of the others is a move of its own.
    short = sum(total < turn.opening for total in accumulate(meld.opening for meld in melds))
    laid = [meld.laid for meld in melds]
    together = [laid[: short + 1], *([meld] for meld in laid[short + 1 :])] if melds else []
    layoffs = (Move("layoff", (card,), g.meld) for g in groups if g.meld for card in g.laid)
    return (*map(meld_move, together), *layoffs)


def after(turn: Turn, line: Iterable[Move]) -> Turn:
    for move in line:
        if move.kind == "meld":
            turn = turn.after_meld(*move.groups)
        elif move.kind == "swap":
            turn = turn.after_swap(move.cards[0], move.meld)
        else:
            turn = turn.after_layoff(move.cards[0], move.meld)
    return turn


def all_but(kept: Card | None, turn: Turn) -> Line:
    """Returns moves that lay all that they can, spare jokers too, except one card."""
    mine = arranger(turn)
    line = line_for(mine.best_now(mine.hand - (ONE[kept] if kept else 0)).groups, turn)
    if JOKER not in turn.hand:
        return line
    turn = after(turn, line)
    while turn.hand.count(JOKER) > (kept == JOKER) and (move := layoff_of(JOKER, turn)):
        line, turn = (*line, move), after(turn, [move])
    return line


def after_taking(view: SeatView) -> SeatView:
    """Returns the view with the top discard in the hand."""
    top = view.top_discard
    assert top is not None, "a turn always starts with a discard to take"
    hand, log = by_suit((*view.hand, top)), (*view.log, Event(view.turn, "take", (top,), 0))
    return view._replace(hand=hand, picked=top, has_drawn=True, took=True, log=log)


def smallest_meld_with(card: Card, view: SeatView) -> Meld:
    melds = [meld for meld in melds_in(view.hand, view.rules.ace) if card in meld]
    return min(melds, key=lambda meld: (len(jokers_in(meld)), len(meld)), default=())


def _groups(turn: Turn) -> Iterator[Group]:
    """Yields the groups that can be laid. Of those with the same cards, it keeps the one that
    counts most toward an opening.
    """
    rules = turn.rules
    found: dict[CardSet, Group] = {}
    # Longest first, so that a run of six is laid as one meld and not as two.
    for meld in sorted(_melds(turn.hand, rules.ace), key=len, reverse=True):
        held = tuple(map(unnamed, meld))
        group = Group(meld, 0, set_of(held), hand_value(held, rules), meld_value(meld, rules))
        if group.opening > found.setdefault(group.cards, group).opening:
            found[group.cards] = group
    yield from found.values()
    # Runs first: a card that fits both leaves a run open for the next card, but closes a set.
    hand = set_of(turn.hand)
    fits = [(laid, each) for laid in turn.melds if (each := layoffs(hand, laid.cards, rules.ace))]
    for laid, orders in sorted(fits, key=lambda fit: is_set(fit[0].cards)):
        for cards, order in orders.items():
            yield Group(order, laid.number, cards, hand_value(map(unnamed, order), rules), 0)


def _melds(hand: tuple[Card, ...], ace: Ace) -> Iterator[Meld]:
    """Yields the melds, and the short runs in which a joker frees a card for another meld."""
    jokers = hand.count(JOKER)
    for meld in melds_in(hand, ace):
        yield meld
        is_short_run = jokers and len(meld) < 2 * SMALLEST_MELD and not is_set(meld)
        if is_short_run and len(jokers_in(meld)) < min(jokers, len(meld) // 2):
            for freed in filter(hand.__contains__, meld):
                yield tuple(joker_as(card) if card == freed else card for card in meld)
