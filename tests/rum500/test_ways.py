"""The lists of legal groups, and the bots' quick searches, against trying everything."""

from itertools import combinations, product
from random import Random

import pytest

from games.engine.cards import JOKER, PACK, joker_as, unnamed
from games.engine.melds import melds_in
from games.engine.moves import refusal
from games.family.common.groups import Lay
from games.family.rum500.bots.masks import BIT, cards_in, mask_of, reckoner
from games.family.rum500.bots.melding import possible_depths, richest, way_out
from games.family.rum500.rulebook import RULEBOOK
from games.family.rum500.ways import fullest, lays_in, points_of, ways_to_dig, ways_to_lay
from tests.harness.moves import on_turn
from tests.harness.positions.rum500 import can_go_out, drawn, groups_in, position

TABLES = ((), ("3H 4H 5H",), ("TS JS QS", "2C 2D 2S"), ("JH JK=QH KH", "3C 3D JK"))
CLOSE = [rank + suit for rank in "QKA234" for suit in "HSC"] + ["5H", "6H", "7H", JOKER]


def crowded(seed, held, piled):
    """A turn with two packs, whose few cards are close enough to meld in many ways."""
    chance = Random(seed)
    table = chance.choice(TABLES)
    cards = CLOSE * 2
    for card in {*" ".join(table).split()} & {*CLOSE} - {JOKER}:
        cards.remove(card)
    cards = chance.sample(cards, held + piled)
    deal = position(
        " ".join(cards[:held]),
        " ".join(cards[held:]),
        table=table,
        players=5,
        jokers="two",
        ace=chance.choice(["high_or_low", "wrap"]),
        final_discard=chance.random() < 0.4,
    )
    return on_turn(deal).my_turn


def as_sets(lays):
    return {(lay.on, tuple(sorted(lay.cards))) for lay in lays}


def test_the_ways_to_lay_a_selection_are_all_that_the_judge_accepts():
    names, found = [JOKER, *(joker_as(card) for card in PACK if card[1] != "D")], 0
    for seed in range(25):
        turn = crowded(seed, 4, 1).holding(1)
        for size in (1, 2, 3):
            for cards in combinations(turn.hand, size):
                if cards.count(JOKER) > 1:
                    continue
                named = product(*(names if card == JOKER else [card] for card in cards))
                tried = map(Lay._make, product(named, (None, 1, 2)))
                legal = as_sets(lay for lay in tried if not refusal(turn.after_meld, lay))
                assert as_sets(ways_to_lay(turn, cards)) == legal
                found += len(legal)
    assert found > 50


def test_a_dig_has_a_way_just_when_it_is_legal():
    legal = 0
    for seed in range(80):
        turn = crowded(seed, 1 + seed % 3, 4)
        for depth in range(1, 5):
            groups = groups_in(turn.holding(depth))
            can = any(turn.pile[-depth] in map(unnamed, lay.cards) for lay in groups)
            ways = ways_to_dig(turn, depth)
            assert bool(ways) == can
            assert not any(refusal(turn.after_dig, depth, lay) for lay in ways)
            assert not can or depth in possible_depths(turn)
            legal += can
    assert 60 < legal < 260


def test_a_joker_can_be_dug_when_every_card_that_it_could_be_is_held():
    turn = on_turn(position(" ".join(card for card in PACK if "H" in card), "JK", jokers="two"))
    assert not refusal(turn.my_turn.after_dig, 1, ways_to_dig(turn.my_turn, 1)[0])


def test_the_best_dig_comes_first_and_the_fullest_leave_out_their_parts():
    turn = on_turn(position("6H 8H 9H 7C 7S", "7H")).my_turn
    ways = ways_to_dig(turn, 1)
    assert [points_of(turn, lay) for lay in ways] == [30, 24, 21, 21]
    assert list(map(str, fullest(ways))) == ["6H 7H 8H 9H", "7C 7H 7S"]


def test_cards_that_are_not_held_have_no_way():
    turn = on_turn(drawn("7H 8H 9H 2S")).my_turn
    assert ways_to_lay(turn, ("8H", "9H", "TH")) == ways_to_lay(turn, ()) == []


@pytest.mark.parametrize("ace", ["high_or_low", "wrap"])
def test_masks_know_every_meld_of_three(ace):
    reckon = reckoner(RULEBOOK.rules_from({"ace": ace}))
    melds = {frozenset(meld) for meld in melds_in(PACK, ace) if len(meld) == 3}
    for a, b in combinations(PACK, 2):
        thirds = {card for meld in melds if {a, b} < meld for card in meld - {a, b}}
        assert set(cards_in(reckon.completing(mask_of((a, b))))) == thirds
        assert reckon.joining(BIT[a], BIT[b]) == mask_of(thirds)
    assert reckon.points(mask_of(PACK)) == 4 * (15 + 44 + 40)


def test_the_search_finds_every_way_out():
    outs = 0
    for seed in range(250):
        turn = crowded(seed, 2 + seed % 5, 1).holding(1)
        lays = way_out(turn)
        assert (lays is not None) == can_go_out(turn), turn
        assert lays is None or len(turn.after_meld(*lays).hand) <= 1
        outs += lays is not None
    assert outs > 15


def test_the_search_finds_the_most_points():
    def most(turn):
        scores = (points_of(turn, lay) + most(turn.after_meld(lay)) for lay in lays_in(turn))
        return max(scores, default=0)

    for seed in range(60):
        turn = crowded(seed, 6, 1).holding(1)
        assert sum(points_of(turn, lay) for lay in richest(turn)) >= most(turn), turn
