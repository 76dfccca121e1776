"""Positions with chosen cards, and seeded deals between bots."""

from functools import cache
from random import Random

from games.engine.deal import DealHistory
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import Event, MatchScore, Setup
from games.family.canasta.game import CANASTA, SAMBA
from games.family.canasta.melds import begun
from games.family.common.canastas.cards import in_order
from games.family.common.canastas.melds import SideView
from games.family.common.canastas.partners import Turn
from tests.harness.moves import played_by

CANASTA_OF_QUEENS = "QC QC QD QD QH QH QS"
TWO_CANASTAS = f"{CANASTA_OF_QUEENS} / JC JC JD JD JH JH JS"
# The hard bot judges only likely tables well, and a hand with nothing melded is never short.
EARLY_IN_A_DEAL = {"others": "4H 5H 6H 7H 8H 9D TH JH QC KD AH", "stock": "8S 9H " * 25}


def dealt(game, seed, players=4, total=0, **chosen):
    """Seat 0 is on turn."""
    rules, shuffle = game.rulebook.rules_from(chosen), Shuffle(f"secret {seed}", "")
    standing = MatchScore(Length(target=game.about.default_target), (total,) * players)
    setup = Setup(
        shuffle.deck(game.rulebook.pack(rules, players)), shuffle, players - 1, rules, standing
    )
    return DealHistory.start(game.rulebook, setup)


def position(
    hand,
    *,
    ours="",
    theirs="",
    pile="4C 5C 6D",
    stock="8C 8D " * 10,
    others="4H 5H 6H 7H 8H",
    drawn=False,
    game=CANASTA,
    **more,
):
    """Seat 0's turn. Melds are separated by slashes, ours numbered first; a pile's top is last."""
    deal = dealt(game, 0, **more)
    terms, number = deal.state.terms, 0
    sides = [SideView()] * len(deal.state.sides)
    for side, written in enumerate((ours, theirs)):
        groups = [group.split() for group in written.split("/") if group]
        melds = (begun(n, side, cards, terms.variant) for n, cards in enumerate(groups, number + 1))
        sides[side], number = SideView(tuple(melds)), len(groups)
    state = deal.state._replace(
        hands=(in_order(hand.split()), *[in_order(others.split())] * (len(terms.sides) - 1)),
        pile=tuple(pile.split()),
        stock=tuple(stock.split()),
        sides=tuple(sides),
        now=Turn(0, "discard" if drawn else "draw"),
        melds_before=sides[0].melds,
        log=(Event(len(terms.sides) - 1, "turnup", tuple(pile.split()), 0),),
    )
    return deal._replace(state=state)


@cache
def bot_deals():
    """Of both games, at every number of seats, between mixed levels."""
    deals = []
    for seed in range(48):
        game, chance = (CANASTA, SAMBA)[seed % 2], Random(seed)
        players = game.rulebook.seats[seed // 2 % len(game.rulebook.seats)]
        deal = dealt(game, seed, players, chance.choice((-100, 0, 1500, 3000)))
        levels = chance.choices(list(game.bots.levels), k=players)
        while deal.state.outcome is None:
            _, deal = played_by(deal, levels[deal.state.turn])
        deals.append(deal)
    return deals


@cache
def bot_positions():
    return [position for deal in bot_deals() for position in deal.positions()[:-1]]
