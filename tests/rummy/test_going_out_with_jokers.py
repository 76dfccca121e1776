"""Ways out that move jokers about, against trying every move on the judge."""

from contextlib import suppress
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from games.engine.cards import JOKER, RANKS, joker_as, unnamed
from games.engine.moves import IllegalMove
from games.family.rummy.bots.going_out import way_out
from games.family.rummy.game import RUMMY
from tests.harness.moves import on_turn
from tests.harness.positions.rummy import after_turn, position

POOL = [*(rank + "H" for rank in "QKA234567"), "4C", "4D", "4S", "5C", "5D", "7C"]
TABLES = [
    "4H JK=5H 6H", "2H 3H JK=4H", "AH JK=2H JK=3H 4H", "4C 4D JK", "5C 5D JK JK", "7C 7D 7S",
    "7H 8H 9H", "JK=TH JH QH",
]  # fmt: skip


def new_melds(hand):
    """Every way to name the jokers of every three cards or more, legal or not."""
    for size in range(3, len(hand) + 1):
        for cards in set(combinations(hand, size)):
            yield cards
            plain = [card for card in cards if card != JOKER]
            if len({card[1] for card in plain}) == 1 and len(plain) < size:
                for start in range(len(RANKS)):
                    run = [rank + plain[0][1] for rank in (RANKS * 2)[start : start + size]]
                    if sum(card in plain for card in run) == len(plain):
                        yield tuple(card if card in plain else joker_as(card) for card in run)


def openings(free, melds=()):
    for meld in new_melds(free.hand):
        with suppress(IllegalMove):
            rest = free.after_meld(meld)
            yield (*melds, meld)
            yield from openings(rest, (*melds, meld))


def next_turns(turn):
    free = turn._replace(rules=turn.rules._replace(opening="none"))
    groups = openings(free) if turn.opening else zip(new_melds(turn.hand))
    steps = [(turn.after_meld, *melds) for melds in groups]
    names = [joker_as(rank + "H") for rank in RANKS] * (JOKER in turn.hand)
    for card, meld in product({*turn.hand, *names}, turn.melds):
        steps += [(turn.after_layoff, card, meld.number), (turn.after_swap, card, meld.number)]
    for step, *arguments in steps:
        with suppress(IllegalMove):
            yield step(*arguments)


def can_go_out(start):
    @cache
    def search(turn):
        return len(turn.hand) <= 1 or any(
            search(each._replace(hand=tuple(sorted(each.hand)))) for each in next_turns(turn)
        )

    return search(start)


def close_position(seed):
    chance = Random(seed)
    while True:
        hand = chance.sample(POOL * 2 + [JOKER] * 6, chance.randint(3, 7))
        table = chance.sample(TABLES, chance.randint(0, 2))
        cards = [*hand, *(unnamed(card) for meld in table for card in meld.split())]
        if all(cards.count(card) <= (6 if card == JOKER else 2) for card in cards):
            break
    return position(
        " ".join(hand[1:]),
        top=hand[0],
        table=table,
        moves=["take"],
        packs="two",
        jokers="three",
        ace=chance.choice(["low", "high_or_low", "wrap"]),
        opening=chance.choice(["none", "none", "thirty"]),
        meld_first=chance.random() < 0.3,
        final_discard=chance.random() < 0.5,
    )


def check_goes_out(deal):
    ends = [after_turn(deal, level) for level in ("medium", "hard")]
    while deal.state.turn == 0 and not deal.state.outcome:
        deal = deal.after(RUMMY.bots.hint(on_turn(deal), 0).move)
    assert all(end.state.outcome and end.state.outcome.winner == 0 for end in (*ends, deal))


@pytest.mark.slow
def test_the_search_agrees_with_trying_every_move(seeds=range(600)):
    found = 0
    for seed in seeds:
        deal = close_position(seed)
        line = way_out(on_turn(deal))
        assert bool(line) == can_go_out(on_turn(deal).my_turn), seed
        if line:
            found += 1
            assert deal.after_all(map(str, line)).state.outcome.winner == 0
            check_goes_out(deal)
    assert len(seeds) / 10 < found < len(seeds) * 0.9


@pytest.mark.parametrize(
    ("hand", "setup"),
    [
        # The set comes first, and then the eight wins the joker that the twos need.
        ("9C 9D 9S 8H 2C 2D", {"table": ["7H JK=8H 9H"], "meld_first": True}),
        # The first swap that can be made would leave the five and six without their four.
        ("4H 5H 6H 9D 2C 2D", {"table": ["4C 4D JK", "8D JK=9D TD"], "final_discard": True}),
        # Three jokers bridge the gap from the run to the queen.
        ("JK JK JK QH", {"table": ["4H 5H 6H 7H 8H"], "top": "2C", "final_discard": True}),
    ],
)
def test_jokers_are_moved_about(hand, setup):
    check_goes_out(position(hand, packs="two", jokers="three", **setup))
