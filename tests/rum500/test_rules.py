import pytest

from games.engine.cards import PACK
from games.engine.moves import LONGEST_MOVE, IllegalMove
from games.family.rum500.moves import parse_move
from games.family.rum500.score_sheet import tally
from tests.harness.moves import on_turn
from tests.harness.positions.rum500 import drawn, position, shuffled


def refused(deal, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        deal.after(move)


@pytest.mark.parametrize(
    ("players", "rules", "each", "cards"),
    [
        (2, {}, 13, 52),
        (4, {"jokers": "two"}, 7, 54),
        (5, {}, 7, 104),
        (2, {"hand": "seven"}, 7, 52),
        (6, {"hand": "ten", "jokers": "two"}, 10, 108),
    ],
)
def test_the_pack_and_the_hands_follow_the_seats(players, rules, each, cards):
    view = on_turn(shuffled(players=players, **rules))
    assert view.hand_sizes == (each,) * players
    assert (len(view.pile), view.stock_size) == (1, cards - players * each - 1)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" TAKE ", "take"),
        ("take 4/7h 8♥ 9H", "take 4 / 7H 8H 9H"),
        ("Take 12 /10h jk = jh ON 2", "take 12 / TH JK=JH on 2"),
        ("meld 7H 8H 9H/6C 5C on 2", "meld 7H 8H 9H / 6C 5C on 2"),
    ],
)
def test_notation_is_forgiving(typed, stored):
    assert str(parse_move(typed)) == stored


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("layoff 6H 1", "not a move"),
        ("meld", "not a move"),
        ("take 1", "To dig"),
        ("take 0 / 7H 8H 9H", "To dig"),
        ("take 7H 8H 9H", "To dig"),
        ("take 2 / 7H 8H 9H / 2C 2D 2S", "one group"),
        ("meld 7H 8H 9H /", "Each group needs"),
        ("meld 7H on", "number after"),
        ("meld 7H=8H 9H TH", "Only a joker"),
    ],
)
def test_bad_notation_is_explained(typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        parse_move(typed)


def test_two_packs_laid_card_by_card_are_not_too_long_a_move():
    groups = [f"{card} on 36" for card in (*PACK * 2, *["JK=AS"] * 4)]
    text = f"meld {' / '.join(groups)}"
    assert len(text) < LONGEST_MOVE and str(parse_move(text)) == text


def test_a_dig_takes_all_above_and_lays_the_deepest():
    deal = position("8H 2S", "KC 7H 4D 9H").after("take 3 / 9H 7H 8H")
    view = on_turn(deal)
    assert (view.hand, view.pile, view.laid_points) == (("4D", "2S"), ("KC",), (24, 0))
    assert [(event.kind, event.cards, event.size) for event in view.log] == [
        ("take", ("7H", "4D", "9H"), 3),
        ("meld", ("7H", "8H", "9H"), 1),
    ]
    refused(deal, "undo", "Only cards laid after")
    assert deal.after("discard 4D").state.pile == ("KC", "4D")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("take 4 / 7H 8H 9H", "The pile has only 3 cards"),
        ("take 3 / 7H 8H 9H", "deepest card that you take, 6♥"),
        ("take 2 / 6H 7H 8H", "6♥ is neither in your hand nor among"),
        ("take 2 / JK=7H 8H 9H", "7♥, must be laid"),
        ("take 2 / 7H 8H", "at least three"),
        ("take 2 / 7H on 1", "no such meld"),
        ("meld 8H 9H JK=TH", "or take from the pile first"),
        ("discard 8H", "or take from the pile first"),
        ("pass", "only when the stock is empty"),
    ],
)
def test_a_turn_cannot_begin_like_this(move, reason):
    refused(position("8H 9H JK 2S", "6H 7H 4D", jokers="two"), move, reason)


def test_a_joker_at_the_bottom_must_be_laid_as_a_joker():
    deal = position("7H 8H 9H 2S", "JK 4D", jokers="two")
    refused(deal, "take 2 / 7H 8H 9H", "Joker, must be laid")
    assert on_turn(deal.after("take 2 / 7H 8H JK=6H")).laid_points == (30, 0)


def test_no_copy_of_a_card_taken_freely_goes_back_unless_it_is_all_that_is_held():
    deal = position("4D 7H 8H 9H", "4D", players=5).after("take")
    refused(deal, "discard 4D", "just took")
    refused(deal, "draw", "already drawn")
    assert deal.after_all(["meld 7H 8H 9H", "discard 4D"]).state.hands[0] == ("4D",)


def test_after_a_dig_of_one_its_copy_may_go_back():
    deal = position("4D 4C 4S 9H", "4D", players=5).after("take 1 / 4C 4D 4S")
    assert deal.after("discard 4D").state.turn == 1


