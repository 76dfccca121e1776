"""Positions for the bots' tests: set up card by card, or met in seeded play."""

from copy import copy
from functools import cache
from random import Random

from games.bots.levels import choose_move
from games.rules.cards import PACK
from games.rules.deal import Deal
from games.rules.melds import Meld, arrange
from games.rules.moves import parse_move
from games.rules.options import CHOICES, HouseRules
from games.rules.seat_view import view_of
from tests.rules.legal import legal_moves


def position(hand, *, top="KC", draws="", table=(), other="", laid=False, moves=(), **rules):
    """Two players, with seat 0 on turn. The table's melds are seat 1's.

    Unless its cards are given, seat 1 holds seven that the test does not name.
    """
    rules = HouseRules(**rules)
    named = " ".join([hand, top, draws, other, *table]).split()
    assert len(set(named)) == len(named), "a card is in two places"
    spare = [card for card in shuffled(0) if card not in named]
    deal = Deal(PACK, players=2, dealer=1, rules=rules)
    deal.hands = (tuple(hand.split()), tuple(other.split() or [spare.pop() for _ in range(7)]))
    deal.first_discard, deal.pile, deal.stock = top, (top,), (*draws.split(), *spare)
    deal.melds = tuple(Meld(1, arrange(meld.split(), rules.ace)) for meld in table)
    deal.laid_earlier = frozenset([0] * laid + [1] * bool(table))
    for move in moves:
        deal.play(parse_move(move))
    return deal


def on_turn(deal):
    return view_of(deal, deal.turn)


def finish_turn(deal, level):
    """Plays the rest of the turn, and returns its moves in notation."""
    seat, moves = deal.turn, []
    while deal.outcome is None and deal.turn == seat:
        moves.append(choose_move(level, on_turn(deal)))
        deal.play(moves[-1])
    return [str(move) for move in moves]


def shuffled(seed):
    return Random(seed).sample(PACK, len(PACK))


@cache
def played(seed, levels):
    """Every position of a deal, the finished one last. The seed picks the table and its rules.

    Each move is made by one of `levels`, where "random" plays any legal move.
    """
    rng = Random(seed)
    rules = HouseRules(**{name: rng.choice(values) for name, values in CHOICES.items()})
    deals = [Deal(shuffled(seed), players=2 + seed % 5, dealer=0, rules=rules)]
    while deals[-1].outcome is None:
        view, level = on_turn(deals[-1]), rng.choice(levels)
        move = rng.choice(legal_moves(view)) if level == "random" else choose_move(level, view)
        deals.append(deals[-1].after(move))
    return deals


def mixed_positions(seeds):
    """Positions that careless and careful moves led to, half-played turns among them."""
    return [deal for seed in seeds for deal in played(seed, ("random", "hard", "hard"))[:-1]]


def redealt(deal, rng):
    """The deal with every card that the player on turn has not seen dealt anew."""
    shown = {card for event in deal.log for card in event.cards} | {deal.first_discard}
    others = [hand for seat, hand in enumerate(deal.hands) if seat != deal.turn]
    unseen = [card for cards in (*others, deal.stock) for card in cards if card not in shown]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    twin = copy(deal)
    twin.hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in deal.hands)
    twin.stock = tuple(swap.get(card, card) for card in deal.stock)
    return twin


def can_go_out(deal):
    """By trying every legal move, so that it shares nothing with the bots' own search."""
    if deal.outcome is not None:
        return deal.outcome.went_out is not None
    view = on_turn(deal)
    if view.has_drawn and len(view.hand) == 1:
        return True
    moves = [move for move in legal_moves(view) if move.kind not in ("draw", "discard")]
    return any(can_go_out(deal.after(move)) for move in moves)
