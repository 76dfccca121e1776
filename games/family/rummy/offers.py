"""What a selection can do, or why it can do nothing."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from games.engine.board import DISCARD, FELT, STOCK, LaidMeld, Place
from games.engine.cards import Card
from games.engine.melds import extensions
from games.engine.moves import refusal
from games.engine.offers import NO_OFFERS, NOT_YOUR_TURN, Caution, Offer, Offers, Selection
from games.engine.words import Words, say
from games.family.rummy import guidance
from games.family.rummy.moves import DRAW, TAKE, Move
from games.family.rummy.seat_view import SeatView
from games.family.rummy.turn import Turn

MELD_BUTTON, THROW_BUTTON = "meld", "throw"
MELD_LABEL, LAY_OFF_LABEL, DISCARD_LABEL = say("Meld"), say("Lay off"), say("Discard")

_PICKS = Offers(
    (Offer((str(DRAW),), say("Draw"), (STOCK,)), Offer((str(TAKE),), say("Take"), (DISCARD,))),
    for_any_selection=True,
)


class Plays(NamedTuple):
    """All that a hand can lay. Each key is a selection, sorted."""

    melds: dict[Selection, tuple[Card, ...]]
    layoffs: dict[Selection, list[tuple[LaidMeld, tuple[Card, ...]]]]  # In a workable order.
    in_melds: frozenset[Card]


@lru_cache(maxsize=256)
def plays_in(turn: Turn) -> Plays:
    """Kept, because the prompt and every likely selection ask about the same turn."""
    melds = {tuple(sorted(meld)): meld for meld in turn.possible_melds()}
    layoffs = defaultdict(list)
    for number, order in turn.possible_layoffs():
        layoffs[tuple(sorted(order))].append((turn.melds[number - 1], order))
    return Plays(melds, dict(layoffs), frozenset(card for meld in melds for card in meld))


def likely(view: SeatView) -> list[Selection]:
    if not (view.is_my_turn and view.has_drawn):
        return [()]
    plays = plays_in(view.my_turn)
    return [(), *dict.fromkeys([*((card,) for card in view.hand), *plays.melds, *plays.layoffs])]


def offers(view: SeatView, selected: Selection) -> Offers:
    if not view.is_my_turn:
        return NO_OFFERS
    if not view.has_drawn:
        return _PICKS
    if not selected:
        return Offers()
    if len(selected) == 1 and selected[0] in view.hand:
        return _for_card(view.my_turn, selected[0])
    return _for_group(view.my_turn, tuple(sorted(selected)))


def _for_card(turn: Turn, card: Card) -> Offers:
    plays = plays_in(turn)
    may_throw, is_last = card != turn.barred, len(turn.hand) == 1
    fits = plays.layoffs.get((card,))
    if not fits:
        return _for_unfitting_card(card, may_throw, card in plays.in_melds, is_last)
    found = [_lay_off(meld, order) for meld, order in fits]
    targets = [meld for meld, _ in fits]
    if may_throw:
        better = found[0]._replace(label=say("Lay it off")) if len(found) == 1 else None
        caution = Caution(guidance.card_fits(card, targets, turn.seat), better)
        found.append(_throw(card)._replace(caution=None if is_last else caution))
    return Offers(tuple(found), guidance.for_fitting_card(card, targets, turn.seat, may_throw))


@cache
def _for_unfitting_card(card: Card, may_throw: bool, in_meld: bool, is_last: bool) -> Offers:
    advice = guidance.for_unfitting_card(card, may_throw, in_meld, is_last)
    return Offers((_throw(card),) if may_throw else (), advice)


def _for_group(turn: Turn, cards: Selection) -> Offers:
    plays = plays_in(turn)
    fits = plays.layoffs.get(cards, [])
    found = tuple(_lay_off(meld, order) for meld, order in fits)
    if meld := plays.melds.get(cards):
        offer = Offer((str(Move("meld", meld)),), MELD_LABEL, (MELD_BUTTON, FELT))
        return Offers((offer, *found), guidance.for_meld(meld, fits_too=bool(fits)))
    if fits:
        return Offers(found, guidance.for_fitting_group([meld for meld, _ in fits], turn.seat))
    if any(set(cards) < set(meld) for meld in plays.melds):
        return Offers(advice=say("Keep going: select the rest of the meld."))
    # These may be a true meld, or fit one, and be refused only by a house rule.
    reason = _house_rule_against(turn, cards)
    return Offers(
        advice=reason or say("A meld is three or more of one rank, or in a row in one suit.")
    )


def _house_rule_against(turn: Turn, cards: Selection) -> Words | None:
    free = turn._replace(rules=turn.rules._replace(meld_first=False, final_discard=False))
    plays = plays_in(free)
    if cards in plays.melds:
        return refusal(turn.after_meld, cards)
    if fits := plays.layoffs.get(cards):
        return refusal(_lay_all_off, turn, cards, fits[0][0].number)
    return None


def _lay_off(meld: LaidMeld, order: tuple[Card, ...]) -> Offer:
    moves = tuple(str(Move("layoff", (card,), meld.number)) for card in order)
    return Offer(moves, LAY_OFF_LABEL, (meld.place,))


def _throw(card: Card) -> Offer:
    return Offer((str(Move("discard", (card,))),), DISCARD_LABEL, (THROW_BUTTON, DISCARD))


def why_not(view: SeatView, selected: Selection, place: Place) -> Words:
    if not view.is_my_turn:
        return NOT_YOUR_TURN
    turn = view.my_turn
    if place == STOCK:
        reason = refusal(turn.check_may_pick)
    else:
        reason = refusal(turn.check_has_picked) or _why_not_play(turn, selected, place)
    return reason or say("Nothing can be played there.")


def _why_not_play(turn: Turn, cards: Selection, place: Place) -> Words | None:
    if place in (THROW_BUTTON, DISCARD):
        if len(cards) != 1:
            return say("Select exactly one card to discard.")
        return refusal(turn.after_discard, cards[0])
    if place in (MELD_BUTTON, FELT):
        if not cards:
            return say("Select three or more cards that go together first.")
        return refusal(turn.after_meld, cards)
    for meld in turn.melds:
        if place == meld.place:
            if not cards:
                return say("Select a card to lay off first.")
            return refusal(_lay_all_off, turn, cards, meld.number)
    return None


def _lay_all_off(turn: Turn, cards: Selection, number: int) -> None:
    """Those that fit go first, so that a refusal is never about the order."""
    left = sorted(cards)
    while left:
        fitting = extensions(turn.melds[number - 1].cards, turn.rules.ace)
        card = next((card for card in left if card in fitting), left[0])
        left.remove(card)
        turn = turn.after_layoff(card, number)