def test_each_card_stays_to_the_credit_of_whoever_laid_it():
    deal = drawn("JK 5H 9H TH 2S", table=["6H 7H 8H", "QC QD JK"], jokers="two")
    view = on_turn(deal.after("meld TH 5H 9H on 1 / JK on 2"))
    assert [[credit.seat for credit in meld.credits] for meld in view.melds] == [
        [0, 1, 1, 1, 0, 0],
        [1, 1, 1, 0],
    ]
    assert view.laid_points == (39, 56)


def test_groups_go_from_left_to_right_and_a_move_is_whole_or_nothing():
    deal = drawn("7H 8H 9H TH JH 2S")
    assert len(deal.after("meld 7H 8H 9H / TH on 1 / JH on 1").state.melds[0].cards) == 5
    refused(deal, "meld 7H 8H 9H / JH on 1 / TH on 1", "no gaps")
    refused(deal, "meld 7H 8H 9H / 9H TH JH", "only once")
    assert deal.after_all(["meld 7H 8H 9H", "undo"]) == deal


def test_a_joker_is_never_swapped():
    refused(drawn("7H 2S", table=["6H JK=7H 8H"], jokers="two"), "meld 7H on 1", "never swapped")


@pytest.mark.parametrize(
    ("table", "group", "rules", "points"),
    [
        ("", "AH 2H 3H", {}, 6),
        ("", "AH 2H 3H", {"values": "fives"}, 15),
        ("", "AH 2H 3H", {"ace": "wrap"}, 20),
        ("", "AH JK=2H 3H", {}, 19),
        ("", "JK=AH 2H 3H", {}, 20),
        ("", "QH KH AH", {}, 35),
        ("", "AC AD AH", {}, 45),
        ("", "9H TH JH", {"values": "fives"}, 25),
        ("2H 3H 4H", "AH on 1", {}, 1),
        ("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH", "AH JK=KH on 1", {}, 30),
        ("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH", "AH on 1 / KH on 1", {}, 11),
    ],
)
def test_what_a_group_scores(table, group, rules, points):
    hand = " ".join((*parse_move(f"meld {group}").cards, "5S"))
    deal = drawn(hand, table=[table] if table else (), jokers="two", **rules)
    assert on_turn(deal.after(f"meld {group}")).laid_points[0] == points


def test_a_run_goes_round_only_if_the_table_says_so():
    refused(drawn("KH AH 2H 5S"), "meld KH AH 2H", "cannot go round")
    assert drawn("KH AH 2H 5S", ace="wrap").after("meld KH AH 2H").state.melds


def test_the_score_is_what_was_laid_less_what_is_held():
    deal = position("8H 9H", "7H", table=["2C 2D 2S"], known="AS JK 4D", others=3, jokers="two")
    assert deal.after("take 1 / 7H 8H 9H").state.outcome == ((24, 6 - 34), 0, "out")


def test_a_final_discard_binds_a_dig_and_a_meld():
    deal = position("8H 9H", "7H", final_discard=True)
    refused(deal, "take 1 / 7H 8H 9H", "keep a last card")
    refused(deal.after("take"), "meld 7H 8H 9H", "keep a last card")


def test_with_no_stock_a_player_digs_or_passes():
    deal = position("8H 9H 2S 3D", "7H", stock=0, known="4C", others=1)
    for move in ("draw", "take", "discard 2S"):
        refused(deal, move, "The stock is empty")
    assert deal.after("pass").state.outcome == ((-22, -4), None, "stock")
    dug = deal.after("take 1 / 7H 8H 9H")
    refused(dug, "pass", "already drawn")
    assert dug.after_all(["discard 2S", "pass"]).state.outcome.points == (21, -4)


def test_laying_a_card_restarts_the_sixty_turns():
    deal = position("2H 3H 4H 5H 6H")
    late = deal._replace(state=deal.state._replace(idle_turns=59)).after("take")
    assert late.after("discard 2H").state.outcome.ending == "blocked"
    assert late.after_all(["meld 4H 5H 6H", "discard 2H"]).state.idle_turns == 0


def test_the_figures_tell_going_out_from_scoring_best():
    deal = position("3H 4H", "2H", table=["KC KD KS"], known="2S", others=1)
    outcomes = [deal.after("take 1 / 2H 3H 4H").state.outcome] * 2
    assert [tally(outcomes, deal.setup.rules, seat) for seat in (0, 1)] == [
        {"points": 18, "best_deals": 0, "went_out": 2},
        {"points": 56, "best_deals": 2, "went_out": 0},
    ]
