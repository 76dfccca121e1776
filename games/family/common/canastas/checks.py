"""The checks that the games' judges share. Each raises IllegalMove."""

from collections.abc import Iterable, Sequence

from games.engine.cards import Card
from games.engine.moves import IllegalMove
from games.engine.words import say, say_count
from games.family.common.canastas.cards import WILDS, value_of
from games.family.common.canastas.melds import LaidMeld, M_co, SideView
from games.family.common.canastas.partners import Turn


def check_phase_of(turn: Turn, kind: str, stock_size: int) -> None:
    if kind in ("yes", "no"):
        if turn.phase != "answer":
            raise IllegalMove(say("Nobody has asked to go out."))
    elif turn.phase == "answer":
        raise IllegalMove(say("Your partner has asked to go out. Answer yes or no."))
    elif kind in ("draw", "take", "pass"):
        if turn.phase != "draw":
            raise IllegalMove(say("You have already drawn. Now meld, or discard."))
    elif turn.phase == "draw" and stock_size:
        raise IllegalMove(say("Draw, or take the pile, first."))
    elif turn.phase == "draw":
        raise IllegalMove(say("The stock is empty, so you need the pile to play on."))


def top_unless_wild(top: Card | None) -> Card:
    if top is None:
        raise IllegalMove(say("The pile is empty."))
    if top in WILDS:
        raise IllegalMove(say("The pile cannot be taken with a wild card on top."))
    return top


def our_meld(ours: Sequence[M_co], number: int, sides: Iterable[SideView[LaidMeld]]) -> M_co:
    for meld in ours:
        if meld.number == number:
            return meld
    if any(meld.number == number for side in sides for meld in side.melds):
        raise IllegalMove(say("You can add only to your own side’s melds."))
    raise IllegalMove(say("There is no meld %(number)s.", number=number))


def check_minimum(laid: Iterable[Card], minimum: int) -> None:
    if (points := value_of(laid)) < minimum:
        raise IllegalMove(
            say_count(
                "Your first meld needs %(count)s point, and this has %(points)s. "
                "Lay %(more)s more with it.",
                "Your first meld needs %(count)s points, and this has %(points)s. "
                "Lay %(more)s more with it.",
                count=minimum,
                points=points,
                more=minimum - points,
            )
        )


def check_not_refused(turn: Turn) -> None:
    if turn.answer == "no":
        raise IllegalMove(say("Your partner said no, so keep two cards: one is to discard."))


def check_ask(turn: Turn, partner: int | None, held: int) -> None:
    if partner is None:
        raise IllegalMove(say("You have no partner to ask."))
    if turn.answer:
        raise IllegalMove(say("You have already asked in this turn."))
    if turn.has_melded:
        raise IllegalMove(say("You can ask only before you meld."))
    if held < 2:
        raise IllegalMove(say("You need at least two cards to ask."))
