"""Positions with chosen cards, and seeded deals between bots."""

from functools import cache
from random import Random

from games.engine.bots import LEVELS
from games.engine.deal import DealHistory
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import Event, MatchScore, Outcome, Setup
from games.family.common.canastas.cards import in_order
from games.family.common.canastas.melds import SideView
from games.family.common.canastas.partners import Turn
from games.family.hand_and_foot.melds import begun, grown
from games.family.hand_and_foot.rulebook import RULEBOOK
from tests.harness.moves import played_by

CLEAN_BOOKS = "QC QC QD QD QH QH QS / JC JC JD JD JH JH JS"
DIRTY_BOOKS = "TC TC TD TD TH 2C 2C / 9C 9C 9D 9D 9H 2D JK"
FOUR_BOOKS = f"{CLEAN_BOOKS} / {DIRTY_BOOKS}"
FOOT = "AS AS AH 8S 8S 7S 6S 5S 4S 3S 2S"


def dealt(seed, players=4, number=1, totals=None, **chosen):
    """Seat 0 is on turn, in this deal of four."""
    rules, shuffle = RULEBOOK.rules_from(chosen), Shuffle(f"secret {seed}", "")
    earlier = (Outcome((0,) * players, None, "stock"),) * (number - 1)
    standing = MatchScore(Length(deals=max(number, 4)), totals or (0,) * players, earlier)
    deck = shuffle.deck(RULEBOOK.pack(rules, players))
    return DealHistory.start(RULEBOOK, Setup(deck, shuffle, players - 1, rules, standing))


def position(
    hand,
    *,
    ours="",
    theirs="",
    in_foot=(),
    foot=FOOT,
    pile="4C 5C 6D",
    stock="8C 8D " * 40,
    others="4H 5H 6H 7H 8H",
    drawn=False,
    rules=(),
    **more,
):
    """Seat 0's turn. Melds are separated by slashes, ours numbered first; a pile's top is last.

    `in_foot` lists the seats that have picked up their foot. Each of the others has `foot`. House
    rules are named like the rest, but for `pile`, which goes in `rules`.
    """
    deal = dealt(0, **more, **dict(rules))
    terms, number, players = deal.state.terms, 0, deal.setup.players
    sides = [SideView()] * len(deal.state.sides)
    for side, written in enumerate((ours, theirs)):
        groups = [group.split() for group in written.split("/") if group]
        melds = [
            grown(begun(n, side, cards[:7], terms), cards[7:], terms)
            for n, cards in enumerate(groups, number + 1)
        ]
        sides[side], number = SideView(tuple(melds)), len(groups)
    state = deal.state._replace(
        hands=(in_order(hand.split()), *[in_order(others.split())] * (players - 1)),
        feet=tuple(() if seat in in_foot else in_order(foot.split()) for seat in range(players)),
        pile=tuple(pile.split()),
        stock=tuple(stock.split()),
        sides=tuple(sides),
        now=Turn(0, "discard" if drawn else "draw"),
        log=(Event(players - 1, "turnup", tuple(pile.split()), 0),),
    )
    return deal._replace(state=state)


@cache
def bot_deals():
    """At every number of seats, between mixed levels. Every other one has random house rules."""
    deals = []
    for seed in range(20):
        chance, players = Random(seed), RULEBOOK.seats[seed % 5]
        options = RULEBOOK.options if seed % 2 else ()
        chosen = {option.name: chance.choice(list(option.values)) for option in options}
        deal = dealt(seed, players, chance.randint(1, 4), **chosen)
        levels = chance.choices(LEVELS, k=players)
        while deal.state.outcome is None:
            _, deal = played_by(deal, levels[deal.state.turn])
        deals.append(deal)
    return deals


@cache
def bot_positions():
    return [position for deal in bot_deals() for position in deal.positions()[:-1]]
