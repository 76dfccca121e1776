"""Positions for the bots' tests: set up card by card, or met in seeded play."""

from functools import cache
from itertools import combinations
from random import Random

from games.engine.board import LaidMeld
from games.engine.cards import PACK, unnamed
from games.engine.moves import refusal
from games.engine.state import Event
from games.family.common.joker_melds import arrange
from games.family.rummy.game import RUMMY
from games.family.rummy.moves import DRAW, TAKE, Move, meld_move
from tests.harness.decks import dealt
from tests.harness.moves import on_turn
from tests.harness.samples import random_rules


def position(hand, *, top="KC", draws="", table=(), other="", laid=False, moves=(), **rules):
    """Two players, with seat 0 on turn. The table's melds are seat 1's.

    Unless its cards are given, seat 1 holds seven that the test does not name.
    """
    pack = RUMMY.rulebook.rules_from(rules).pack
    spare = shuffled(0, pack)
    for card in " ".join([hand, top, draws, other, *table]).split():
        spare.remove(unnamed(card))
    deal = dealt(pack, dealer=1, **rules)
    melds = [arrange(meld.split(), deal.state.rules.ace) for meld in table]
    return altered(
        deal,
        hands=(tuple(hand.split()), tuple(other.split() or [spare.pop() for _ in range(7)])),
        first_discard=top,
        pile=(top,),
        stock=(*draws.split(), *spare),
        melds=tuple(LaidMeld(number, 1, cards) for number, cards in enumerate(melds, 1)),
        laid_earlier=frozenset([0] * laid + [1] * bool(table)),
    ).after_all(moves)


def altered(deal, **fields):
    return deal._replace(state=deal.state._replace(**fields))


def choose_move(level, view, seed=0):
    return RUMMY.bots.levels[level](view, seed)


def after_turn(deal, level):
    seat = deal.state.turn
    while deal.state.outcome is None and deal.state.turn == seat:
        deal = deal.after_move(choose_move(level, on_turn(deal)))
    return deal


def finish_turn(deal, level):
    """The moves of the rest of the turn, in notation."""
    return [str(move) for move in after_turn(deal, level).moves[len(deal.moves) :]]


def shuffled(seed, pack=PACK):
    return Random(seed).sample(pack, len(pack))


def legal_moves(view):
    """Each kind of move that the judge accepts, with openings of up to two melds."""
    if not view.has_drawn:
        return [DRAW, TAKE]
    turn = view.my_turn
    melds = turn.possible_melds()
    groups = [*combinations(melds, 1), *(combinations(melds[:12], 2) if turn.opening else ())]
    cards = dict.fromkeys(view.hand)
    return [
        *(meld_move(each) for each in groups if not refusal(turn.after_meld, *each)),
        *(Move("layoff", one, n) for card in cards for n, one in turn.possible_layoffs([card])),
        *(Move("swap", (card,), n) for n, card in turn.possible_swaps()),
        *(Move("discard", (card,)) for card in cards if card != turn.barred),
    ]


@cache
def played(seed, levels):
    """Every position of a deal, the finished one last. The seed picks the table and its rules.

    Each move is made by one of `levels`, where "random" plays any legal move.
    """
    rng = Random(seed)
    players = 2 + seed % 5
    rules = random_rules(RUMMY, players, rng)
    if seed % 2:
        rules = rules._replace(packs="one", jokers="none", hand="usual", opening="none")
    if seed % 8 == 1:
        rules = RUMMY.rulebook.rules_from({})
    deals = [dealt(shuffled(seed, rules.pack), players=players, **rules._asdict())]
    while deals[-1].state.outcome is None:
        view, level = on_turn(deals[-1]), rng.choice(levels)
        move = rng.choice(legal_moves(view)) if level == "random" else choose_move(level, view)
        deals.append(deals[-1].after_move(move))
    return deals


def mixed_positions(seeds):
    """Positions that careless and careful moves led to, half-played turns among them."""
    return [deal for seed in seeds for deal in played(seed, ("random", "hard", "hard"))[:-1]]


def can_go_out(deal):
    """By trying every legal move, so that it shares nothing with the bots' own search."""
    if deal.state.outcome is not None:
        return deal.state.outcome.winner is not None
    view = on_turn(deal)
    if view.has_drawn and len(view.hand) == 1:
        return True
    moves = [move for move in legal_moves(view) if move.kind not in ("draw", "discard")]
    return any(can_go_out(deal.after_move(move)) for move in moves)


def handed_over(cards):
    """Events by which seat 1 came to hold these."""
    steps = ((0, "discard"), (1, "take"))
    return [Event(seat, kind, (card,), 0) for card in cards.split() for seat, kind in steps]
