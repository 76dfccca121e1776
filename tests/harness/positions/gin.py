"""Deals of Gin with chosen cards, and seeded ones."""

from functools import cache
from random import Random

from games.engine.cards import PACK
from games.engine.deal import DealHistory
from games.engine.offers import Selection
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family.gin.game import GIN
from tests.harness.decks import stacked_deck
from tests.harness.moves import on_turn

# With K♦ drawn and put down, these have deadwood of 7, and of none.
SEVEN = "6H 7H 8H 9H QC QD QS AC 2D 4S"
GIN_HAND = "6H 7H 8H 9H QC QD QS 2C 3C 4C"
JUNK = "KH KC JS TD 9C 8S 7D 5C 3H AS"  # 73, with nothing to lay off on those.


def opening(mine, theirs=JUNK, *, up="5S", stock="KD", totals=(0, 0), **rules):
    """Returns a deal in which the first card is offered to seat 0."""
    deck = tuple(stacked_deck(2, (mine, theirs), up, stock))
    assert sorted(deck) == sorted(PACK)
    standing = MatchScore(Length(target=100), totals)
    return DealHistory.start(
        GIN.rulebook, Setup(deck, Shuffle(), 1, GIN.rulebook.rules_from(rules), standing)
    )


def drawn(*hands, **more):
    """Both have passed, and seat 0 has drawn."""
    return opening(*hands, **more).after_all(["pass", "pass", "draw"])


def idle(deal, turns):
    """From just after a draw: each player throws what they drew, and the next draws."""
    for _ in range(turns):
        deal = deal.after_all([f"discard {deal.state.picked}", "draw"])
    return deal


@cache
def played(count, levels, slips=0):
    """Finished deals under random house rules. `slips` is the share of moves made at random."""
    deals = []
    for seed in range(count):
        chance = Random(seed)
        rules = GIN.rulebook.rules_from(
            {o.name: chance.choice(list(o.values)) for o in GIN.rulebook.options}
        )
        standing = MatchScore(Length(target=100), (chance.randrange(100), chance.randrange(100)))
        deck = tuple(chance.sample(PACK, 52))
        deal = DealHistory.start(GIN.rulebook, Setup(deck, Shuffle(), seed % 2, rules, standing))
        while deal.state.outcome is None:
            view = on_turn(deal)
            if chance.random() < slips:
                offers = [
                    o
                    for cards in GIN.display.likely_selections(view)
                    for o in GIN.display.offers(view, Selection(cards)).offers
                ]
                deal = deal.after(chance.choice(offers).moves[0])
            else:
                deal = deal.after(str(GIN.bots.levels[levels[deal.state.turn]](view, seed)))
        deals.append(deal)
    return deals
