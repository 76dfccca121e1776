"""Plain facts about a position, for the reasons that hints and the review give."""

from games.engine.cards import JOKER, Card, Cards, by_suit, unnamed
from games.engine.melds import melds_in
from games.family.common.joker_melds import extensions, rest_of
from games.family.rum500.bots.choices import Choice
from games.family.rum500.bots.masks import BIT, cards_in, mask_of, reckoner
from games.family.rum500.bots.melding import Lays, richest
from games.family.rum500.bots.memory import Memory
from games.family.rum500.judge import Turn
from games.family.rum500.moves import PASS, Move
from games.family.rum500.ways import points_of, ways_to_dig


def goes_out(choice: Choice) -> bool:
    return choice.features is None and choice.line[0] != PASS


def cards_of(lays: Lays) -> Cards:
    return tuple(card for lay in lays for card in lay.cards)


def points_of_all(turn: Turn, lays: Lays) -> int:
    return sum(points_of(turn, lay) for lay in lays)


def dug(turn: Turn, dig: Move) -> tuple[int, int]:
    """Returns the points that a dig lets me lay this turn, and how many cards I then hold."""
    after = turn.after_dig(dig.depth, *dig.lays)
    more = richest(after)
    points = points_of_all(turn, dig.lays) + points_of_all(after, more)
    return points, len(after.hand) - len(cards_of(more))


def can_lay(turn: Turn, card: Card) -> bool:
    """Says whether the hand could lay this card, if it came as one more."""
    offered = turn._replace(pile=(card,), has_picked=False, taken=None)
    return bool(ways_to_dig(offered, 1))


def fits_the_table(turn: Turn, card: Card) -> bool:
    return any(card in map(unnamed, extensions(m.cards, turn.rules.ace)) for m in turn.melds)


def pair_among(turn: Turn, card: Card, cards: Cards) -> Cards:
    """Returns two of the cards that make a meld with this one, or none."""
    melds = (meld for meld in melds_in((*cards, card), turn.rules.ace) if card in meld)
    return next((rest_of(meld, (card,)) for meld in melds if len(meld) == 3), ())


def partners(turn: Turn, card: Card, memory: Memory) -> Cards:
    """Returns my cards that would meld with this one and a third that can still be had."""
    to_come = memory.unseen | mask_of(turn.pile + turn.hand)
    return by_suit(cards_in(reckoner(turn.rules).joining(BIT[card], to_come) & mask_of(turn.hand)))


def is_lone(turn: Turn, card: Card, memory: Memory) -> bool:
    return card != JOKER and not partners(turn, card, memory) and not fits_the_table(turn, card)
