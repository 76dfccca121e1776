"""What a hand holds, in words: its melds, and the pairs that are one card short of one."""

from collections.abc import Sequence
from itertools import combinations

from games.engine.cards import JOKER, Card
from games.engine.melds import SMALLEST_MELD, is_set
from games.engine.words import Value, Words, say
from games.family.common.joker_melds import jokers_in
from games.family.rummy.bots.arrangements import Group, arranger
from games.family.rummy.bots.card_sets import ONE, cards_in, melding_pairs
from games.family.rummy.bots.memory import copies_in_play, recall
from games.family.rummy.seat_view import SeatView

_MOST_PAIRS = 2  # A phone has room for no more.


def meld_name(meld: Sequence[Card]) -> Value:
    if len(meld) > SMALLEST_MELD and not is_set(meld) and not jokers_in(meld):
        return say("%(first_card)s to %(last_card)s", first_card=meld[0], last_card=meld[-1])
    return tuple(meld)


def listed(melds: Sequence[Sequence[Card]]) -> Value:
    first = meld_name(melds[0])
    return say("%(first)s, %(rest)s", first=first, rest=listed(melds[1:])) if melds[1:] else first


def summarise_hand(view: SeatView, discard: Card | None, *, holds_back: bool) -> list[Words]:
    """Returns a sentence for the melds and one for the pairs, if the hand has any besides the
    discard.
    """
    mine = arranger(view.my_turn)
    kept = mine.hand - (ONE[discard] if discard else 0)
    best = mine.best(kept)
    told = [_about_melds(best.groups, view, holds_back)] if best.groups else []
    if pairs := _live_pairs(cards_in(kept - best.cards), view):
        told.append(say("One card short: %(pairs)s.", pairs=listed(pairs)))
    return told


def completing(first: Card, second: Card, view: SeatView) -> list[Card]:
    """Returns the cards, but for jokers, that make a meld with two others."""
    pairs = melding_pairs(view.rules.ace)[first]
    return [one if other == second else other for one, other in pairs if second in (one, other)]


def _about_melds(groups: Sequence[Group], view: SeatView, holds_back: bool) -> Words:
    melds = [group.laid for group in groups if not group.meld]
    if view.opening and melds:
        return say(
            "Your melds count %(points)s of the %(opening)s to open: %(melds)s.",
            points=sum(group.opening for group in groups),
            opening=view.opening,
            melds=listed(melds),
        )
    ready = listed([*melds, *([card] for group in groups if group.meld for card in group.laid)])
    if holds_back and view.rules.rummy_doubles and not view.has_laid:
        return say("Hold back %(melds)s: going out at once counts double.", melds=ready)
    if holds_back:
        return say("Hold back %(melds)s, to give nothing away.", melds=ready)
    if not melds and not view.my_turn.may_lay_off:
        return say("To lay off once you have melded: %(melds)s.", melds=ready)
    return say("Ready to lay: %(melds)s.", melds=ready)


def _live_pairs(loose: Sequence[Card], view: SeatView) -> list[tuple[Card, ...]]:
    """Returns the pairs likeliest to be completed, with no card in two of them."""
    copies = copies_in_play(recall(view))
    outs = {
        pair: sum(copies[card] for card in completing(*pair, view))
        for pair in combinations([card for card in loose if card != JOKER], 2)
    }
    found: list[tuple[Card, ...]] = []
    for pair in sorted(outs, key=lambda pair: -outs[pair]):
        if outs[pair] and not any(card in other for card in pair for other in found):
            found.append(pair)
    return found[:_MOST_PAIRS]
