"""Warnings about discards that look like slips."""

from functools import partial

from games.engine.cards import JOKER, Card
from games.engine.cautions import caution_if_avoidable, part_of_meld
from games.engine.offers import Caution, Offer
from games.engine.words import say
from games.family.common import prompts
from games.family.common.joker_melds import jokers_in
from games.family.rum500.judge import Turn
from games.family.rum500.ways import lays_in, ways_to_lay


def caution_for(turn: Turn, card: Card, lay_off: Offer | None) -> Caution | None:
    """`lay_off` is the offer to lay the card off, if it fits just one meld."""
    better = lay_off._replace(label=say("Lay it off")) if lay_off else None
    # Even a last card is better laid, since it scores.
    if ways_to_lay(turn, (card,)):
        return Caution(
            say("%(card)s fits a meld, where it would score for you.", card=card), better
        )
    discards = turn.possible_discards()
    if card == JOKER and set(discards) != {JOKER}:
        return Caution(prompts.WILD)
    return caution_if_avoidable(partial(_doubt, turn), card, discards)


def _doubt(turn: Turn, card: Card) -> Caution | None:
    """Warns of a joker, or of a card that is the only copy and melds without a joker."""
    if card == JOKER:
        return Caution(prompts.WILD)
    lays = [
        lay
        for lay in lays_in(turn)
        if card in lay.cards and turn.hand.count(card) == 1 and not jokers_in(lay.cards)
    ]
    if not lays:
        return None
    lay = min(lays, key=lambda lay: (lay.on is not None, len(lay.cards)))
    if lay.on is None:
        return part_of_meld(card, lay.cards)
    return Caution(say("You could add %(cards)s to a meld, and score them.", cards=lay.cards))
