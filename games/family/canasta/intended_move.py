"""What a tap means in Canasta and Samba: where cards go, and how the pile is taken."""

from functools import lru_cache

from games.engine.cards import Card, Cards
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import Aside
from games.engine.words import say
from games.family.canasta.cautions import least_useful
from games.family.canasta.exact_search import gone_out
from games.family.canasta.judge import (
    check,
    check_first_group,
    check_phase,
    is_legal,
    melds_after,
    needs_a_pair,
    takeable,
)
from games.family.canasta.melds import begun, grown
from games.family.canasta.move_draft import MoveDraft
from games.family.canasta.plans import fullest, take_drafts, takes, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import RANK, RANK_NAMES, THREE, WILDS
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


def complete(view: SeatView, move: Move) -> Move:
    """Spells out a bare `take`, when the player has no real choice of how."""
    if move != TAKE:
        return move
    check_phase(view, "take")
    top = takeable(view)
    draft, found = next(take_drafts(view), None), takes(view)
    if draft is None:
        if view.is_frozen or view.terms.variant.takes_need_a_pair:
            raise IllegalMove(needs_a_pair(view, top))
        words = say("You need two %(rank)s from your hand, or one and a wild card.")
        raise IllegalMove(words.filled(rank=RANK_NAMES[top[0]]))
    most = fullest(draft) if view.minimum else draft
    if not found:
        check(view, most.move)
        return most.move
    first = found[0]
    if view.minimum and len(first.cards) < len(most.move.cards) and not _one_rank(first.cards):
        raise IllegalMove(SET_GROUPS_ASIDE.filled(minimum=view.minimum))
    return first


def _check_groups(view: SeatView, groups: Aside) -> None:
    top = takeable(view) if view.turn.phase == "draw" else None
    unpaired = top and sum(RANK[card] == top[0] for card in view.hand) < 2
    if top and unpaired and top_group(view, groups) is None:
        check_first_group(view, top, Lay(()))
    melds_after(view, with_the_top(view, groups))
    if (
        top
        and any(RANK[card] == THREE for cards in groups for card in cards)
        and view.pile_gain > 1
    ):
        raise IllegalMove(say("Black threes can be melded only as you go out."))


def _placed(view: SeatView, kind: Kind, selected: Cards) -> tuple[Lay, ...]:
    return (Lay(selected, _target(view, kind, selected)),)


def _target(view: SeatView, kind: Kind, selected: Cards) -> int | None:
    """Returns the number of the meld that the cards are meant for, or None for a new one."""
    cards, variant = (takeable(view), *selected) if kind == "take" else selected, view.terms.variant
    melds = [meld for meld in view.ours if suits(meld, cards)]
    fitting = [meld for meld in melds if not refusal(grown, meld, cards, variant)]
    if WILDS.issuperset(cards):
        legal = [m for m in fitting if is_legal(view, Move(kind, (Lay(selected, m.number),)))]
        if len(legal) > 1:
            raise IllegalMove(CHOOSE_A_MELD)
        fitting = legal or fitting
    unfinished = [meld for meld in fitting if not meld.is_canasta]
    if unfinished:
        return max(unfinished, key=lambda meld: (not meld.rank, len(meld.cards))).number
    if variant.second_sets and not refusal(begun, 0, 0, cards, variant):
        melds = [meld for meld in melds if not meld.is_canasta]
        if not refusal(melds_after, view, [Lay(cards)]):
            return None
    meant = fitting or [meld for meld in melds if meld.rank]
    return meant[-1].number if meant else None


def _going_out(view: SeatView, kind: Kind, selected: Cards) -> Move | None:
    """Raises IllegalMove, with the judge's reason, if the cards would go out and may not."""
    if kind == "take":
        drafts = list(take_drafts(view, selected, every_pair=True))
    else:
        drafts = [MoveDraft(view, selected)]
    for draft in drafts:
        move = way_out(view, draft, spare=draft.gained)
        if move and is_legal(view, move):
            return move
    for draft in drafts:
        if found := gone_out(draft, view.terms.canastas, 0) or gone_out(draft, 0, 0):
            check(view, found.move)
            return found.move
    return None


def _one_rank(cards: tuple[Card, ...]) -> bool:
    return len({RANK[card] for card in cards}) == 1


def _can_take_with(view: SeatView, cards: Cards) -> bool:
    return bool(takes(view)) and any(take_drafts(view, cards))


def _can_go_out(view: SeatView) -> bool:
    return _has_way_out(view._replace(log=()))


@lru_cache(maxsize=64)
def _has_way_out(view: SeatView) -> bool:
    """This is cached, because each likely selection asks it again."""
    return way_out(view) is not None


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
    least_useful=least_useful,
)
