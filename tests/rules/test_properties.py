"""Seeded random play, over every table size and every combination of house rules."""

import json
import random
from copy import copy
from itertools import product

import pytest

from games.rules.cards import PACK
from games.rules.deal import Deal
from games.rules.moves import UNDO, IllegalMove, Move
from games.rules.options import CHOICES, HouseRules, Length
from games.rules.record import DealRecord, Player, Record
from games.rules.record_reader import read_record
from games.rules.seat_view import view_of
from games.rules.shuffle import Shuffle, seal_of
from games.rules.verdict import verify
from tests.rules.legal import legal_moves

EVERY_RULE_SET = [HouseRules(*values) for values in product(*CHOICES.values())]
# Each card can be laid once, and at most 60 turns pass between cards.
MOST_TURNS = 60 * 53


def redealt(deal, seat, chance):
    """The same deal to this seat, with every card that it cannot see moved."""
    unseen = [c for n, hand in enumerate(deal.hands) if n != seat for c in hand] + list(deal.stock)
    chance.shuffle(unseen)
    other = copy(deal)
    other.hands = tuple(
        hand if n == seat else tuple(unseen.pop() for _ in hand)
        for n, hand in enumerate(deal.hands)
    )
    other.stock, other.deck, other.shuffle = tuple(unseen), (), Shuffle("another secret")
    if deal.turn != seat and deal.picked and not deal.took:
        other.picked = other.hands[deal.turn][-1]
    return other


def is_accepted(deal, move):
    try:
        deal.after(move)
    except IllegalMove:
        return False
    return True


def play_at_random(deal, chance):
    turns = 0
    while deal.outcome is None:
        view = view_of(deal, deal.turn)
        legal = legal_moves(view)
        assert legal

        stray = chance.choice(view.hand)
        for move in (Move("discard", (stray,)), Move("layoff", (stray,), chance.randint(1, 3))):
            assert is_accepted(deal, move) == (move in legal)

        lays = [move for move in legal if move.kind in ("meld", "layoff")]
        move = chance.choice(lays if lays and chance.random() < 0.9 else legal)
        deal.play(UNDO if deal.can_undo and chance.random() < 0.1 else move)

        laid = [card for meld in deal.melds for card in meld.cards]
        assert sorted([*sum(deal.hands, ()), *deal.stock, *deal.pile, *laid]) == sorted(PACK)
        turns += move.kind == "discard"
        assert turns <= MOST_TURNS
        if deal.outcome is None and chance.random() < 0.05:
            seat = chance.choice([None, *range(len(deal.hands))])
            assert view_of(redealt(deal, seat, chance), seat) == view_of(deal, seat)


@pytest.mark.parametrize("players", range(2, 7))
def test_any_deal_keeps_its_cards_ends_and_replays(players):
    chance = random.Random(players)
    stock_ends, endings = 0, set()
    for number, rules in enumerate(EVERY_RULE_SET):
        shuffle, dealer = Shuffle(f"secret {number}", f"cut{players}"), number % players
        deal = Deal(shuffle.deck(), players=players, dealer=dealer, rules=rules, shuffle=shuffle)
        play_at_random(deal, chance)

        moves = tuple(map(str, deal.moves))
        written = DealRecord(deal.deck, moves, shuffle, seal_of(shuffle.secret))
        record = Record(rules, Length(deals=1), (Player("A"),) * players, dealer, (written,))
        assert verify(read_record(json.dumps(record.to_json()).encode())).outcomes == (
            deal.outcome,
        )
        stock_ends = max(stock_ends, deal.stock_ends)
        endings.add("blocked" if deal.outcome.went_out is None else deal.moves[-1].kind)
    assert stock_ends >= 2
    assert endings == {"blocked", "meld", "layoff", "discard"}
