"""Ways to open, to take the pile and to go out. Every one found is legal."""

from collections.abc import Iterator
from typing import TypeAlias

from games.engine.cards import JOKER
from games.engine.moves import refusal
from games.family.common.canastas.cards import RANK_VALUE, value_of
from games.family.common.canastas.moves import Move
from games.family.hand_and_foot.books import BONUSES, BOOK_SIZE
from games.family.hand_and_foot.judge import PAIR, is_legal, takeable
from games.family.hand_and_foot.melds import WILD
from games.family.hand_and_foot.move_draft import MoveDraft
from games.family.hand_and_foot.seat_view import SeatView
from games.family.hand_and_foot.ways import Way

Steps: TypeAlias = tuple[tuple[str, Way], ...]
# By the wilds laid and the cards kept: the points, the clean and dirty books made, and how.
_Outs: TypeAlias = dict[tuple[int, int], list[tuple[int, int, int, Steps]]]

_WILD_COST = 1.5  # A wild's cost in a first meld, where a natural costs 1.
_MOST_OPENING_WILDS = 8  # They reach any minimum.


def takes(view: SeatView) -> list[Move]:
    """Returns legal takes that lay little: one for each set that the top card can go on."""
    found = []
    for draft in take_drafts(view):
        first = opening(draft)
        if first and is_legal(view, first.move):
            found.append(first.move)
        elif out := way_out(view, draft):
            found.append(out)
    return found


def take_drafts(view: SeatView) -> Iterator[MoveDraft]:
    """Yields each way to lay the top card with a pair, whether or not a take could end there."""
    top = view.top
    if top is None or sum(card[0] == top[0] and card != JOKER for card in view.hand) < PAIR:
        return
    if refusal(takeable, view):
        return
    hand = MoveDraft(view)
    for on_book in (False, True)[: 1 + hand.laid(top[0]).has_room]:
        draft = hand.copy()
        draft.takes, draft.gained = True, view.pile_gain
        draft.left += draft.gained
        draft.lay(top[0], PAIR, on_book=on_book, top=top)
        yield draft


def opening(start: MoveDraft) -> MoveDraft | None:
    """Returns a first meld that reaches the minimum with few cards, and few wilds."""
    if start.points >= start.minimum:
        return start
    draft = start.copy()
    draft.lay_tall_stacks()
    due, most = draft.minimum - draft.points, min(len(draft.wilds), _MOST_OPENING_WILDS)
    # By the wilds laid and the naturals' points: the fewest naturals, and how.
    found: dict[tuple[int, int], tuple[int, Steps]] = {(0, 0): (0, ())}
    for rank in draft.ranks:
        counts = range(0 if draft.laid(rank).size else PAIR, draft.held(rank) + 1)
        choices = {(n, way.wilds): way for n in counts for way in draft.ways(rank, n)}
        for (wilds, points), (cards, steps) in list(found.items()):
            for (count, more), way in choices.items():
                key = wilds + more, min(points + count * RANK_VALUE[rank], max(due, 0))
                if key[0] <= most and (key not in found or cards + count < found[key][0]):
                    found[key] = cards + count, (*steps, (rank, way))
    alone = [count for count in range(most + 1) if draft.wild_groups(count) is not None]
    enough = [
        (cards + _WILD_COST * (wilds + count), count, steps)
        for (wilds, points), (cards, steps) in found.items()
        for count in alone
        if wilds + count <= most and points + value_of(draft.wilds[: wilds + count]) >= due
    ]
    return followed(draft, *min(enough)[1:]) if enough else None


def may_go_out(view: SeatView) -> bool:
    """Says whether only cards and books stand between the player and going out in this turn."""
    partner = view.terms.partner(view.turn.player)
    is_ready = partner is None or view.is_in_foot(partner)
    return view.in_foot and is_ready and view.turn.answer != "no"


def way_out(view: SeatView, start: MoveDraft | None = None) -> Move | None:
    """Returns the best move that has the books, and leaves at most one card, to be discarded."""
    found = gone_out(start or MoveDraft(view)) if may_go_out(view) else None
    return found.move if found and found.lays else None


def gone_out(start: MoveDraft) -> MoveDraft | None:
    """Finishes a draft so that it has the books to go out and the most points, if that can be."""
    kept = len(start.threes) + start.gained
    if kept > 1 or BOOK_SIZE * sum(start.short) > start.left + sum(
        laid.size for laid in start.sets.values()
    ):
        return None
    draft = start.copy()
    draft.lay_tall_stacks()
    short, outs = draft.short, _Outs({(0, kept): [(0, 0, 0, ())]})
    for rank in sorted(draft.ranks, key=draft.held):
        if not (outs := _with_rank(outs, draft, rank)):
            return None
    finished = []
    for (wilds, kept), found in outs.items():
        for spare in range(draft.terms.final_discard and not kept, 2 - kept):
            alone = len(draft.wilds) - wilds - spare
            books = (draft.laid(WILD).size + alone) // BOOK_SIZE
            if alone >= 0 and books >= short.wild and draft.wild_groups(alone) is not None:
                more = books * BONUSES["wild"] + value_of(draft.wilds[: wilds + alone])
                finished += [
                    (points + more, alone, steps)
                    for points, clean, dirty, steps in found
                    if (clean, dirty) == short[:2]
                ]
    return followed(draft, *max(finished)[1:]) if finished else None


def _with_rank(outs: _Outs, draft: MoveDraft, rank: str) -> _Outs:
    """Adds each way to lay all of a rank, or all but the discard."""
    held, short, longer = draft.held(rank), draft.short, _Outs()
    choices = {
        (spare, way.wilds, way.clean, way.dirty): way
        for spare in range(min(held, 1) + 1)
        for way in draft.ways(rank, held - spare)
    }
    for (spare, *_), way in choices.items():
        gain = BONUSES["clean"] * way.clean + BONUSES["dirty"] * way.dirty
        gain += (held - spare) * RANK_VALUE[rank]
        for (wilds, kept), found in outs.items():
            if kept + spare < 2 and wilds + way.wilds <= len(draft.wilds):
                longer.setdefault((wilds + way.wilds, kept + spare), []).extend(
                    (
                        points + gain,
                        min(clean + way.clean, short.clean),
                        min(dirty + way.dirty, short.dirty),
                        (*steps, (rank, way)),
                    )
                    for points, clean, dirty, steps in found
                )
    return {key: _unbeaten(found) for key, found in longer.items()}


def _unbeaten(found: list[tuple[int, int, int, Steps]]) -> list[tuple[int, int, int, Steps]]:
    """Drops each that another matches in points and in both kinds of book."""
    kept: list[tuple[int, int, int, Steps]] = []
    for each in sorted(found, key=lambda each: each[:3], reverse=True):
        if not any(other[1] >= each[1] and other[2] >= each[2] for other in kept):
            kept.append(each)
    return kept


def followed(draft: MoveDraft, wilds_alone: int, steps: Steps) -> MoveDraft:
    """Lays the steps on the draft, and then so many wilds in sets of their own."""
    # The top card's rank goes first, so that its cards make one group.
    top_rank = draft.lays[0].cards[0][0] if draft.takes else ""
    for rank, way in sorted(steps, key=lambda step: step[0] != top_rank):
        draft.follow(rank, way)
    draft.lay_wilds_alone(wilds_alone)
    return draft
