"""Checks that a move is legal. It needs only one seat's view, so offers use the same checks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.engine.cards import Card, Cards
from games.engine.moves import IllegalMove, refusal
from games.engine.words import say
from games.family.common.canastas import checks
from games.family.common.canastas.cards import RANK, RANK_NAMES, is_natural
from games.family.common.canastas.moves import Move
from games.family.common.groups import Lay, without
from games.family.hand_and_foot.books import BOOK_SIZE
from games.family.hand_and_foot.melds import Meld, begun, books_in, grown
from games.family.hand_and_foot.seat_view import SeatView

PAIR = 2


class LayResult(NamedTuple):
    """The result of a `meld` or a `take`."""

    melds: tuple[Meld, ...]  # All of the side's melds.
    kept: Cards  # The hand, before any of the pile joins it.
    left: int  # The cards then held, before any foot is picked up.
    brings_up_foot: bool


def check(view: SeatView, move: Move) -> None:
    """Raises IllegalMove unless the seat on turn may make the move."""
    if move.kind in ("meld", "take"):
        laying(view, move)
        return
    check_phase(view, move.kind)
    if move.kind == "discard":
        without(view.hand, move.cards)
    elif move.kind == "ask":
        partner = view.terms.partner(view.turn.player)
        if partner is not None and not view.in_foot:
            raise IllegalMove(say("You can ask to go out only once you are in your foot."))
        checks.check_ask(view.turn, partner, len(view.hand))


def is_legal(view: SeatView, move: Move) -> bool:
    return refusal(check, view, move) is None


def check_phase(view: SeatView, kind: str) -> None:
    if view.turn.phase == "draw" and kind in ("meld", "discard", "ask") and not view.take_size:
        raise IllegalMove(say("Draw first."))
    checks.check_phase_of(view.turn, kind, view.stock_size)


def laying(view: SeatView, move: Move) -> LayResult:
    check_phase(view, move.kind)
    top = takeable(view) if move.kind == "take" else None
    kept, lays = without(view.hand, move.cards), move.lays or (Lay(()),)
    if top:
        check_first_group(top, lays[0])
        lays = (Lay((top, *lays[0].cards), lays[0].on), *lays[1:])
    melds = melds_after(view, lays)
    checks.check_minimum((card for lay in lays for card in lay.cards), view.minimum)
    left = len(kept) + (view.pile_gain if top else 0)
    if view.in_foot and left < 2:
        check_way_out(view, melds)
        if not left and view.terms.final_discard:
            raise IllegalMove(say("Keep a card: at this table, you go out with a discard."))
    return LayResult(melds, kept, left, not left and not view.in_foot)


def takeable(view: SeatView) -> Card:
    """Returns the pile's top card, or raises IllegalMove if no cards could take it."""
    if not view.terms.take_size:
        raise IllegalMove(say("At this table, the pile is never taken."))
    top = checks.top_unless_wild(view.top)
    if not is_natural(top):
        raise IllegalMove(say("The pile cannot be taken with a three on top."))
    if view.terms.closed_books:
        for meld in view.ours:
            if meld.rank == top[0] and len(meld.cards) < BOOK_SIZE <= len(meld.cards) + PAIR:
                words = say(
                    "Your %(rank)s have no room for the top card and a pair: a set stops at seven."
                )
                raise IllegalMove(words.filled(rank=meld.name))
    return top


def check_first_group(top: Card, first: Lay) -> None:
    if sum(RANK[card] == top[0] for card in first.cards) < PAIR:
        words = say("To take the pile, you need two natural %(rank)s from your hand.")
        raise IllegalMove(words.filled(rank=RANK_NAMES[top[0]]))


def melds_after(view: SeatView, lays: Iterable[Lay]) -> tuple[Meld, ...]:
    """Returns the side's melds once each group has been applied."""
    melds, terms = list(view.ours), view.terms
    others = sum(len(side.melds) for side in view.sides) - len(melds)
    for cards, on in lays:
        if on is not None:
            meld = checks.our_meld(melds, on, view.sides)
            melds[melds.index(meld)] = grown(meld, cards, terms)
            continue
        new = begun(others + len(melds) + 1, view.turn.player, cards, terms)
        if any(meld.rank == new.rank and not meld.is_book for meld in melds):
            words = say("Finish your side’s book of %(rank)s before you begin another.")
            raise IllegalMove(words.filled(rank=new.name))
        melds.append(new)
    return tuple(melds)


def check_way_out(view: SeatView, melds: Sequence[Meld]) -> None:
    """Raises IllegalMove unless the player may go out, once their side has these melds."""
    checks.check_not_refused(view.turn)
    if any(short := view.terms.needed.less(books_in(melds))):
        words = say("You must keep two cards: to go out, your side would still need %(books)s.")
        raise IllegalMove(words.filled(books=short.in_words))
    partner = view.terms.partner(view.turn.player)
    if partner is not None and not view.is_in_foot(partner):
        raise IllegalMove(say("You must keep two cards until your partner is in their foot."))
