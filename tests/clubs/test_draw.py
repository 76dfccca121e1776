from collections import Counter
from itertools import chain, combinations, product
from random import Random

import pytest

from clubs.seating_draw import draw
from clubs.seating_layout import BOT, Layout, table_plans
from games.family import GAMES

RUMMY, CANASTA = GAMES["rummy"], GAMES["canasta"]


def layout_of(game, players, size, pairs=(), no_device=()):
    sides = game.rulebook.sides
    plans = table_plans(len(players), size, game.rulebook.seats, sides, len(pairs))
    layout = Layout(tuple(players), plans, sides, tuple(pairs), frozenset(no_device))
    return layout.with_real_cards(())


def drawn(game, players, size, rounds, **more):
    return draw(layout_of(game, players, size), rounds=rounds, **more)


def meetings(game, tables):
    """How often each two were opponents, and how often partners."""
    opponents, partners = Counter(), Counter()
    for table in tables:
        sides = game.rulebook.sides(len(table))
        for one, other in combinations(range(len(table)), 2):
            counter = partners if sides[one] == sides[other] else opponents
            counter[frozenset((table[one], table[other]))] += 1
    return opponents, partners


@pytest.mark.parametrize(
    ("game", "players", "size", "sizes"),
    [
        ("gin", 7, 2, [2, 2, 2, 2]),
        ("gin", 1, 2, [2]),
        ("rummy", 5, 4, [3, 2]),
        ("rummy", 9, 4, [3, 3, 3]),
        ("rummy", 7, 3, [3, 2, 2]),
        ("canasta", 11, 4, [4, 4, 3]),
        ("samba", 7, 6, [4, 3]),
    ],
)
def test_odd_numbers_make_smaller_tables_and_only_then_a_bots_seat(game, players, size, sizes):
    assert list(map(len, layout_of(GAMES[game], range(1, players + 1), size).plans)) == sizes


@pytest.mark.parametrize(
    ("players", "size", "rounds"),
    [
        *((players, 2, min(players - 1 + players % 2, 8)) for players in range(2, 25)),
        (8, 2, 3), (9, 3, 4), (12, 3, 4), (16, 4, 5), (20, 4, 4), (24, 4, 5), (25, 5, 3),
        (200, 2, 8), (200, 6, 8),
    ],
)  # fmt: skip
def test_nobody_meets_twice_where_that_can_be_done_not_even_the_bot(players, size, rounds):
    everyone = range(1, players + 1)
    night = drawn(RUMMY, everyone, size, rounds)
    assert len(night) == rounds
    for tables in night:
        assert sorted(seat for seat in chain(*tables) if seat != BOT) == list(everyone)
    assert max(meetings(RUMMY, chain(*night))[0].values()) == 1


@pytest.mark.parametrize(
    ("players", "rounds", "most_as_opponents"), [(4, 3, 2), (8, 2, 1), (8, 7, 2), (16, 5, 1)]
)
def test_partners_never_repeat_and_opponents_no_more_than_they_must(
    players, rounds, most_as_opponents
):
    night = drawn(CANASTA, range(1, players + 1), 4, rounds)
    opponents, partners = meetings(CANASTA, chain(*night))
    assert (max(partners.values()), max(opponents.values())) == (1, most_as_opponents)


def test_repeats_that_cannot_be_helped_are_spread_evenly_and_come_last():
    night = drawn(RUMMY, range(1, 5), 2, 6)
    assert set(meetings(RUMMY, chain(*night))[0].values()) == {2}
    assert set(meetings(RUMMY, chain(*night[:3]))[0].values()) == {1}


def test_earlier_rounds_count_when_people_come_and_go():
    played = drawn(RUMMY, range(1, 9), 2, 3)
    rest = drawn(RUMMY, [1, 2, 3, 4, 5, 6, 7, 9], 2, 4, played=played)
    assert max(meetings(RUMMY, chain(*played, *rest))[0].values()) == 1


def at_the_last_table(night):
    return Counter(seat for tables in night for seat in tables[-1] if seat != BOT)


@pytest.mark.parametrize(
    ("game", "players", "size"),
    [("canasta", 11, 4), ("canasta", 7, 4), ("samba", 11, 6), ("rummy", 14, 5), ("gin", 5, 2)],
)
def test_the_second_best_table_goes_round_however_soon_the_night_ends(game, players, size):
    everyone = range(1, players + 1)
    night = drawn(GAMES[game], everyone, size, 8)
    for played in range(1, 9):
        turns = [at_the_last_table(night[:played])[player] for player in everyone]
        assert max(turns) - min(turns) <= 1


