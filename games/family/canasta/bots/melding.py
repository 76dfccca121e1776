"""What to lay down and what to hold back, short of going out."""

from games.engine.melds import SMALLEST_MELD
from games.family.canasta.bots.weights import Weights
from games.family.canasta.draft import Draft
from games.family.canasta.moves import Move
from games.family.canasta.plans import opening
from games.family.canasta.seat_view import SeatView


def is_ending(view: SeatView, w: Weights) -> bool:
    """Whether this may well be my last turn."""
    players = len(view.hand_sizes)
    if view.turn.answer or view.stock_size < w.danger_stock * players * view.terms.draws:
        return True
    return any(
        size <= w.danger_hand and side != view.side and not view.canastas_short(seat)
        for seat, (size, side) in enumerate(zip(view.hand_sizes, view.terms.sides, strict=True))
    )


def is_last_turn(view: SeatView) -> bool:
    return view.stock_size < len(view.hand_sizes) * view.terms.draws


def best_meld(view: SeatView, w: Weights, ending: bool) -> Move | None:
    draft = opening(view, Draft(view))
    if draft is None:
        return None
    if view.minimum and not ending:
        used = len(view.hand) - draft.left
        if w.open_now - w.open_card * used - w.open_pile * view.pile_size < 0:
            return None
    draft.extend_sequences()
    _begin_sequences(draft, w, ending)
    _lay_naturals(view, draft, w, ending)
    _finish_canastas(view, draft, w, ending)
    if is_last_turn(view):
        draft.lay_sequences()
        draft.lay_pairs()
        draft.finish_canastas()
        draft.lay_wilds()
    elif w.pair_set + w.pair_set_wilds * len(draft.wilds) > 0 and not view.is_frozen:
        draft.lay_pairs()
    return draft.move if draft.added else None


def _begin_sequences(draft: Draft, w: Weights, ending: bool) -> None:
    for run in draft.runs():
        breaks = sum(len(draft.stacks[card[0]]) > 1 or card[0] in draft.sets for card in run)
        longer = len(run) - SMALLEST_MELD
        if w.new_sequence + w.new_sequence_size * longer - w.new_sequence_breaks * breaks > 0:
            draft.lay(None, run)


def _lay_naturals(view: SeatView, draft: Draft, w: Weights, ending: bool) -> None:
    frozen = bool(view.freezer) or view.terms.always_frozen
    hold = (w.hold_frozen if frozen else w.hold_open) + w.hold_pile * view.pile_size > 0
    for rank, cards in draft.naturals():
        count, at = len(cards), draft.sets.get(rank)
        if at is None:
            wish = w.new_set + w.new_set_size * (count - SMALLEST_MELD)
            wish += w.new_set_frozen * frozen + w.new_set_hand * (draft.left - 8)
            if count < SMALLEST_MELD or (wish <= 0 and not ending):
                continue
            lacks, room, least = 7, draft.variant.most_wilds, SMALLEST_MELD
        else:
            lacks, room, least = draft.builds[at].lacks, draft.room(at), 0
        helped = min(room, len(draft.wilds)) if view.canastas_short(view.turn.player) else 0
        if hold and not ending and not 0 < lacks <= count + helped:
            count = max(least, count - 2)
        draft.lay_rank(rank, count)


def _finish_canastas(view: SeatView, draft: Draft, w: Weights, ending: bool) -> None:
    for at in sorted(draft.sets.values(), key=lambda at: draft.builds[at].lacks):
        build = draft.builds[at]
        if 0 < build.lacks <= min(draft.room(at), len(draft.wilds)):
            wish = w.finish + w.finish_first * (draft.canastas < view.terms.canastas)
            wish -= w.finish_wild * build.lacks
            wish -= w.finish_natural * (not build.wilds) * view.stock_size / 10
            if ending or wish > 0:
                draft.lay(at, draft.wilds[: build.lacks])
