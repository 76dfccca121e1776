"""Checks that a move is legal. It needs only one seat's view, so offers use the same checks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.moves import IllegalMove, refusal
from games.engine.words import Words, say, say_count
from games.family.canasta.melds import Meld, begun, canastas_in, grown
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import RANK, RANK_NAMES, THREE, is_natural
from games.family.common.canastas.checks import (
    check_ask,
    check_minimum,
    check_not_refused,
    check_phase_of,
    our_meld,
    top_unless_wild,
)
from games.family.common.canastas.moves import Move
from games.family.common.groups import Lay, without


class LayResult(NamedTuple):
    """The result of a `meld` or a `take`."""

    melds: tuple[Meld, ...]  # All of the side's melds.
    kept: tuple[Card, ...]  # The hand, before any of the pile joins it.
    whole_pile: bool
    left: int  # The cards then held.


def check(view: SeatView, move: Move) -> None:
    """Raises IllegalMove unless the seat on turn may make the move."""
    if move.kind in ("meld", "take"):
        laying(view, move)
        return
    check_phase(view, move.kind)
    if move.kind == "discard":
        without(view.hand, move.cards)
    elif move.kind == "ask":
        check_ask(view.turn, view.terms.partner(view.turn.player), len(view.hand))
    elif move.kind == "pass":
        _check_pass(view)
    elif move.kind == "draw" and not view.stock_size:
        raise IllegalMove(say("The stock is empty."))


def is_legal(view: SeatView, move: Move) -> bool:
    return refusal(check, view, move) is None


def check_phase(view: SeatView, kind: str) -> None:
    check_phase_of(view.turn, kind, view.stock_size)


def laying(view: SeatView, move: Move) -> LayResult:
    check_phase(view, move.kind)
    top = takeable(view) if move.kind == "take" else None
    kept, lays = without(view.hand, move.cards), move.lays or (Lay(()),)
    whole_pile = top is not None and check_first_group(view, top, lays[0])
    if lays[0] == Lay(()):
        raise IllegalMove(say("Name the cards to lay, as in take KS KH, or take on 2."))
    if top:
        lays = (Lay((top, *lays[0].cards), lays[0].on), *lays[1:])
    melds = melds_after(view, lays)
    left = len(kept) + view.pile_gain * whole_pile
    laid = [card for lay in lays for card in lay.cards]
    if left > 1 and any(card[0] == THREE for card in laid):
        raise IllegalMove(say("Black threes can be melded only as you go out."))
    if top or left > 1:
        check_minimum(laid, view.minimum)
    if left < 2:
        _check_way_out(view, melds)
    return LayResult(melds, kept, whole_pile, left)


def takeable(view: SeatView) -> Card:
    """Returns the pile's top card, or raises IllegalMove if no cards could take it."""
    top = top_unless_wild(view.top)
    if not is_natural(top):
        raise IllegalMove(say("The pile cannot be taken with a black three on top."))
    if view.pile_size == 1 == len(view.hand):
        raise IllegalMove(say("With one card in hand, you cannot take a pile of one card."))
    return top


def check_first_group(view: SeatView, top: Card, first: Lay) -> bool:
    """Checks a take's first group, and says whether it takes the whole pile or only the top."""
    if sum(RANK[card] == top[0] for card in first.cards) >= 2:
        return True
    if view.is_frozen:
        raise IllegalMove(needs_a_pair(view, top))
    if not view.terms.variant.takes_need_a_pair:
        return True
    if first.cards or first.on is None:
        raise IllegalMove(needs_a_pair(view, top))
    meld = our_meld(view.ours, first.on, view.sides)
    if meld.rank == top[0] and meld.is_canasta:
        raise IllegalMove(needs_a_pair(view, top))
    return bool(meld.rank)


def needs_a_pair(view: SeatView, top: Card) -> Words:
    if view.freezer or view.terms.always_frozen:
        words = say("The pile is frozen: you need two natural %(rank)s from your hand.")
    elif view.is_frozen:
        words = say(
            "The pile is frozen until your first meld: you need two natural %(rank)s from your "
            "hand."
        )
    else:
        words = say(
            "You need two natural %(rank)s from your hand, or an unfinished meld that takes the "
            "top card alone."
        )
    return words.filled(rank=RANK_NAMES[top[0]])


def melds_after(view: SeatView, lays: Iterable[Lay]) -> tuple[Meld, ...]:
    """Returns the side's melds once each group has been applied."""
    melds, variant = list(view.ours), view.terms.variant
    others = sum(len(side.melds) for side in view.sides) - len(melds)
    for cards, on in lays:
        if on is not None:
            meld = our_meld(melds, on, view.sides)
            melds[melds.index(meld)] = grown(meld, cards, variant)
            continue
        new = begun(others + len(melds) + 1, view.turn.player, cards, variant)
        for meld in melds:
            if new.rank and meld.rank == new.rank and not (variant.second_sets and meld.is_canasta):
                raise IllegalMove(
                    say("Your side already has a set of %(rank)s. Add to it.", rank=meld.name)
                )
        melds.append(new)
    return tuple(melds)


def _check_way_out(view: SeatView, melds: Sequence[Meld]) -> None:
    check_not_refused(view.turn)
    if (short := view.terms.canastas - canastas_in(melds)) > 0:
        raise IllegalMove(
            say_count(
                "You must keep two cards: your side is %(count)s canasta short of going out.",
                "You must keep two cards: your side is %(count)s canastas short of going out.",
                count=short,
            )
        )


def _check_pass(view: SeatView) -> None:
    if view.stock_size:
        raise IllegalMove(say("You can pass only when the stock is empty."))
    for meld in view.ours:
        if view.top and is_legal(view, Move("take", (Lay((), meld.number),))):
            words = say("%(card)s goes on your %(meld)s, so you must take it.")
            raise IllegalMove(words.filled(card=view.top, meld=meld.name))
