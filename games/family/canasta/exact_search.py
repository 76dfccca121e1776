"""Exact searches for a way out and for a first meld: if one exists, it is found.

A set takes any number of its rank, so a sequence is needed only as a samba, or for a stray: a
card whose rank has no set and fewer than three in hand. Only those sequences are tried.
"""

from collections.abc import Callable, Iterator
from itertools import combinations

from games.engine.cards import JOKER, Card
from games.engine.melds import SMALLEST_MELD
from games.family.canasta.move_draft import MoveDraft, Placing
from games.family.canasta.set_sharing import Goal, Rank, share_out
from games.family.common.canastas.cards import ABOVE, BELOW, VALUE, WILDS, value_of
from games.family.common.canastas.melds import CANASTA_SIZE


def gone_out(start: MoveDraft, canastas: int, dearest: int = VALUE[JOKER]) -> MoveDraft | None:
    """Returns the draft with the canastas made, and all laid but one card of at most that value."""
    # Two lone cards that fit nowhere turn most hands away at little cost.
    lone = (card for card, ways in _strays(start).items() if not ways)
    if sum(len(start.stacks[card[0]]) == 1 for card in lone) > 1:
        return None
    start = start.copy()
    start.keep = 0
    found = _with_sambas(start, canastas, dearest)
    # A samba is worth having even when it is not needed.
    while found:
        richer = ((each, _with_sambas(each, canastas, dearest)) for each in _sambas(start))
        start, better = next((pair for pair in richer if pair[1]), (start, None))
        if better is None:
            break
        found = better
    return found


def _with_sambas(draft: MoveDraft, canastas: int, dearest: int) -> MoveDraft | None:
    found = _without_strays(draft, canastas, dearest, frozenset())
    if found or draft.canastas >= canastas:
        return found
    tries = (_with_sambas(each, canastas, dearest) for each in _sambas(draft))
    return next(filter(None, tries), None)


def _sambas(draft: MoveDraft) -> Iterator[MoveDraft]:
    """Yields the draft with each samba that the hand could finish or lay whole."""
    for at, build in enumerate(draft.builds):
        if not build.rank and build.lacks:
            below = draft.reach(build.cards[0], BELOW, build.lacks)
            above = draft.reach(build.cards[-1], ABOVE, build.lacks)
            for count in range(build.lacks - len(above), len(below) + 1):
                yield from draft.after(at, below[:count] + above[: build.lacks - count])
    for card in dict.fromkeys(draft.cards) if draft.variant.sequences else ():
        if len(run := [card, *draft.reach(card, ABOVE, CANASTA_SIZE - 1)]) == CANASTA_SIZE:
            yield from draft.after(None, run)


def _without_strays(
    draft: MoveDraft, canastas: int, dearest: int, passed: frozenset[Card]
) -> MoveDraft | None:
    """Finishes going out by laying strays in sequences. The `passed` cards stay out of them."""
    strays = {card: ways for card, ways in _strays(draft).items() if ways and card not in passed}
    ranks = _ranks(draft, frozenset(strays))
    sambas = sum(not build.rank and not build.lacks for build in draft.builds)
    goal = Goal(
        max(0, canastas - sambas), dearest, draft.variant.most_wilds, draft.variant.second_sets
    )
    shares = share_out(ranks, tuple(VALUE[card] for card in draft.wilds), goal)
    if shares is None:
        return None
    if not strays:
        draft = draft.copy()
        for rank, share in zip(ranks, shares, strict=True):
            draft.lay_shares(rank.rank, share)
        return draft
    stray = min(strays, key=lambda card: len(strays[card]))
    for at, cards in strays[stray]:
        for laid in draft.after(at, cards):
            if found := _without_strays(laid, canastas, dearest, passed):
                return found
    return _without_strays(draft, canastas, dearest, passed | {stray})


def _strays(draft: MoveDraft) -> dict[Card, list[Placing]]:
    return {
        card: list(_in_sequences(draft, card))
        for rank, cards in draft.naturals()
        if len(cards) < SMALLEST_MELD and rank not in draft.sets
        for card in cards
    }


def _ranks(draft: MoveDraft, doubtful: frozenset[Card]) -> tuple[Rank, ...]:
    ranks = []
    for rank in sorted({*draft.stacks, *draft.sets}):
        held = draft.stacks.get(rank, ())
        sets = (build for build in draft.builds if build.rank == rank)
        laid = tuple((len(build.cards) - build.wilds, build.wilds) for build in sets)
        ranks.append(Rank(rank, laid, len(held), sum(card in doubtful for card in held)))
    return tuple(ranks)


def opened(
    draft: MoveDraft,
    minimum: int,
    will_do: Callable[[MoveDraft], object] = bool,
    passed: frozenset[Card] = frozenset(),
) -> MoveDraft | None:
    """Returns the draft with enough laid to reach the minimum, if `will_do` accepts each step."""
    if draft.points >= minimum:
        return draft
    ways = {
        card: [way for way in _placings(draft, card) if passed.isdisjoint(way[1])]
        for card in dict.fromkeys(draft.cards)
        if card not in passed
    }
    # Wilds come last in the hand, by when the sets that they could join are laid.
    useful = [card for card in draft.cards if card in WILDS or ways.get(card)]
    card = next((card for card in useful if ways[card]), None)
    if card is None or draft.points + value_of(useful) < minimum:
        return None
    for at, cards in ways[card]:
        for laid in filter(will_do, draft.after(at, cards)):
            if found := opened(laid, minimum, will_do, passed):
                return found
    return None if card in WILDS else opened(draft, minimum, will_do, passed | {card})


def _placings(draft: MoveDraft, card: Card) -> Iterator[Placing]:
    """Yields each smallest step toward laying a card. Of the wilds, only the dearest is tried."""
    wild = draft.wilds[:1]
    if card in WILDS:
        yield from ((at, wild) for at in range(len(draft.builds)) if draft.room(at))
        return
    at, others = draft.sets.get(card[0]), draft.stacks[card[0]][:]
    others.remove(card)
    if at is not None:
        yield at, [card]
    lacks = 0 if at is None else draft.builds[at].lacks
    if at is None or (draft.variant.second_sets and not lacks):
        pairs = dict.fromkeys(combinations(others + wild, 2))
        yield from ((None, [card, *pair]) for pair in pairs)
    elif draft.variant.second_sets and lacks <= min(draft.room(at), len(draft.wilds)):
        yield at, draft.wilds[:lacks]  # The card may then begin a second set.
    yield from _in_sequences(draft, card)


def _in_sequences(draft: MoveDraft, card: Card) -> Iterator[Placing]:
    """Yields the shortest ways to lay a card in a sequence."""
    if not draft.variant.sequences:
        return
    for at, build in enumerate(draft.builds):
        if not build.rank and build.cards[0][1] == card[1]:
            for cards in draft.extensions(at):
                if card in cards:
                    yield at, cards[: cards.index(card) + 1]
    line = [*draft.reach(card, BELOW, 2)[::-1], card, *draft.reach(card, ABOVE, 2)]
    for first in range(len(line) - 2):
        yield None, line[first : first + SMALLEST_MELD]
