"""What the prompt says in a game of sets and runs."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.board import LaidMeld
from games.engine.cards import Card
from games.engine.melds import is_set
from games.engine.words import SeatName, Value, Words, say, say_count

_WARNING_TURNS = 10

LAST_CARD = say("Select your last card and discard it to go out.")
LAY_OR_DISCARD = say("Select cards to meld or lay off, or one to discard.")
KEEP_GOING = say("Keep going: select the rest of the meld.")
WHAT_A_MELD_IS = say("A meld is three or more of one rank, or in a row in one suit.")
ONE_TO_DISCARD = say("Select exactly one card to discard.")
NOTHING_TO_MELD = say("Select three or more cards that go together first.")
NOTHING_TO_LAY_OFF = say("Select a card to lay off first.")
NOTHING_THERE = say("Nothing can be played there.")
WILD = say("A joker can stand for any card, and the next player may take it.")


class _ByMeld(NamedTuple):
    """One sentence, whole, for each way to name the melds that some cards fit."""

    several: Words
    my_set: Words
    my_run: Words
    their_set: Words
    their_run: Words

    def naming(self, melds: Sequence[LaidMeld], me: int, **values: Value) -> Words:
        """Melds that belong to nobody are not named, so their game gives none."""
        if len(melds) != 1:
            return self.several.filled(**values)
        meld = melds[0]
        if meld.owner == me:
            return (self.my_set if is_set(meld.cards) else self.my_run).filled(**values)
        theirs = self.their_set if is_set(meld.cards) else self.their_run
        return theirs.filled(player=SeatName(meld.owner), **values)


_LAY_THESE_OFF = _ByMeld(
    say("Press a gold meld to lay these off."),
    say("Press your set to lay these off."),
    say("Press your run to lay these off."),
    say("Press %(player)s’s set to lay these off."),
    say("Press %(player)s’s run to lay these off."),
)
_LAY_IT_OFF = _ByMeld(
    say("Lay off %(card)s on a gold meld."),
    say("Lay off %(card)s on your set."),
    say("Lay off %(card)s on your run."),
    say("Lay off %(card)s on %(player)s’s set."),
    say("Lay off %(card)s on %(player)s’s run."),
)
_LAY_IT_OFF_OR_DISCARD = _ByMeld(
    say("Lay off %(card)s on a gold meld, or discard it."),
    say("Lay off %(card)s on your set, or discard it."),
    say("Lay off %(card)s on your run, or discard it."),
    say("Lay off %(card)s on %(player)s’s set, or discard it."),
    say("Lay off %(card)s on %(player)s’s run, or discard it."),
)
_IT_FITS = _ByMeld(
    say("%(card)s fits more than one meld."),
    say("%(card)s fits your set."),
    say("%(card)s fits your run."),
    say("%(card)s fits %(player)s’s set."),
    say("%(card)s fits %(player)s’s run."),
)


def after_drawing(has_meld: bool, fitting: Card | None) -> Words:
    """Returns the prompt for a table with hints."""
    if has_meld:
        return say("You have a meld. Select its cards, or one card to discard.")
    if fitting:
        return say("%(card)s fits a meld. Select it, or a card to discard.", card=fitting)
    return say("Select a card you don’t need, and discard it.")


def blocked_soon(turns_left: int) -> tuple[Words, ...]:
    """Returns the notice that the deal will soon be blocked, if it will."""
    warning = say_count(
        "The deal is blocked in %(count)s turn, unless a card is laid.",
        "The deal is blocked in %(count)s turns, unless a card is laid.",
        count=turns_left,
    )
    return (warning,) if turns_left <= _WARNING_TURNS else ()


def for_meld(meld: Sequence[Card], *, fits_too: bool) -> Words:
    if is_set(meld):
        return say("That’s a set. Press Meld to play it.")
    if fits_too:
        return say("That’s a run. Press Meld to play it, or lay it off.")
    return say("That’s a run. Press Meld to play it.")


def for_fitting_group(melds: Sequence[LaidMeld], me: int) -> Words:
    return _LAY_THESE_OFF.naming(melds, me)


def for_fitting_card(card: Card, melds: Sequence[LaidMeld], me: int, may_throw: bool) -> Words:
    return (_LAY_IT_OFF_OR_DISCARD if may_throw else _LAY_IT_OFF).naming(melds, me, card=card)


def for_swapping_card(card: Card) -> Words:
    return say("%(card)s can take the place of a joker, which you would then hold.", card=card)


def card_fits(card: Card, melds: Sequence[LaidMeld], me: int) -> Words:
    return _IT_FITS.naming(melds, me, card=card)


def for_unfitting_card(card: Card, may_throw: bool, in_meld: bool, is_last: bool) -> Words:
    if in_meld and may_throw:
        return say("Select the rest of its meld, or discard %(card)s.", card=card)
    if in_meld:
        return say("Select the rest of its meld.")
    if not may_throw:
        return say("You just took %(card)s, so discard a different card.", card=card)
    if is_last:
        return say("Press Discard to throw %(card)s and go out.", card=card)
    return say("Press Discard to throw %(card)s and end your turn.", card=card)
