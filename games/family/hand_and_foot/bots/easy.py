"""The easy bot takes the pile whenever it can, lays all it can, and goes out at once."""

from games.engine.cards import Card
from games.family.common.canastas.cards import RANK, THREE, WILDS, by_stack
from games.family.common.canastas.moves import DRAW, NO, YES, Move, discard
from games.family.hand_and_foot.books import BOOK_SIZE
from games.family.hand_and_foot.bots.asking_partner import (
    ask_or_go_out,
    asker_could_go_out,
    takes_before_asking,
)
from games.family.hand_and_foot.deal_rules import most_wilds
from games.family.hand_and_foot.judge import PAIR
from games.family.hand_and_foot.melds import WILD
from games.family.hand_and_foot.move_draft import MoveDraft
from games.family.hand_and_foot.plans import opening, way_out
from games.family.hand_and_foot.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    if view.turn.phase == "answer":
        return fallback(view)
    if view.turn.phase == "draw":
        return next(iter(takes_before_asking(view)), DRAW)
    out = way_out(view)
    return (out and ask_or_go_out(view, out)) or all_it_can(view) or discard(spare_card(view))


def fallback(view: SeatView) -> Move:
    """Moves for a person who is away. It lays nothing, unless their partner has said to go out."""
    if view.turn.phase == "answer":
        return YES if asker_could_go_out(view) else NO
    if view.turn.phase == "draw":
        return DRAW
    return (view.turn.answer == "yes" and way_out(view)) or discard(spare_card(view))


def all_it_can(view: SeatView) -> Move | None:
    """Lays every card that has a place, but no wild on the sets that the side needs clean."""
    draft = opening(MoveDraft(view))
    if draft is None:
        return None
    keep = 2 * view.in_foot
    draft.lay_tall_stacks()
    lay_naturals(draft, keep)
    lay_wilds_alone(draft, keep)
    if not draft.short.wild:
        for rank in draft.ranks:
            is_pair = draft.held(rank) == PAIR and not draft.laid(rank).size
            if is_pair and draft.wilds and draft.left - PAIR > keep:
                draft.lay(rank, PAIR, 1)
        for rank in may_be_dirty(draft):
            count = min(room_for_wilds(draft, rank), len(draft.wilds), draft.left - keep)
            if count > 0:
                draft.lay(rank, 0, count)
    return draft.move if draft.lays else None


def lay_naturals(draft: MoveDraft, keep: int) -> None:
    """Lays as many of each rank as it can without a wild, on the longest sets first."""
    for rank in sorted(draft.ranks, key=lambda rank: -draft.laid(rank).size - draft.held(rank)):
        for count in range(min(draft.held(rank), draft.left - keep), 0, -1):
            if found := [way for way in draft.ways(rank, count) if not way.wilds]:
                draft.follow(rank, min(found, key=lambda way: way.on_book))
                break


def lay_wilds_alone(draft: MoveDraft, keep: int) -> None:
    """Works towards a wild book, if the side needs one or has begun one."""
    if draft.short.wild or draft.laid(WILD).size:
        room = BOOK_SIZE - draft.laid(WILD).size
        draft.lay_wilds_alone(max(0, min(room, len(draft.wilds), draft.left - keep)))


def may_be_dirty(draft: MoveDraft) -> list[str]:
    """Returns the unfinished sets, longest first, without the clean ones that the side needs."""
    ranks = [rank for rank in draft.ranks if draft.laid(rank).size]
    ranks.sort(key=lambda rank: -draft.laid(rank).size)
    clean = [rank for rank in ranks if not draft.laid(rank).wilds][: draft.short.clean]
    return [rank for rank in ranks if rank not in clean]


def room_for_wilds(draft: MoveDraft, rank: str) -> int:
    laid = draft.laid(rank)
    allowed = most_wilds(laid.naturals, draft.terms.half_wilds) - laid.wilds
    return min(allowed, BOOK_SIZE - laid.size)


def spare_card(view: SeatView) -> Card:
    """Returns the dearest three, or else the lowest of the shortest stack. A wild goes last."""
    stacks = by_stack(view.hand)
    if THREE in stacks:
        return max(stacks[THREE], key=view.terms.cost_of)
    return min(
        view.hand,
        key=lambda card: (card in WILDS, len(stacks[RANK[card]]), view.terms.cost_of(card)),
    )
