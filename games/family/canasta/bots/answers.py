"""Rules of thumb for answering a partner who asks to go out."""

from collections.abc import Iterable

from games.family.canasta.bots.habits import Habits
from games.family.canasta.bots.match_end import final_lead
from games.family.canasta.melds import Meld, canastas_in
from games.family.canasta.move_draft import MoveDraft
from games.family.canasta.seat_view import SeatView
from games.family.canasta.variants import BONUSES

_CLEAR_LEAD = 100
_WORTH_A_ROUND = 400  # A partner who could lay this many points says no, unless a rival is ready.
_NEARLY_OUT = 3  # A hand of this many cards may go out soon.
# The share of a canasta's bonus that an unfinished meld of each size is expected to earn.
_PROMISE = {3: 0.15, 4: 0.3, 5: 0.55, 6: 0.8}
_SAMBA_TIMES = 2


def says_yes(view: SeatView, w: Habits) -> bool:
    """Gives the medium bot's answer."""
    lead = final_lead(view, None)
    if lead is not None and abs(lead) > _CLEAR_LEAD:
        return lead > 0
    if is_last_round(view):
        return True
    if _could_gain(view) >= _WORTH_A_ROUND:
        return _is_racing(view)
    sides = view.terms.sides
    rivals = [seat for seat, side in enumerate(sides) if side != view.side]
    per_side = len(set(sides)) - 1
    ours = sum(size for size, side in zip(view.hand_sizes, sides, strict=True) if side == view.side)
    theirs = sum(view.hand_sizes[seat] for seat in rivals) / per_side
    their_melds = (m for n, side in enumerate(view.sides) if n != view.side for m in side.melds)
    wish = w.out + w.out_their_cards * theirs - w.out_our_cards * ours
    wish += w.out_their_promise * _promise(their_melds) / per_side
    wish += w.out_unready * all(view.canastas_short(seat) for seat in rivals)
    return wish - w.out_our_promise * _promise(view.ours) - w.out_stock * view.stock_size > 0


def thrown_away_by_yes(view: SeatView) -> int:
    """Returns what the hand could lay, if that is much and its turn is likely to come."""
    gain = _could_gain(view)
    return gain * (gain >= _WORTH_A_ROUND and not is_last_round(view) and not _is_racing(view))


def is_last_round(view: SeatView) -> bool:
    return view.stock_size < len(view.hand_sizes) * view.terms.draws


def _is_racing(view: SeatView) -> bool:
    return any(
        size <= _NEARLY_OUT and side != view.side and not view.canastas_short(seat)
        for seat, (size, side) in enumerate(zip(view.hand_sizes, view.terms.sides, strict=True))
    )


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
