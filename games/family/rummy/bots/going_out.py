"""The exact search for a way out: if the hand can be emptied in this turn, it is found.

Swaps are made first, since a joker that is won early can do all that it could do later. A player
who must first meld does so before them, with the jokers that they hold.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from games.engine.cards import JOKER, Card, joker_as, unnamed
from games.engine.melds import Ace, is_set
from games.family.common.joker_melds import Meld, jokers_in, layoff_orders, melds_in
from games.family.rummy.bots.arrangements import Group, Line, after_taking, arranger, line_for
from games.family.rummy.bots.card_sets import ONE, OVERDRAWN, CardSet, cards_in, last_of, set_of
from games.family.rummy.bots.layoffs import related_to, swappable_cards
from games.family.rummy.judge import Turn
from games.family.rummy.moves import TAKE, Move, meld_move
from games.family.rummy.scoring import meld_value
from games.family.rummy.seat_view import SeatView


def way_out(view: SeatView) -> Line:
    """Returns moves that empty my hand in this turn without a draw from the stock, if any do."""
    turn = (view if view.has_drawn else after_taking(view)).my_turn
    line = _way_out(turn) if _is_close(turn) else ()
    return (TAKE, *line) if line and not view.has_drawn else line


def _is_close(turn: Turn) -> bool:
    """Rules most hands out quickly. The arranger misses nothing if no joker can be had."""
    swappable = swappable_cards(turn)
    if any(card == JOKER or card in swappable for card in turn.hand):
        return True
    mine = arranger(turn)
    return mine.loose_count(mine.hand) <= 1


@lru_cache(maxsize=256)
def _way_out(turn: Turn) -> Line:
    if len(turn.hand) == 1:
        return (Move("discard", turn.hand),)
    if line := _without_swaps(turn):
        return line
    if not turn.may_lay_off:
        return _after_opening(turn, ()) if _once_open(turn).possible_swaps() else ()
    for number, card in turn.possible_swaps():
        swapped = turn.after_swap(card, number)
        if line := _way_out(swapped._replace(hand=tuple(sorted(swapped.hand)))):
            return (Move("swap", (card,), number), *line)
    return ()


def _once_open(turn: Turn) -> Turn:
    return turn._replace(rules=turn.rules._replace(opening="none", meld_first=False))


def _after_opening(turn: Turn, melds: tuple[Meld, ...]) -> Line:
    """Returns a way out whose first move lays these melds, and any more that an opening needs."""
    laid = _once_open(turn).after_meld(*melds)
    rest = _way_out(laid)
    if not rest:
        return ()
    if melds and sum(meld_value(meld, turn.rules) for meld in melds) >= turn.opening:
        return (meld_move(melds), *rest)
    more = (meld for meld in _melds(laid.hand, turn.rules.ace) if len(meld) < len(laid.hand))
    lines = (_after_opening(turn, (*melds, m)) for m in more if not melds or m >= melds[-1])
    return next(filter(None, lines), ())


def _without_swaps(turn: Turn) -> Line:
    hand, ending_in = set_of(turn.hand), defaultdict(list)
    for group in _groups(turn):
        ending_in[last_of(group.cards)].append(group)
    failed: set[tuple[CardSet, int, int]] = set()

    def cover(cards: CardSet, joined: int, owed: int) -> list[Group] | None:
        """`joined` has a bit for each meld added to, and `owed` is what new melds must count."""
        if not cards:
            return None if owed else []
        if (cards, joined, owed) in failed:
            return None
        for group in ending_in[last_of(cards)]:
            rest, bit = cards - group.cards, group.meld and 1 << group.meld
            if not (rest & OVERDRAWN or bit & joined):
                others = cover(rest, joined | bit, max(0, owed - group.opening))
                if others is not None:
                    return [group, *others]
        failed.add((cards, joined, owed))
        return None

    owed = turn.opening or int(not turn.may_lay_off)
    if not turn.rules.final_discard and (groups := cover(hand, 0, owed)):
        return line_for(groups, turn)
    for last in dict.fromkeys(turn.hand):
        if groups := cover(hand - ONE[last], 0, owed):
            return (*line_for(groups, turn), Move("discard", (last,)))
    return ()


def _groups(turn: Turn) -> Iterator[Group]:
    """Yields the groups that can be laid. Of new melds with the same cards, it keeps the one that
    counts most toward an opening.
    """
    ace, best = turn.rules.ace, dict[CardSet, Group]()
    for meld in sorted(_melds(turn.hand, ace), key=len, reverse=True):
        cards = set_of(map(unnamed, meld))
        group = Group(meld, 0, cards, 0, meld_value(meld, turn.rules))
        if group.opening > best.setdefault(cards, group).opening:
            best[cards] = group
    yield from best.values()
    for laid in turn.melds:
        related = set_of(set(turn.hand)) & related_to(laid.cards)
        cards = related + turn.hand.count(JOKER) * ONE[JOKER]
        for held, order in _layoffs(cards, laid.cards, ace).items():
            yield Group(order, laid.number, held, 0, 0)


def _melds(hand: tuple[Card, ...], ace: Ace) -> Iterator[Meld]:
    """Yields every meld, including those in which jokers stand for cards that are held."""
    jokers = hand.count(JOKER)
    for meld in melds_in(hand, ace):
        yield meld
        spare = 0 if is_set(meld) else min(jokers, len(meld) // 2) - len(jokers_in(meld))
        for count in range(1, spare + 1):
            for freed in combinations(filter(hand.__contains__, meld), count):
                yield tuple(joker_as(card) if card in freed else card for card in meld)


@lru_cache(maxsize=2048)
def _layoffs(cards: CardSet, meld: Meld, ace: Ace) -> dict[CardSet, tuple[Card, ...]]:
    orders = layoff_orders(cards_in(cards), meld, ace)
    return {set_of(map(unnamed, order)): order for order in sorted(orders, key=len, reverse=True)}
