"""The easy bot takes the pile whenever it can, melds all it can, and keeps wilds for canastas."""

from games.engine.cards import Card
from games.family.canasta.bots.asking_partner import (
    ask_or_go_out,
    draw_or_pass,
    takes_before_asking,
)
from games.family.canasta.move_draft import MoveDraft
from games.family.canasta.plans import opening, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import RANK, THREE, VALUE, WILDS, by_stack
from games.family.common.canastas.moves import YES, Move, discard


def choose(view: SeatView, seed: int) -> Move:
    if view.turn.phase == "answer":
        return YES
    if view.turn.phase == "draw":
        return next(iter(takes_before_asking(view)), None) or draw_or_pass(view)
    if out := way_out(view):
        return ask_or_go_out(view, out)
    return all_it_can(view) or discard(spare_card(view))


def fallback(view: SeatView) -> Move:
    """Moves for a person who is away. It lays nothing, unless their partner has said to go out."""
    if view.turn.phase == "answer":
        return YES
    if view.turn.phase == "draw":
        return draw_or_pass(view)
    return (view.turn.answer == "yes" and way_out(view)) or discard(spare_card(view))


def all_it_can(view: SeatView) -> Move | None:
    draft = opening(view, MoveDraft(view))
    if draft is None:
        return None
    draft.extend_sequences()
    draft.lay_sets()
    draft.lay_sequences()
    draft.finish_canastas()
    return draft.move if draft.added else None


def spare_card(view: SeatView) -> Card:
    """Returns a black three, or else the lowest of the shortest stack. A wild goes last."""
    stacks = by_stack(view.hand)
    return min(
        view.hand,
        key=lambda card: (card in WILDS, RANK[card] != THREE, len(stacks[RANK[card]]), VALUE[card]),
    )
