"""The searches for a way out and a first meld agree with trying every move."""

from itertools import combinations_with_replacement, product
from random import Random

import pytest

from games.engine.moves import IllegalMove
from games.family.common.canastas.cards import value_of
from games.family.common.canastas.steps import put
from games.family.common.groups import Lay, without
from games.family.hand_and_foot.judge import is_legal, melds_after
from games.family.hand_and_foot.melds import books_in
from games.family.hand_and_foot.move_draft import MoveDraft
from games.family.hand_and_foot.plans import opening, takes, way_out
from tests.harness.positions.hand_and_foot import FOUR_BOOKS, position

BOOKS = ["QC " * 7, "KC " * 7, "KC " * 5 + "2C 2C", "5C " * 5 + "2C 2C"]
SETS = ["{0} " * naturals + "2C " * wilds for naturals, wilds in product((3, 4, 5), (0, 1))]


def some_rules(chance):
    return {
        "wilds": chance.choice(["fewer", "half"]),
        "books": chance.choice(["open", "closed"]),
        "wild_books": chance.choice(["none", "allowed", "allowed", "required"]),
        "final_discard": chance.random() < 0.3,
        "clean": "one",
        "dirty": chance.choice(["one", "two"]),
    }


def every_table(view):
    """Returns each set of melds, with the hand that is left, that group after group can reach."""
    found, waiting = {}, [(view.ours, view.hand)]
    while waiting:
        melds, hand = waiting.pop()
        key = tuple(sorted(meld.cards for meld in melds)), hand
        if key in found:
            continue
        found[key] = melds, hand
        now = view._replace(sides=put(view.sides, 0, view.sides[0]._replace(melds=melds)))
        # Any larger group can be laid as three cards and then single ones, naturals first.
        lays = [Lay((card,), meld.number) for card in set(hand) for meld in melds]
        lays += map(Lay, combinations_with_replacement(sorted(set(hand)), 3))
        for lay in lays:
            try:
                waiting.append((melds_after(now, [lay]), without(hand, lay.cards)))
            except IllegalMove:
                continue
    return found.values()


def points(melds):
    return books_in(melds).bonus + sum(value_of(meld.cards) for meld in melds)


def test_the_way_out_is_the_best_that_there_is():
    ways_out = 0
    for seed in range(150):
        chance = Random(seed)
        rules = some_rules(chance)
        ours = chance.sample(BOOKS, chance.randint(1, 3))
        ours += [
            chance.choice(SETS).format(card) for card in chance.sample(["KC", "5C"], 1 + seed % 2)
        ]
        if rules["wild_books"] != "none" and chance.random() < 0.7:
            ours.append("2C " * chance.randint(4, 7))
        hand = chance.choices(
            ["KC", "5C", "2C", "JK", "3C"], [4, 4, 3, 1, 0.5], k=chance.randint(2, 7)
        )
        view = position(
            " ".join(hand), ours="/".join(ours), in_foot=(0, 2), drawn=True, **rules
        ).view(0)
        outs = [
            points(melds)
            for melds, left in every_table(view)
            if view.terms.final_discard <= len(left) <= 1
            and not any(view.terms.needed.less(books_in(melds)))
        ]
        out = way_out(view)
        assert bool(out) == bool(outs), seed
        if out:
            assert is_legal(view, out) and points(melds_after(view, out.lays)) == max(outs), seed
            ways_out += 1
    assert 30 < ways_out < 120


def test_a_first_meld_is_found_whenever_there_is_one():
    openings = 0
    for seed in range(60):
        chance = Random(seed)
        hand = chance.choices(
            ["AC", "KC", "5C", "2C", "JK"], [3, 3, 3, 2, 1], k=chance.randint(4, 8)
        )
        rules = some_rules(chance)
        view = position(" ".join(hand), drawn=True, number=1 + seed % 4, **rules).view(0)
        most = max(value_of(hand) - value_of(left) for _, left in every_table(view))
        found = opening(MoveDraft(view))
        assert bool(found) == (most >= view.minimum), seed
        if found:
            assert is_legal(view, found.move)
            openings += 1
    assert 10 < openings < 50


@pytest.mark.parametrize(
    ("hand", "table", "found"),
    [
        ("KS KH 4S", {"ours": "KC KC KC"}, ["take KH KS on 1"]),
        ("KS KH 4S", {"ours": "KC " * 7}, ["take KH KS", "take KH KS on 1"]),
        ("KS KH 4S", {"ours": "KC " * 7, "books": "closed"}, ["take KH KS"]),
        ("KS KH 4S", {"ours": "KC " * 5, "books": "closed"}, []),
        ("KS JK 4S", {"ours": "KC KC KC"}, []),
        ("KS KH 4S", {}, []),
        ("KS KH 2S 4S", {}, ["take KH KS 2S"]),
        ("KS KH", {"ours": "KC KC KC", "in_foot": (0, 2)}, []),
        ("KS KH", {"ours": FOUR_BOOKS, "in_foot": (0, 2)}, ["take KH KS"]),
    ],
)
def test_the_takes(hand, table, found):
    assert list(map(str, takes(position(hand, pile="4C KD", **table).view(0)))) == found
