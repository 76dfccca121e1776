"""Positions of 500 Rum: set up card by card, or met in seeded play."""

from functools import cache
from itertools import combinations
from random import Random

from games.engine.cards import unnamed
from games.engine.deal import DealHistory
from games.engine.moves import refusal
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import Event, MatchScore, Setup
from games.family.rum500.bots import easy, hard, medium
from games.family.rum500.judge import Turn
from games.family.rum500.moves import parse_move
from games.family.rum500.rulebook import RULEBOOK
from games.family.rum500.ways import ways_to_lay
from tests.harness.moves import on_turn

BOTS = {"easy": easy.choose, "medium": medium.choose, "hard": hard.choose}


def shuffled(seed=0, players=2, totals=(), **chosen):
    """A seeded deal of a match to 500, with seat 0 on turn."""
    rules = RULEBOOK.rules_from(chosen)
    deck = tuple(Random(seed).sample(rules.pack(players), len(rules.pack(players))))
    standing = MatchScore(Length(target=500), totals or (0,) * players)
    return DealHistory.start(RULEBOOK, Setup(deck, Shuffle(), players - 1, rules, standing))


def position(hand, pile="KC", *, draws="", table=(), known="", others=7, stock=None, **terms):
    """Seat 0 is to draw. The pile's top is last, and the table's melds are seat 1's.

    Each other seat holds `others` cards, and seat 1 was seen to take those that are `known`.
    `stock` cuts the stock down to that many.
    """
    deal = shuffled(**terms)
    spare, rules = list(deal.setup.deck), deal.setup.rules
    for card in " ".join([hand, pile, draws, known, *table]).split():
        spare.remove(unnamed(card))
    hands = [hand.split(), known.split(), *([] for _ in range(deal.setup.players - 2))]
    for held in hands[1:]:
        held += [spare.pop() for _ in range(others - len(held))]
    theirs = Turn(1, (*map(unnamed, " ".join(table).split()), "KC"), (), (), 0, rules, True)
    lays = parse_move(f"meld {' / '.join(table)}").lays if table else ()
    state = deal.state._replace(
        hands=tuple(map(tuple, hands)),
        pile=tuple(pile.split()),
        stock=(*draws.split(), *spare)[:stock],
        melds=theirs.after_meld(*lays).melds,
        log=(Event(1, "take", tuple(known.split()), 0, len(known.split())),) if known else (),
    )
    return deal._replace(state=state)


def drawn(hand, *pile, **more):
    """Seat 0 has just drawn the last card of this hand."""
    *held, last = hand.split()
    return position(" ".join(held), *pile, draws=last, **more).after("draw")


def ruinous_dig():
    """Three twos lie under seven high cards, late in a deal, and the other seat has one card."""
    table = ["4C 5C 6C", "7D 7H 7S", "3D 3H 3S"]
    return position("2C 2D 5S", "2H KS QD AC TH JC 9D 8S", others=1, table=table, stock=15)


def finish_turn(deal, level):
    """Returns the deal after the rest of the turn."""
    number = deal.state.turn_number
    while deal.state.outcome is None and deal.state.turn_number == number:
        deal = deal.after(str(BOTS[level](on_turn(deal), 0)))
    return deal


@cache
def played(seed):
    """A finished deal, each move by any level. The seed picks the seats and the house rules."""
    chance = Random(seed)
    rules = {option.name: chance.choice(list(option.values)) for option in RULEBOOK.options}
    deal = shuffled(seed, 2 + seed % 5, **rules)
    while deal.state.outcome is None:
        deal = deal.after(str(chance.choice(list(BOTS.values()))(on_turn(deal), 0)))
    return deal


def met_in_play(seeds):
    return [each for seed in seeds for each in played(seed).positions()[:-1]]


def groups_in(turn, most=4):
    """Every legal group of so few cards, found by trying every choice from the hand."""
    sizes = range(1, most + 1)
    choices = {cards for size in sizes for cards in combinations(sorted(turn.hand), size)}
    return [lay for cards in sorted(choices) for lay in ways_to_lay(turn, cards)]


def can_go_out(turn):
    """By trying every group, so that it shares nothing with the bots' own search."""
    if len(turn.hand) <= 1:
        return not (turn.hand and refusal(turn.after_discard, *turn.hand))
    return any(can_go_out(turn.after_meld(lay)) for lay in groups_in(turn, len(turn.hand)))
