"""What to lay down and what to hold back, short of going out."""

from games.engine.melds import SMALLEST_MELD
from games.family.canasta.bots.weights import Weights
from games.family.canasta.move_draft import MoveDraft
from games.family.canasta.plans import opening
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import ABOVE, BELOW, WILDS
from games.family.common.canastas.melds import CANASTA_SIZE
from games.family.common.canastas.moves import Move


def is_ending(view: SeatView, w: Weights) -> bool:
    """Says whether this may well be my last turn."""
    short = view.stock_size < w.danger_stock * len(view.hand_sizes) * view.terms.draws
    return short or is_last_turn(view) or rival_is_ready(view, w.danger_hand)


def rival_is_ready(view: SeatView, most_cards: float) -> bool:
    return any(
        size <= most_cards and side != view.side and not view.canastas_short(seat)
        for seat, (size, side) in enumerate(zip(view.hand_sizes, view.terms.sides, strict=True))
    )


def is_last_turn(view: SeatView) -> bool:
    return view.stock_size < len(view.hand_sizes) * view.terms.draws


def best_meld(view: SeatView, w: Weights, ending: bool) -> Move | None:
    draft = opening(view, MoveDraft(view))
    if draft is None:
        return None
    if view.minimum and not ending:
        used = len(view.hand) - draft.left
        wilds = sum(card in WILDS for card in draft.move.cards)
        if w.open_now < used + w.open_wild * wilds + w.open_pile * view.pile_size:
            return None
    draft.extend_sequences()
    _begin_sequences(draft, w, ending)
    if not is_last_turn(view):
        _reserve(draft, w, ending)
    _lay_naturals(view, draft, w, ending)
    _finish_canastas(view, draft, w, ending)
    ready = draft.canastas >= view.terms.canastas
    if is_last_turn(view) or rival_is_ready(view, w.dump_hand):
        draft.lay_sequences()
        draft.lay_pairs()
        draft.finish_canastas()
        draft.lay_wilds()
    wish = w.pair_set + w.pair_set_wilds * len(draft.wilds) + w.pair_set_ready * ready
    if wish + w.pair_set_others * _unfinished(draft) > 0:
        draft.lay_pairs()
    if draft.wilds and view.terms.partner(view.turn.player) is not None:
        _invest(draft, w.invest + w.invest_ready * ready)
    return draft.move if draft.added else None


def _unfinished(draft: MoveDraft) -> int:
    return len(draft.builds) - draft.canastas


def _invest(draft: MoveDraft, wish: float) -> None:
    unfinished = [at for at in draft.sets.values() if draft.builds[at].lacks and draft.room(at)]
    if unfinished:
        at = min(unfinished, key=lambda at: draft.builds[at].lacks)
        lacks = draft.builds[at].lacks
        count = min(draft.room(at), len(draft.wilds), lacks - 1)
        if count and wish > lacks:
            draft.lay(at, draft.wilds[:count])


def _begin_sequences(draft: MoveDraft, w: Weights, ending: bool) -> None:
    for run in draft.runs():
        breaks = sum(len(draft.stacks[card[0]]) > 1 or card[0] in draft.sets for card in run)
        longer = len(run) - SMALLEST_MELD
        wish = w.new_sequence + w.new_sequence_size * longer + w.new_sequence_late * ending
        if wish > w.new_sequence_breaks * breaks:
            draft.lay(None, run)


def _reserve(draft: MoveDraft, w: Weights, ending: bool) -> None:
    """Holds back from the draft the cards that a sequence will need once a gap is filled."""
    for build in draft.builds:
        if build.rank:
            continue
        wish = w.reserve + w.reserve_size * (len(build.cards) - SMALLEST_MELD)
        wish += w.reserve_late * ending
        for end, steps in ((-1, ABOVE), (0, BELOW)):
            card = steps.get(build.cards[end], "")
            for gap in range(1, build.lacks):
                card = steps.get(card, "")
                if card and draft.holds(card) and wish > gap:
                    draft.stacks[card[0]].remove(card)


def _lay_naturals(view: SeatView, draft: MoveDraft, w: Weights, ending: bool) -> None:
    frozen = bool(view.freezer) or view.terms.always_frozen
    ready = not view.canastas_short(view.turn.player)
    hold = w.hold_frozen if frozen else w.hold_open
    hold += w.hold_pile * view.pile_size + w.hold_ready * ready
    for rank, cards in draft.naturals():
        count, at = len(cards), draft.sets.get(rank)
        if at is None:
            wish = w.new_set + w.new_set_size * (count - SMALLEST_MELD)
            wish += w.new_set_frozen * frozen + w.new_set_hand * (draft.left - 8)
            wish += w.new_set_ready * ready + w.new_set_others * _unfinished(draft)
            if count < SMALLEST_MELD or (wish <= 0 and not ending):
                continue
            lacks, room, least = CANASTA_SIZE, draft.variant.most_wilds, SMALLEST_MELD
        else:
            lacks, room, least = draft.builds[at].lacks, draft.room(at), 0
        helped = 0 if ready else min(room, len(draft.wilds))
        if hold > 0 and not ending and not 0 < lacks <= count + helped:
            count = max(least, count - 2)
        draft.lay_rank(rank, count)


def _finish_canastas(view: SeatView, draft: MoveDraft, w: Weights, ending: bool) -> None:
    for at in sorted(draft.sets.values(), key=lambda at: draft.builds[at].lacks):
        build = draft.builds[at]
        if 0 < build.lacks <= min(draft.room(at), len(draft.wilds)):
            wish = w.finish + w.finish_first * (draft.canastas < view.terms.canastas)
            wish -= w.finish_wild * build.lacks + w.finish_hand * (draft.left - 6)
            wish -= w.finish_natural * (not build.wilds) * view.stock_size / 10
            if ending or wish > 0:
                draft.lay(at, draft.wilds[: build.lacks])
