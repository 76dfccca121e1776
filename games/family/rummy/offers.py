"""What a selection can do."""

from games.engine.board import DISCARD, STOCK
from games.engine.cards import JOKER, Card, Cards
from games.engine.moves import IllegalMove
from games.engine.offers import NO_OFFERS, Caution, Offer, Offers, Selection, one_of
from games.engine.words import say
from games.family.common import buttons, prompts
from games.family.rummy import opening, spot_offers
from games.family.rummy.cautions import caution_for
from games.family.rummy.judge import Turn
from games.family.rummy.moves import DRAW, TAKE
from games.family.rummy.plays import plays_in, ways_to_lay_off, ways_to_meld
from games.family.rummy.refusals import house_rule_against
from games.family.rummy.seat_view import SeatView

_PICKS = Offers(
    (Offer((str(DRAW),), say("Draw"), (STOCK,)), Offer((str(TAKE),), say("Take"), (DISCARD,))),
    for_any_selection=True,
)
_STILL_ASIDE = Caution(say("The groups that you set aside have not been melded."))


def likely_selections(view: SeatView) -> list[Cards]:
    if not (view.on_turn and view.has_drawn):
        return [()]
    plays = plays_in(view.my_turn)
    melds = (cards for cards in plays.melds if JOKER not in cards)
    return [(), *dict.fromkeys([*((card,) for card in view.hand), *melds, *plays.layoffs])]


def offers(view: SeatView, selection: Selection) -> Offers:
    selected, aside = selection.cards, selection.aside
    if not view.on_turn:
        return NO_OFFERS
    if not view.has_drawn:
        return _PICKS
    turn, cards = view.my_turn, tuple(sorted(selected))
    if len(cards) == 1 and cards[0] in turn.hand and not (aside or turn.opening):
        return _for_card(turn, cards[0])
    try:
        waiting = opening.waiting(turn, cards, aside)
    except IllegalMove as illegal:
        return Offers(advice=illegal.words)
    if turn.opening:
        return _before_opening(turn, cards, opening.offers(turn, cards, waiting))
    return _for_group(turn, cards) if cards else Offers(starred=tuple(plays_in(turn).swaps))


def _before_opening(turn: Turn, cards: Cards, counted: Offers) -> Offers:
    if counted.offers or not cards:
        return counted
    if len(cards) > 1:
        return counted._replace(advice=_for_no_play(turn, cards).advice)
    found = _for_card(turn, cards[0])
    throws = (
        each._replace(caution=_STILL_ASIDE) if counted.aside else each for each in found.offers
    )
    return counted._replace(offers=tuple(throws), advice=found.advice)


def _for_card(turn: Turn, card: Card) -> Offers:
    plays = plays_in(turn)
    may_throw, is_last = card != turn.barred, len(turn.hand) == 1
    fits, swaps = ways_to_lay_off(turn, (card,)), plays.swaps.get(card, ())
    by_meld = {number: spot_offers.lay_off(number, orders) for number, orders in fits.items()}
    by_meld |= {number: spot_offers.swap(number, card, by_meld.get(number)) for number in swaps}
    found = list(by_meld.values())
    if swaps:
        advice = prompts.for_swapping_card(card)
    elif fits:
        targets = [turn.melds[number - 1] for number in by_meld]
        advice = prompts.for_fitting_card(card, targets, turn.seat, may_throw)
    else:
        advice = prompts.for_unfitting_card(card, may_throw, card in plays.in_melds, is_last)
    if may_throw:
        found.append(buttons.throw(card)._replace(caution=caution_for(turn, card)))
    return Offers(tuple(found), advice)


def _for_group(turn: Turn, cards: Cards) -> Offers:
    fits = ways_to_lay_off(turn, cards)
    found = tuple(spot_offers.lay_off(number, orders) for number, orders in fits.items())
    if ways := ways_to_meld(turn, cards):
        offer = one_of(
            [spot_offers.meld([way]) for way in ways], buttons.WHICH_END, buttons.MELD_LABEL
        )
        return Offers((offer, *found), prompts.for_meld(ways[0], fits_too=bool(fits)))
    if fits:
        targets = [turn.melds[number - 1] for number in fits]
        return Offers(found, prompts.for_fitting_group(targets, turn.seat))
    return _for_no_play(turn, cards)


def _for_no_play(turn: Turn, cards: Cards) -> Offers:
    if any(_is_part_of(cards, meld) for meld in plays_in(turn).melds):
        return Offers(advice=prompts.KEEP_GOING)
    # These may be a true meld, or fit one, and be refused only by a house rule.
    reason = house_rule_against(turn, cards)
    return Offers(advice=reason or prompts.WHAT_A_MELD_IS)


def _is_part_of(cards: Cards, meld: Cards) -> bool:
    return len(cards) < len(meld) and all(cards.count(card) <= meld.count(card) for card in cards)
