"""Ways to open, to take the pile and to go out. Every one found is legal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from games.engine.cards import JOKER, Card
from games.engine.moves import refusal
from games.family.canasta.exact_search import gone_out, opened
from games.family.canasta.judge import is_legal, takeable
from games.family.canasta.move_draft import MoveDraft
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import RANK_VALUE, RED_THREES, VALUE, value_of
from games.family.common.canastas.moves import Move

_MOST_OPENING_SETS = 4
_WILD_COST = 1.5  # A wild's cost in a first meld, where a natural costs 1.


def takes(view: SeatView) -> list[Move]:
    """Returns legal takes that lay little: those of the whole pile first, and then the cheapest."""
    found: dict[bool, list[Move]] = {True: [], False: []}
    for draft in take_drafts(view, every_pair=True):
        # Another pair is tried only when the loosest will not do.
        is_pair = bool(draft.move.cards)
        if is_pair and found[is_pair]:
            continue
        first = opening(view, draft) if view.minimum else draft
        if first and is_legal(view, first.move):
            found[is_pair].append(first.move)
        elif out := way_out(view, draft):
            found[is_pair].append(out)
    return found[True] + found[False]


def take_drafts(
    view: SeatView, cards: Iterable[Card] | None = None, *, every_pair: bool = False
) -> Iterator[MoveDraft]:
    """Yields each way to place the top card, whether or not the rest of a take could follow."""
    if refusal(takeable, view):
        return
    top, hand = takeable(view), MoveDraft(view, cards, keep=0)
    same, at = hand.loosest(top[0]), hand.sets.get(top[0])
    variant, is_open = view.terms.variant, not view.is_frozen
    finished = at is not None and not hand.builds[at].lacks

    def placed(at: int | None, cards: list[Card], gain: int = view.pile_gain) -> MoveDraft:
        draft = hand.copy()
        draft.takes, draft.gained, draft.left = True, gain, draft.left + gain
        draft.lay(at, cards, top)
        draft.keep, draft.top_alone = 2, variant.takes_need_a_pair and not cards
        return draft

    if is_open and at is not None and not (finished and variant.takes_need_a_pair):
        yield placed(at, [])
    elif len(same) >= 2:
        pairs = dict.fromkeys(combinations(same, 2))
        for pair in list(pairs)[: None if every_pair and variant.sequences else 1]:
            yield placed(None if finished and variant.second_sets else at, list(pair))
    elif is_open and same and hand.wilds and not variant.takes_need_a_pair:
        yield placed(None, [same[0], hand.wilds[-1]])
    for at, meld in enumerate(view.ours):
        if is_open and top in meld.ends:
            yield placed(at, [], gain=0)


def fullest(start: MoveDraft) -> MoveDraft:
    """Returns the draft that lays the most points."""
    drafts = [start.copy() for _ in range(1 + bool(start.runs()))]
    for draft in drafts[1:]:
        draft.lay_sequences()
    for draft in drafts:
        draft.lay_sets()
        draft.lay_sequences()
        draft.lay_pairs()
        draft.lay_wilds(spoil=True)
    return max(drafts, key=lambda draft: draft.points)


def opening(view: SeatView, start: MoveDraft) -> MoveDraft | None:
    """Returns a first meld that reaches the minimum with few cards, and few wilds."""
    if start.points >= view.minimum:
        return start
    most = fullest(start)
    if most.points < view.minimum:
        return opened(start, view.minimum)
    starts = [start]
    if start.runs():
        starts.append(start.copy())
        starts[1].lay_sequences()
    found = [draft for each in starts if (draft := _cheapest_sets(each, view.minimum))]
    return min([*found, most], key=lambda draft: -draft.left - (_WILD_COST - 1) * len(draft.wilds))


def _cheapest_sets(start: MoveDraft, minimum: int) -> MoveDraft | None:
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


def way_out(view: SeatView, start: MoveDraft | None = None, spare: int = 1) -> Move | None:
    """Returns a move that has the canastas and leaves at most the spare card, to be discarded."""
    start = start or MoveDraft(view)
    if view.turn.answer == "no" or start.gained > spare:
        return None
    dearest = VALUE[JOKER] * (spare > start.gained)
    if start.takes and view.minimum:
        held = sum(map(value_of, (start.wilds, *start.stacks.values())))
        dearest = min(dearest, start.points + held - view.minimum)
    found = gone_out(start, view.terms.canastas, dearest) if dearest >= 0 else None
    return found.move if found and found.added else None


def take_to_go_out(view: SeatView, pile: Sequence[Card]) -> Move | None:
    """Returns a take that lets the hand go out in this turn, given the pile as the player remembers
    it.

    One that leaves two cards is preferred, because the partner can then be asked.
    """
    buried = [card for card in pile[:-1] if card not in RED_THREES]

    def leads_out(draft: MoveDraft) -> MoveDraft | None:
        return gone_out(draft.holding(buried if draft.gained else ()), view.terms.canastas)

    drafts = list(filter(leads_out, take_drafts(view, every_pair=True)))
    for draft in drafts:
        if draft.left >= draft.keep and (found := opened(draft, view.minimum, leads_out)):
            return found.move
    return next(filter(None, (way_out(view, draft) for draft in drafts)), None)
