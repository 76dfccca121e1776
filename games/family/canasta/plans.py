"""Ways to open, to take the pile and to go out. Every one found is legal.

With sequences, a few unlikely ways are not looked for.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice

from games.engine.cards import Card
from games.engine.melds import SMALLEST_MELD
from games.engine.moves import refusal
from games.family.canasta.cards import ABOVE, BELOW, RANK_VALUE, THREE, value_of
from games.family.canasta.draft import Draft
from games.family.canasta.judge import is_legal, takeable
from games.family.canasta.moves import Move
from games.family.canasta.seat_view import SeatView

_MOST_LAYOUTS = 40
_MOST_OPENING_SETS = 4
_WILD_COST = 1.5  # In a first meld, against 1 for a natural.


def takes(view: SeatView) -> list[Move]:
    """Legal takes that lay little: those of the whole pile first, and the cheapest first."""
    found = []
    for draft in take_drafts(view):
        opened = opening(view, draft) if view.minimum else draft
        if opened and is_legal(view, opened.move):
            found.append(opened.move)
        elif (out := way_out(view, draft)) and is_legal(view, out):
            found.append(out)
    return found


def take_drafts(view: SeatView, cards: Iterable[Card] | None = None) -> Iterator[Draft]:
    """Each way to place the top card, whether or not the rest of a take could follow."""
    if refusal(takeable, view):
        return
    top, hand = takeable(view), Draft(view, cards, keep=0)
    same, at = hand.loosest(top[0]), hand.sets.get(top[0])
    variant, is_open = view.terms.variant, not view.is_frozen
    finished = at is not None and not hand.builds[at].lacks

    def placed(at: int | None, cards: list[Card], gain: int = view.pile_gain) -> Draft:
        draft = hand.copy()
        draft.takes, draft.gained, draft.left = True, gain, draft.left + gain
        draft.lay(at, cards, top)
        draft.keep = 2
        return draft

    if is_open and at is not None and not (finished and variant.takes_need_a_pair):
        yield placed(at, [])
    elif len(same) >= 2:
        yield placed(None if finished and variant.second_sets else at, same[:2])
    elif is_open and same and hand.wilds and not variant.takes_need_a_pair:
        yield placed(None, [same[0], hand.wilds[-1]])
    for at, meld in enumerate(view.ours):
        if is_open and top in meld.ends:
            yield placed(at, [], gain=0)


def fullest(start: Draft) -> Draft:
    """The most points that can be laid."""
    drafts = [start.copy() for _ in range(1 + bool(start.runs()))]
    for draft in drafts[1:]:
        draft.lay_sequences()
    for draft in drafts:
        draft.lay_sets()
        draft.lay_sequences()
        draft.lay_pairs()
        draft.lay_wilds(spoil=True)
    return max(drafts, key=lambda draft: draft.points)


def opening(view: SeatView, start: Draft) -> Draft | None:
    """A first meld that reaches the minimum with few cards, and few wilds."""
    if start.points >= view.minimum:
        return start
    most = fullest(start)
    if most.points < view.minimum:
        return None
    starts = [start]
    if start.runs():
        starts.append(start.copy())
        starts[1].lay_sequences()
    found = [draft for each in starts if (draft := _cheapest_sets(each, view.minimum))]
    return min([*found, most], key=lambda draft: -draft.left - (_WILD_COST - 1) * len(draft.wilds))


def _cheapest_sets(start: Draft, minimum: int) -> Draft | None:
    held = {rank: len(cards) for rank, cards in start.naturals()}
    ranks = [rank for rank, count in held.items() if count > 1 or rank in start.sets]
    options = []
    for size in range(_MOST_OPENING_SETS + 1):
        for chosen in combinations(ranks, size):
            points = start.points + sum(held[rank] * RANK_VALUE[rank] for rank in chosen)
            pairs = sum(held[rank] == 2 and rank not in start.sets for rank in chosen)
            room = start.variant.most_wilds * len({*chosen, *start.sets})
            for wilds in range(pairs, min(room, len(start.wilds)) + 1):
                count = sum(held[rank] for rank in chosen)
                if points + value_of(start.wilds[:wilds]) >= minimum:
                    if start.left - count - wilds >= start.keep:
                        options.append((count + _WILD_COST * wilds, chosen, wilds))
                    break
    if not options:
        return None
    _, chosen, wilds = min(options)
    draft = start.copy()
    spared = draft.wilds[wilds:]
    del draft.wilds[wilds:]
    for rank in chosen:
        if not draft.lay_rank(rank, held[rank]):
            draft.lay(None, (*draft.stacks[rank], draft.wilds[0]))
    draft.lay_wilds(spoil=True)
    draft.wilds += spared
    return draft


def way_out(view: SeatView, start: Draft | None = None, spare: int = 1) -> Move | None:
    """A move that has the canastas and leaves at most the spare card, to be discarded."""
    start = start or Draft(view)
    if view.turn.answer == "no" or _stranded(start) > spare:
        return None
    start = start.copy()
    start.keep = 0
    for draft in islice(_layouts(start), _MOST_LAYOUTS):
        draft.lay_sets()
        draft.lay_pairs()
        draft.lay_rank(THREE, draft.left)
        draft.finish_canastas()
        draft.lay_wilds()
        if draft.left > spare:
            draft.lay_wilds(spoil=True)
        if draft.left <= spare and draft.canastas >= view.terms.canastas and draft.added:
            return draft.move
    return None


def _stranded(draft: Draft) -> int:
    """Cards that surely cannot be laid. It turns most hands away at little cost."""
    count = draft.gained
    for rank, cards in draft.stacks.items():
        if rank in draft.sets or len(cards) >= SMALLEST_MELD:
            continue
        if rank == THREE or len(cards) == 1 or not draft.wilds:
            count += sum(not any(_sequences_with(draft, card)) for card in cards)
    return count


def _layouts(start: Draft) -> Iterator[Draft]:
    """The draft, with various of its cards laid in sequences."""
    if start.variant.sequences:
        longest = start.copy()
        longest.extend_sequences()
        yield longest.copy()
        longest.lay_sequences()
        yield longest
    yield from _without_strays(start, frozenset())


def _without_strays(draft: Draft, passed: frozenset[Card]) -> Iterator[Draft]:
    strays = (
        card
        for rank, cards in draft.naturals()
        if len(cards) < SMALLEST_MELD and rank not in draft.sets
        for card in cards
        if card not in passed and any(_sequences_with(draft, card))
    )
    stray = next(strays, None)
    if stray is None:
        yield draft.copy()
        return
    for at, cards in _sequences_with(draft, stray):
        laid = draft.copy()
        laid.lay(at, cards)
        yield from _without_strays(laid, passed)
    yield from _without_strays(draft, passed | {stray})


def _sequences_with(draft: Draft, card: Card) -> Iterator[tuple[int | None, list[Card]]]:
    """The shortest ways to lay a card in a sequence."""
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
