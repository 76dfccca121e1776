"""Warnings about discards that look like slips."""

from functools import partial

from games.engine.cards import JOKER, Card
from games.engine.cautions import caution_if_avoidable, part_of_meld
from games.engine.offers import Caution, Offer
from games.engine.words import say
from games.family.common import prompts
from games.family.common.joker_melds import extensions, swaps
from games.family.rummy import spot_offers
from games.family.rummy.bots.arrangements import arranger
from games.family.rummy.bots.card_sets import ONE
from games.family.rummy.judge import Turn
from games.family.rummy.plays import plays_in, ways_to_lay_off


def caution_for(turn: Turn, card: Card) -> Caution | None:
    if len(turn.hand) == 1:
        return None
    discards = turn.possible_discards()
    can_be_laid = card in plays_in(turn).swaps or ways_to_lay_off(turn, (card,))
    if can_be_laid or (card == JOKER and set(discards) != {JOKER}):
        return _doubt(turn, card)
    return caution_if_avoidable(partial(_doubt, turn), card, discards)


def _doubt(turn: Turn, card: Card) -> Caution | None:
    if card == JOKER:
        return Caution(prompts.WILD, _lay_off(turn, card))
    if numbers := plays_in(turn).swaps.get(card):
        swap = spot_offers.swap(numbers[0], card, None) if len(numbers) == 1 else None
        return Caution(prompts.for_swapping_card(card), swap)
    # A card that I may not lay off yet still fits, for the next player and for me later.
    ace = turn.rules.ace
    fitted = [m for m in turn.melds if card in extensions(m.cards, ace) or card in swaps(m.cards)]
    if fitted:
        return Caution(prompts.card_fits(card, fitted, turn.seat), _lay_off(turn, card))
    return _in_meld(turn, card)


def _lay_off(turn: Turn, card: Card) -> Offer | None:
    fits = ways_to_lay_off(turn, (card,))
    if len(fits) != 1:
        return None
    return spot_offers.lay_off(*next(iter(fits.items())))._replace(label=say("Lay it off"))


def _in_meld(turn: Turn, card: Card) -> Caution | None:
    plays = plays_in(turn)
    if card not in plays.in_melds:
        return None
    melds = (meld for cards, meld in plays.melds.items() if card in cards)
    meld = min(melds, key=lambda meld: (not set(meld) <= set(turn.hand) - {JOKER}, len(meld)))
    if set(meld) <= set(turn.hand) - {JOKER} and turn.hand.count(card) == 1:
        return part_of_meld(card, meld)
    # A second copy is spare, and a joker melds with any pair, so the hand must be the worse for it.
    mine = arranger(turn)
    is_needed = mine.best(mine.hand - ONE[card]).size < mine.best(mine.hand).size
    return part_of_meld(card, meld) if is_needed else None
