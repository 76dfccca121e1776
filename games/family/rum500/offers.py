"""What a selection can do."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from games.engine.board import meld_spot
from games.engine.cards import JOKER, Card, Cards, unnamed
from games.engine.moves import refusal
from games.engine.offers import NO_OFFERS, Offer, Offers, Selection, one_of
from games.engine.words import Words, say
from games.family.common import buttons, prompts
from games.family.common.groups import Lay
from games.family.common.joker_melds import rest_of
from games.family.rum500 import digging
from games.family.rum500.cautions import caution_for
from games.family.rum500.judge import Turn
from games.family.rum500.moves import meld
from games.family.rum500.seat_view import SeatView
from games.family.rum500.ways import fullest, lays_in, ways_to_lay


def likely_selections(view: SeatView) -> list[Cards]:
    if not (view.on_turn and view.has_picked):
        return [()]
    natural = (lay for lay in lays_in(view.my_turn) if JOKER not in map(unnamed, lay.cards))
    groups = (tuple(sorted(lay.cards)) for lay in fullest(natural))
    return [(), *dict.fromkeys([*((card,) for card in view.hand), *groups])]


def offers(view: SeatView, selection: Selection) -> Offers:
    if not view.on_turn:
        return NO_OFFERS
    turn, cards = view.my_turn, tuple(sorted(selection.cards))
    if not turn.has_picked:
        return digging.offers(turn, cards, selection.depth)
    if not cards:
        return Offers()
    if reason := refusal(rest_of, turn.hand, cards):
        return Offers(advice=reason)
    lays = ways_to_lay(turn, cards)
    found = tuple(_offer(list(ways)) for _, ways in groupby(lays, lambda lay: lay.on))
    if len(cards) > 1:
        return Offers(found, _about_group(turn, cards, lays))
    if cards[0] != turn.barred:
        only_way = found[0] if len(found) == 1 else None
        caution = caution_for(turn, cards[0], only_way)
        found += (buttons.throw(cards[0])._replace(caution=caution),)
    return Offers(found, _about_card(turn, cards[0], fits=bool(lays)))


def _offer(ways: Sequence[Lay]) -> Offer:
    """Returns the offer for one place, where the ways differ only in what their jokers are."""
    number = ways[0].on
    spots = (meld_spot(number),) if number else buttons.MELD_SPOTS
    answers = [Offer((str(meld(lay)),), buttons.naming(lay.cards), spots) for lay in ways]
    return one_of(
        answers, buttons.WHICH_END, buttons.LAY_OFF_LABEL if number else buttons.MELD_LABEL
    )


def _about_card(turn: Turn, card: Card, *, fits: bool) -> Words:
    may_throw = card != turn.barred
    if fits:
        return prompts.for_fitting_card(card, (), turn.seat, may_throw)
    if may_throw and _is_part_of_a_group(turn, (card,), is_new=False):
        return say("Select the cards that go with it, or discard %(card)s.", card=card)
    in_meld = _is_part_of_a_group(turn, (card,), is_new=True)
    return prompts.for_unfitting_card(card, may_throw, in_meld, len(turn.hand) == 1)


def _about_group(turn: Turn, cards: Cards, lays: Sequence[Lay]) -> Words:
    if lays and lays[0].on is None:
        return prompts.for_meld(lays[0].cards, fits_too=lays[-1].on is not None)
    if lays:
        return prompts.for_fitting_group((), turn.seat)
    if any(_is_part_of_a_group(turn, cards, is_new=is_new) for is_new in (True, False)):
        return prompts.KEEP_GOING
    # These may be a valid group, and be refused only for leaving nothing to discard.
    free = turn.ignoring_final_discard()
    reasons = (refusal(turn.after_meld, lay) for lay in ways_to_lay(free, cards))
    return next(filter(None, reasons), prompts.WHAT_A_MELD_IS)


def _is_part_of_a_group(turn: Turn, cards: Cards, *, is_new: bool) -> bool:
    groups = (lay.cards for lay in lays_in(turn) if (lay.on is None) == is_new)
    return any(Counter(cards) < Counter(map(unnamed, group)) for group in groups)
