"""Decides whether it is time for the side to go out."""

from collections.abc import Iterable

from games.engine.scoring import seats_by_side
from games.family.canasta.bots.melding import is_last_turn, rival_is_ready
from games.family.canasta.bots.weights import Weights
from games.family.canasta.judge import laying
from games.family.canasta.melds import Meld, canastas_in
from games.family.canasta.move_draft import MoveDraft
from games.family.canasta.scoring import score
from games.family.canasta.seat_view import SeatView
from games.family.canasta.variants import BONUSES
from games.family.common.canastas.cards import value_of
from games.family.common.canastas.moves import Move

_USUAL_CARD = 13  # What a card that I cannot see is taken to count.
_CLEAR_LEAD = 100
_WORTH_A_ROUND = 400  # A partner who could lay this many points says no, unless a rival is ready.
_NEARLY_OUT = 3  # A hand of this many cards may go out soon.
# The share of a canasta's bonus that an unfinished meld of each size is expected to earn.
_PROMISE = {3: 0.15, 4: 0.3, 5: 0.55, 6: 0.8}
_SAMBA_TIMES = 2
_PLAIN, _DECISIVE = 5, 30  # The urge where a rule settles it, and where the match does.


def totals_if_out(view: SeatView, out: Move | None) -> list[int]:
    """Returns each side's likely total, after my way out or, with none, my partner's."""
    totals = []
    for number, seats in enumerate(seats_by_side(view.terms.sides)):
        side, mine = view.sides[number], number == view.side
        held = _USUAL_CARD * sum(view.hand_sizes[s] for s in seats if s != view.turn.player)
        if mine and out:
            side = side._replace(melds=laying(view, out).melds)
        elif mine:
            held = value_of(view.hand) - _USUAL_CARD * view.hand_sizes[view.turn.player]
        points = sum(score(side, view.terms, held, "out" if mine else ""))
        totals.append(view.standing.totals[seats[0]] + points)
    return totals


def wants_out(view: SeatView, w: Weights, out: Move | None) -> bool:
    """Says whether to go out with `out`, or, if that is None, whether to tell the partner yes."""
    return urge_to_go_out(view, w, out) > 0


def urge_to_go_out(view: SeatView, w: Weights, out: Move | None) -> float:
    """Returns how much better going out looks than playing on. It is negative if it looks worse."""
    totals = totals_if_out(view, out)
    if view.standing.length.is_reached(totals, len(view.standing.outcomes) + 1):
        lead = totals.pop(view.side) - max(totals)
        if abs(lead) > _CLEAR_LEAD:
            return _DECISIVE if lead > 0 else -_DECISIVE
    if is_last_turn(view):
        return _PLAIN
    if out is None and _could_gain(view) >= _WORTH_A_ROUND:
        return _PLAIN if rival_is_ready(view, _NEARLY_OUT) else -_PLAIN
    sides = view.terms.sides
    rivals = [seat for seat, side in enumerate(sides) if side != view.side]
    per_side = len(set(sides)) - 1
    ours = sum(size for size, side in zip(view.hand_sizes, sides, strict=True) if side == view.side)
    theirs = sum(view.hand_sizes[seat] for seat in rivals) / per_side
    their_melds = (m for n, side in enumerate(view.sides) if n != view.side for m in side.melds)
    wish = w.out + w.out_their_cards * theirs - w.out_our_cards * ours
    wish += w.out_their_promise * _promise(their_melds) / per_side
    wish += w.out_unready * all(view.canastas_short(seat) for seat in rivals)
    return wish - w.out_our_promise * _promise(view.ours) - w.out_stock * view.stock_size


def _could_gain(view: SeatView) -> int:
    """Returns what more laying could gain. A card counts twice, as it also leaves the hand."""
    draft = MoveDraft(view, keep=1)
    draft.extend_sequences()
    draft.lay_sets()
    draft.lay_sequences()
    draft.finish_canastas()
    return 2 * draft.points + BONUSES["mixed"] * (draft.canastas - canastas_in(view.ours))


def _promise(melds: Iterable[Meld]) -> float:
    return sum(_PROMISE.get(len(m.cards), 0) * (1 if m.rank else _SAMBA_TIMES) for m in melds)
