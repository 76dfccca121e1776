"""Works out the move that a tap means, given what is selected and what is set aside."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeAlias

from games.engine.board import DISCARD, FELT, STOCK, Spot, meld_spot
from games.engine.cards import Card, Cards
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import Aside
from games.engine.words import say
from games.family.common.canastas.cards import RANK, WILDS, is_natural
from games.family.common.canastas.melds import LaidMeld
from games.family.common.canastas.moves import ASK, DRAW, NO, PASS, TAKE, YES, Move, discard
from games.family.common.canastas.seat_view import V, View
from games.family.common.groups import Lay, without

Kind: TypeAlias = Literal["meld", "take"]

NOTHING_THERE = say("Nothing can be played there now.")
SET_GROUPS_ASIDE = say("Set groups aside to reach %(minimum)s, and then take the pile.")
CHOOSE_A_MELD = say("Choose the meld to add to.")
_WHATEVER_IS_SELECTED = {STOCK: DRAW, "draw": DRAW, "pass": PASS, "ask": ASK, "yes": YES, "no": NO}


@dataclass(frozen=True, kw_only=True)
class TapRules(Generic[V]):
    """What a game decides about a tap. Any of these may raise IllegalMove."""

    check: Callable[[V, Move], None]
    check_phase: Callable[[V, str], None]
    check_groups: Callable[[V, Aside], None]
    """Checks that groups set aside are melds. Before the draw, one may use the top card."""
    takeable: Callable[[V], Card]
    complete: Callable[[V, Move], Move]
    placed: Callable[[V, Kind, Cards], tuple[Lay, ...]]
    """Says where the selected cards are meant to go, whether or not they may."""
    shared_out: Callable[[V, Kind, Cards], Move | None]
    """Shares a selection of all the hand, or all but a discard, among the melds."""
    can_take_with: Callable[[V, Cards], bool]
    """Says whether a take is possible, and these cards could place the top one."""
    can_go_out: Callable[[V], bool]
    least_useful: Callable[[V, Cards], Card]
    """Picks the discard from cards of one rank."""


def meant(rules: TapRules[V], view: V, selected: Cards, spot: Spot, aside: Aside) -> Move | Aside:
    """Returns the legal move that a tap means, or the groups then aside, or raises IllegalMove."""
    drawing = view.turn.phase == "draw"
    if spot == "aside":
        return _set_aside(rules, view, selected, aside)
    if spot == DISCARD and drawing:
        return _at_the_pile(rules, view, selected, aside)
    if spot in ("take", "meld", FELT):
        return _laid(rules, view, "take" if spot == "take" else "meld", selected, aside)
    if spot in ("throw", DISCARD):
        rules.check_phase(view, "discard")
        if len({RANK[card] for card in selected}) != 1:
            raise IllegalMove(say("Select one card to discard."))
        move = discard(rules.least_useful(view, selected))
    elif spot in _WHATEVER_IS_SELECTED:
        move = _WHATEVER_IS_SELECTED[spot]
    else:
        numbers = (m.number for s in view.sides for m in s.melds if meld_spot(m.number) == spot)
        number = next(numbers, None)
        if number is None:
            raise IllegalMove(NOTHING_THERE)
        if not selected and not drawing:
            rules.check_phase(view, "meld")
            raise IllegalMove(say("Select the cards to meld."))
        move = Move("take" if drawing else "meld", (Lay(selected, number),))
    rules.check(view, move)
    # The rules let anyone ask, but a yes would cost points to a player with no way out.
    if move == ASK and not rules.can_go_out(view):
        raise IllegalMove(say("Your cards cannot go out in this turn, so there is nothing to ask."))
    return move


def top_group(view: View, groups: Aside) -> int | None:
    """Returns the index of the group that the pile's top card would join."""
    if view.turn.phase == "draw" and view.top and is_natural(view.top):
        for at, cards in enumerate(groups):
            if sum(RANK[card] == view.top[0] for card in cards) >= 2:
                return at
    return None


def with_the_top(view: View, groups: Aside) -> list[Lay]:
    """Returns the groups as new melds, with the pile's top card in the one that it would join."""
    first, top = top_group(view, groups), view.top
    return [Lay((top, *cards) if top and at == first else cards) for at, cards in enumerate(groups)]


def suits(meld: LaidMeld, cards: Cards) -> bool:
    """Says whether the naturals are of a meld's rank or suit, whether or not it would take them."""
    plain = (card for card in cards if card not in WILDS)
    return all(c[0] == meld.rank if meld.rank else c[1] == meld.cards[0][1] for c in plain)


def _laid(rules: TapRules[V], view: V, kind: Kind, selected: Cards, aside: Aside) -> Move:
    """Returns the move that the Meld or Take button plays."""
    rules.check_phase(view, kind)
    if aside:
        groups = _set_aside(rules, view, selected, aside) if selected else aside
        first = top_group(view, groups) or 0
        move = Move(kind, tuple(map(Lay, (groups[first], *groups[:first], *groups[first + 1 :]))))
    elif not selected:
        if kind == "take":
            return rules.complete(view, TAKE)
        raise IllegalMove(say("Select the cards to meld."))
    else:
        move = Move(kind, rules.placed(view, kind, selected))
    if why := refusal(rules.check, view, move):
        is_most_of_the_hand = not aside and len(selected) >= len(view.hand) - 1
        if is_most_of_the_hand and (shared_out := rules.shared_out(view, kind, selected)):
            return shared_out
        raise IllegalMove(why)
    return move


def _set_aside(rules: TapRules[V], view: V, selected: Cards, aside: Aside) -> Aside:
    """Returns the groups aside once the selection is added, as a new group or to one of them."""
    if view.turn.phase == "answer":
        rules.check_phase(view, "meld")
    if not view.minimum:
        raise IllegalMove(say("Your side has made its first meld, so lay cards as you go."))
    if not selected:
        raise IllegalMove(say("Select a group to set aside."))
    alone = (*aside, selected)
    why = refusal(rules.check_groups, view, alone)
    if why is None:
        return alone
    for at in sorted(range(len(aside)), key=lambda at: -len(aside[at])):
        joined = (*aside[:at], aside[at] + selected, *aside[at + 1 :])
        if not refusal(rules.check_groups, view, joined):
            return joined
    raise IllegalMove(why)


def _at_the_pile(rules: TapRules[V], view: V, selected: Cards, aside: Aside) -> Move | Aside:
    """Returns the take, or else the pair set aside with the top card, to begin a first meld."""
    try:
        return _laid(rules, view, "take", selected, aside)
    except IllegalMove:
        if not view.minimum or refusal(rules.takeable, view) or top_group(view, aside) is not None:
            raise
        if top_group(view, (selected,)) is not None:
            return _set_aside(rules, view, selected, aside)
        free = without(view.hand, (card for group in aside for card in group))
        if selected or not rules.can_take_with(view, free):
            raise
        same = tuple(card for card in free if RANK[card] == RANK.get(view.top or ""))
        return _set_aside(rules, view, same, aside)