def test_turns_at_it_are_remembered_when_the_rest_is_drawn_again():
    played = drawn(CANASTA, range(1, 12), 4, 2)
    rest = drawn(CANASTA, [*range(1, 12), 20, 21, 22, 23], 4, 3, played=played)
    assert list(at_the_last_table(played + rest).values()) == [1] * 15


def test_taking_turns_does_not_make_partners_repeat():
    night = drawn(CANASTA, range(1, 12), 4, 4)
    assert max(meetings(CANASTA, chain(*night))[1].values()) == 1


def couples(count):
    return [(2 * n + 1, 2 * n + 2) for n in range(count)]


def check_is_kept_to(layout, tables):
    assert sorted(seat for seat in chain(*tables) if seat != BOT) == sorted(layout.players)
    assert [tuple(map(bool, table)) for table in tables] == list(layout.plans)
    partners = meetings(GAMES["samba"], tables)[1]
    assert all(partners[frozenset(pair)] for pair in layout.pairs)
    assert layout.no_device <= set(chain(*(tables[number] for number in layout.real)))


@pytest.mark.parametrize(
    ("players", "size", "pairs", "people", "sizes"),
    [
        (10, 4, 2, [4, 3, 3], [4, 3, 3]),
        (10, 4, 3, [4, 4, 2], [4, 4, 2]),
        (10, 4, 5, [4, 4, 2], [4, 4, 4]),
        (10, 6, 1, [6, 4], [6, 4]),
        (14, 6, 2, [4, 5, 5], [4, 5, 5]),
        (2, 4, 1, [2], [4]),
    ],
)
def test_tables_are_sized_so_that_each_pair_has_a_side(players, size, pairs, people, sizes):
    plans = layout_of(GAMES["samba"], range(1, players + 1), size, couples(pairs)).plans
    assert (list(map(sum, plans)), list(map(len, plans))) == (people, sizes)


def test_any_pairs_and_people_with_no_device_are_seated_and_stay_so_as_people_come_and_go():
    chance, samba = Random(1), GAMES["samba"]
    for size, players in product((4, 6), range(1, 16)):
        before = []
        for pairs in range(players // 2 + 1):
            everyone = chance.sample(range(1, 19), players)
            without = chance.sample(everyone, chance.randrange(players + 1))
            fixed = [(everyone[one - 1], everyone[other - 1]) for one, other in couples(pairs)]
            layout = layout_of(samba, everyone, size, fixed, without)
            [tables] = draw(layout, rounds=1)
            check_is_kept_to(layout, tables)
            check_is_kept_to(layout, layout.refit(before))
            assert layout.refit(tables) == tables
            before = tables


@pytest.mark.slow
def test_fixed_pairs_meet_each_other_pair_once_and_the_rest_change_partners():
    layout = layout_of(CANASTA, range(1, 13), 4, couples(6))
    night = draw(layout, rounds=5)
    assert set(meetings(CANASTA, chain(*night))[0].values()) == {1}
    layout = layout_of(CANASTA, range(1, 13), 4, couples(2), no_device=[1, 12])
    night = draw(layout, rounds=3)
    for tables in night:
        check_is_kept_to(layout, tables)
    partners = meetings(CANASTA, chain(*night))[1]
    assert {tuple(sorted(pair)) for pair in partners if partners[pair] > 1} == {(1, 2), (3, 4)}


def test_only_as_many_tables_get_real_cards_as_must_and_the_others_take_turns_there():
    assert layout_of(GAMES["gin"], range(1, 12), 2, no_device=[1, 2, 3]).real == {0, 1}
    layout = layout_of(RUMMY, range(1, 12), 4, no_device=[1, 2, 3])
    assert layout.real == {0}
    assert len({max(tables[0]) for tables in draw(layout, rounds=4)}) == 4


def test_a_newcomer_moves_as_few_people_as_the_new_tables_allow():
    assert layout_of(RUMMY, range(1, 9), 4).refit([[7, 2, 5, 1], [3, 6, 4]]) == [
        [7, 2, 5, 1],
        [3, 6, 4, 8],
    ]
    *kept, new = layout_of(RUMMY, range(1, 10), 4).refit([[7, 2, 5, 1], [3, 6, 4, 8]])
    assert (kept, sorted(new)) == ([[7, 2, 5], [3, 6, 4]], [1, 8, 9])


def test_many_newcomers_are_seated_by_lot_and_not_in_the_order_that_they_joined():
    layout = layout_of(RUMMY, range(1, 13), 4)
    assert layout.refit([[1, 2]], "one night") != layout.refit([[1, 2]], "the next")
