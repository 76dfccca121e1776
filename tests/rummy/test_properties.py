"""Seeded random play, under every combination of house rules.

The table sizes share the combinations out. With EVERY_SIZE=1, each plays them all.
"""

import os
import random
from itertools import product

import pytest

from games.engine.cards import PACK
from games.engine.moves import refusal
from games.engine.shuffle import Shuffle
from games.family.rummy.moves import DRAW, TAKE, Move
from games.family.rummy.options import OPTIONS, HouseRules
from games.family.rummy.state import view_of
from tests.harness.decks import dealt

CLASSIC = [option for option in OPTIONS if option.name not in HouseRules._field_defaults]
EVERY_RULE_SET = [
    dict(chosen) for chosen in product(*([(o.name, value) for value in o.values] for o in CLASSIC))
]
SIZES = range(2, 7)
ENDINGS = {"blocked", "meld", "layoff", "discard"}
# Each card can be laid once, and at most 60 turns pass between cards.
MOST_TURNS = 60 * 53


def scrambled(state, seat, chance):
    """With every card that this seat cannot see now moved, even one that it once saw."""
    unseen = [c for n, hand in enumerate(state.hands) if n != seat for c in hand] + [*state.stock]
    chance.shuffle(unseen)
    hands = tuple(
        hand if n == seat else tuple(unseen.pop() for _ in hand)
        for n, hand in enumerate(state.hands)
    )
    is_hidden = state.turn != seat and state.picked and not state.took
    return state._replace(
        setup=state.setup._replace(deck=(), shuffle=Shuffle("another secret")),
        hands=hands,
        stock=tuple(unseen),
        picked=hands[state.turn][-1] if is_hidden else state.picked,
    )


def legal_moves(view):
    """Every move that the view of the player on turn offers, undo aside."""
    if not view.has_drawn:
        return [DRAW, TAKE]
    return [
        *(Move("meld", cards) for cards in view.my_turn.possible_melds()),
        *(
            Move("layoff", cards, n)
            for n, cards in view.my_turn.possible_layoffs()
            if len(cards) == 1
        ),
        *(Move("discard", (card,)) for card in view.my_turn.possible_discards()),
    ]


def played_at_random(deal, chance):
    while deal.state.outcome is None:
        view = deal.view(deal.state.turn)
        legal = legal_moves(view)
        assert legal

        stray = chance.choice(view.hand)
        for move in (Move("discard", (stray,)), Move("layoff", (stray,), chance.randint(1, 3))):
            assert (refusal(deal.after_move, move) is None) == (move in legal)

        lays = [move for move in legal if move.kind in ("meld", "layoff")]
        move = chance.choice(lays if lays and chance.random() < 0.9 else legal)
        undoes = deal.can_undo and chance.random() < 0.1
        deal = deal.after("undo") if undoes else deal.after_move(move)

        state = deal.state
        laid = [card for meld in state.melds for card in meld.cards]
        assert sorted([*sum(state.hands, ()), *state.stock, *state.pile, *laid]) == sorted(PACK)
        assert state.turn_number <= MOST_TURNS
        if state.outcome is None and chance.random() < 0.05:
            seat = chance.choice([None, *range(len(state.hands))])
            assert view_of(scrambled(state, seat, chance), seat) == deal.view(seat)
    return deal


@pytest.mark.parametrize("players", SIZES)
def test_any_deal_keeps_its_cards_ends_and_replays(players):
    chance = random.Random(players)
    stock_ends, endings = 0, set()
    share = 1 if os.environ.get("EVERY_SIZE") else len(SIZES)
    # Its own share first, and then the others' until it has met every ending.
    numbers = sorted(range(len(EVERY_RULE_SET)), key=lambda number: (number - players) % share)
    for count, number in enumerate(numbers):
        if (number - players) % share and stock_ends >= 2 and endings == ENDINGS:
            break
        rules = EVERY_RULE_SET[number]
        shuffle, dealer = Shuffle(f"secret {number}", f"cut{players}"), count % players
        opening = dealt(
            shuffle.deck(PACK), players=players, dealer=dealer, shuffle=shuffle, **rules
        )
        deal = played_at_random(opening, chance)
        assert opening.after_all(map(str, deal.moves)).state == deal.state
        stock_ends = max(stock_ends, deal.state.stock_ends)
        endings.add("blocked" if deal.state.outcome.winner is None else deal.moves[-1].kind)
    assert stock_ends >= 2
    assert endings == ENDINGS
