"""What a tap means in Hand and Foot: where cards go, and how the pile is taken."""

from functools import lru_cache

from games.engine.cards import Card, Cards
from games.engine.melds import SMALLEST_MELD
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import Aside
from games.family.common.canastas.cards import RANK, WILDS, in_order
from games.family.common.canastas.intended_move import (
    CHOOSE_A_MELD,
    SET_GROUPS_ASIDE,
    Kind,
    TapRules,
    suits,
    top_group,
    with_the_top,
)
from games.family.common.canastas.moves import TAKE, Move
from games.family.common.groups import Lay
from games.family.hand_and_foot.books import BOOK_SIZE
from games.family.hand_and_foot.judge import (
    PAIR,
    check,
    check_first_group,
    check_phase,
    is_legal,
    melds_after,
    takeable,
)
from games.family.hand_and_foot.melds import WILD, Meld, grown
from games.family.hand_and_foot.move_draft import MoveDraft
from games.family.hand_and_foot.plans import gone_out, take_drafts, takes, way_out
from games.family.hand_and_foot.seat_view import SeatView

_NEVER_MELDED = "3C"


def complete(view: SeatView, move: Move) -> Move:
    """Spells out a bare `take`, when the player has no real choice of how."""
    if move != TAKE:
        return move
    check_phase(view, "take")
    top, found = takeable(view), takes(view)
    same = _of_rank(view.hand, top)
    if not found:
        check_first_group(top, Lay(same))
        most = Move("take", _placed(view, "take", same if view.minimum else same[:PAIR]))
        check(view, most)
        return most
    if not view.minimum:
        return found[0]
    for count in range(PAIR, len(same) + 1):
        if is_legal(view, alone := Move("take", (Lay(same[:count]),))):
            return alone
    raise IllegalMove(SET_GROUPS_ASIDE.filled(minimum=view.minimum))


def _of_rank(cards: Cards, top: Card) -> Cards:
    return tuple(card for card in cards if RANK[card] == top[0])


def _check_groups(view: SeatView, groups: Aside) -> None:
    if view.turn.phase == "draw":
        top = takeable(view)
        if top_group(view, groups) is None:
            check_first_group(top, Lay(view.hand))
    melds_after(view, with_the_top(view, groups))


def _placed(view: SeatView, kind: Kind, selected: Cards) -> tuple[Lay, ...]:
    """Naturals go on their unfinished set, or else begin one, or else go on their book."""
    top = (takeable(view),) if kind == "take" else ()
    cards = (*top, *selected)
    if WILDS.issuperset(cards):
        return (Lay(selected, _set_for_wilds(view, selected)),)
    melds = [meld for meld in view.ours if suits(meld, cards)]
    meld = next((meld for meld in melds if not meld.is_book), None)
    if meld is None and len(cards) < SMALLEST_MELD:
        meld = melds[-1] if melds else None
    room = BOOK_SIZE - len(top) - (len(meld.cards) if meld else 0)
    on = meld.number if meld else None
    if view.terms.closed_books and 0 < room <= len(selected) - SMALLEST_MELD:
        # The naturals close the book, and the rest begin the next.
        cards = selected[::-1]
        return Lay(in_order(cards[:room]), on), Lay(in_order(cards[room:]))
    return (Lay(selected, on),)


def _set_for_wilds(view: SeatView, wilds: Cards) -> int | None:
    """Returns the number of the one set that wilds are meant for, or None for one of their own."""

    def takes_them(meld: Meld | None) -> bool:
        return is_legal(view, Move("meld", (Lay(wilds, meld.number if meld else None),)))

    unfinished = [meld for meld in view.ours if not meld.is_book]
    if takes_them(None):
        return None
    legal = list(filter(takes_them, unfinished))
    if len(legal) > 1:
        raise IllegalMove(CHOOSE_A_MELD)
    fitting = [meld for meld in unfinished if not refusal(grown, meld, wilds, view.terms)]
    meant = legal or fitting or [meld for meld in unfinished if meld.rank == WILD] or unfinished
    if not meant and len(wilds) < SMALLEST_MELD:
        meant = list(view.ours)
    return meant[-1].number if meant else None


def _going_out(view: SeatView, kind: Kind, selected: Cards) -> Move | None:
    """Returns the move that goes out with these cards, or raises IllegalMove if it is barred."""
    if not view.in_foot:
        return None
    # A three stands in for the card that was not selected, so that it is the one kept.
    kept = [_NEVER_MELDED] * (len(view.hand) - len(selected))
    chosen = view._replace(hand=in_order((*selected, *kept)))
    for draft in take_drafts(chosen) if kind == "take" else [MoveDraft(chosen)]:
        if (found := gone_out(draft)) and len(found.lays) > 1:
            check(view, found.move)
            return found.move
    return None


def _can_take_with(view: SeatView, cards: Cards) -> bool:
    return bool(takes(view)) and len(_of_rank(cards, takeable(view))) >= PAIR


def _can_go_out(view: SeatView) -> bool:
    return _has_way_out(view._replace(log=()))


@lru_cache(maxsize=64)
def _has_way_out(view: SeatView) -> bool:
    """This is cached, because each likely selection asks it again."""
    return way_out(view) is not None


def _least_useful(view: SeatView, stack: Cards) -> Card:
    """Picks the stack's last card, which among threes is a red one if any is held."""
    return stack[-1]


TAPS = TapRules(
    check=check,
    check_phase=check_phase,
    check_groups=_check_groups,
    takeable=takeable,
    complete=complete,
    placed=_placed,
    shared_out=_going_out,
    can_take_with=_can_take_with,
    can_go_out=_can_go_out,
    least_useful=_least_useful,
)
