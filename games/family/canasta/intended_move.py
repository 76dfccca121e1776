"""Works out the move that a tap means, given what is selected and what is set aside."""

from typing import Literal

from games.engine.cards import Card, Cards
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import Aside
from games.engine.words import say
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
from games.family.canasta.melds import Meld, begun, grown
from games.family.canasta.move_draft import MoveDraft
from games.family.canasta.plans import fullest, take_drafts, takes, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import RANK, RANK_NAMES, THREE, WILDS
from games.family.common.canastas.moves import TAKE, Move
from games.family.common.groups import Lay

Kind = Literal["meld", "take"]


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
        words = say("Set groups aside to reach %(minimum)s, and then take the pile.")
        raise IllegalMove(words.filled(minimum=view.minimum))
    return first


def laid(view: SeatView, kind: Kind, selected: Cards, aside: Aside) -> Move:
    """Returns the move that the Meld or Take button plays, or raises IllegalMove."""
    check_phase(view, kind)
    if aside:
        groups = set_aside(view, selected, aside) if selected else aside
        move = Move(kind, tuple(map(Lay, _top_first(view, groups))))
    elif not selected:
        if kind == "take":
            return complete(view, TAKE)
        raise IllegalMove(say("Select the cards to meld."))
    else:
        move = Move(kind, (Lay(selected, _target(view, kind, selected)),))
    if why := refusal(check, view, move):
        if not aside and (shared_out := _going_out(view, kind, selected)):
            return shared_out
        raise IllegalMove(why)
    return move


def set_aside(view: SeatView, selected: Cards, aside: Aside) -> Aside:
    """Returns the groups aside once the selection is added, as a new group or to one of them."""
    if view.turn.phase == "answer":
        check_phase(view, "meld")
    if not view.minimum:
        raise IllegalMove(say("Your side has made its first meld, so lay cards as you go."))
    if not selected:
        raise IllegalMove(say("Select a group to set aside."))
    alone = (*aside, selected)
    why = refusal(check_groups, view, alone)
    if why is None:
        return alone
    for at in sorted(range(len(aside)), key=lambda at: -len(aside[at])):
        joined = (*aside[:at], aside[at] + selected, *aside[at + 1 :])
        if not refusal(check_groups, view, joined):
            return joined
    raise IllegalMove(why)


def check_groups(view: SeatView, groups: Aside) -> None:
    """Raises IllegalMove unless the groups are melds. Before the draw, one may use the top card."""
    top = takeable(view) if view.turn.phase == "draw" else None
    first = top_group(view, groups)
    if top and first is None and sum(RANK[card] == top[0] for card in view.hand) < 2:
        check_first_group(view, top, Lay(()))
    lays = (Lay((top, *cards) if top and at == first else cards) for at, cards in enumerate(groups))
    melds_after(view, lays)
    if (
        top
        and any(RANK[card] == THREE for cards in groups for card in cards)
        and view.pile_gain > 1
    ):
        raise IllegalMove(say("Black threes can be melded only as you go out."))


def top_group(view: SeatView, groups: Aside) -> int | None:
    """Returns the index of the group that the pile's top card would join."""
    if view.turn.phase == "draw" and view.top and not refusal(takeable, view):
        for at, cards in enumerate(groups):
            if sum(RANK[card] == view.top[0] for card in cards) >= 2:
                return at
    return None


def suited(view: SeatView, cards: Cards) -> list[Meld]:
    """Returns our melds of the cards' rank or suit, whether or not they would take them."""
    plain = [card for card in cards if card not in WILDS]
    return [
        meld
        for meld in view.ours
        if all(c[0] == meld.rank if meld.rank else c[1] == meld.cards[0][1] for c in plain)
    ]


def _top_first(view: SeatView, groups: Aside) -> Aside:
    first = top_group(view, groups) or 0
    return (groups[first], *groups[:first], *groups[first + 1 :])


def _target(view: SeatView, kind: Kind, selected: Cards) -> int | None:
    """Returns the number of the meld that the cards are meant for, or None for a new one."""
    cards, variant = (takeable(view), *selected) if kind == "take" else selected, view.terms.variant
    melds = suited(view, cards)
    fitting = [meld for meld in melds if not refusal(grown, meld, cards, variant)]
    if WILDS.issuperset(cards):
        legal = [m for m in fitting if is_legal(view, Move(kind, (Lay(selected, m.number),)))]
        if len(legal) > 1:
            raise IllegalMove(say("Choose the meld to add to."))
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
    """A selection of all the hand, or all but a discard, is shared out among the melds.

    If it could be, and going out is not allowed, IllegalMove gives the judge's reason for that.
    """
    if len(selected) < len(view.hand) - 1:
        return None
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
