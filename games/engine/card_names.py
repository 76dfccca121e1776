"""A card's name as a screen reader says it."""

from games.engine.cards import JOKER, Card, stands_for, unnamed
from games.engine.words import Words, say

_RANKS: dict[str, Words | int] = {
    "A": say("ace"),
    "T": 10,
    "J": say("jack"),
    "Q": say("queen"),
    "K": say("king"),
}


def spoken(card: Card) -> Words:
    if card == JOKER:
        return say("joker")
    if unnamed(card) == JOKER:
        return say("joker as %(name)s", name=spoken(stands_for(card)))
    rank = _RANKS.get(card[0]) or int(card[0])
    match card[1:]:
        case "":
            return say("%(rank)s of any suit", rank=rank)
        case "C":
            return say("%(rank)s of clubs", rank=rank)
        case "D":
            return say("%(rank)s of diamonds", rank=rank)
        case "H":
            return say("%(rank)s of hearts", rank=rank)
    return say("%(rank)s of spades", rank=rank)
