import pytest

from games.engine.cards import PACK
from games.engine.moves import IllegalMove
from games.engine.scoring import places
from games.engine.shuffle import Shuffle
from games.family.rummy.game import RUMMY
from games.family.rummy.scoring import deal_points
from tests.harness.decks import WINNING_HAND, WINNING_TURN, deal_of, dealt, pass_turns


def play(deal, *moves):
    return deal.after_all(moves)


def test_the_published_shuffle():
    assert Shuffle("abc", "xyz").deck(PACK)[:5] == ("8D", "JS", "6S", "AC", "TH")


@pytest.mark.parametrize(("players", "size"), [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_cards_go_out_singly_from_the_dealers_left(players, size):
    deck = Shuffle().deck(PACK)
    deal = dealt(deck, players=players, dealer=0)
    assert [len(hand) for hand in deal.state.hands] == [size] * players
    assert (deal.state.turn, deal.state.hands[1][:2]) == (1, (deck[0], deck[players]))
    assert deal.state.pile == (deck[players * size],)


def test_a_run_grows_at_both_ends_in_one_turn():
    deal = play(deal_of("5H 6H 7H 8H 9H 4H"), "draw", "meld 7H 5H 6H")
    deal = play(deal, "layoff 8H 1", "layoff 9H 1", "layoff 4H 1")
    assert deal.state.melds[0].cards == ("4H", "5H", "6H", "7H", "8H", "9H")


@pytest.mark.parametrize(("number", "grown"), [(1, "7C 7D 7H 7S"), (2, "4H 5H 6H 7H")])
def test_a_card_that_fits_two_melds_goes_where_the_player_says(number, grown):
    deal = play(deal_of("7C 7D 7S 4H 5H 6H 7H 8H"), "draw", "meld 7C 7D 7S", "meld 4H 5H 6H")
    assert play(deal, f"layoff 7H {number}").state.melds[number - 1].cards == tuple(grown.split())


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [
        ({}, ["discard AH"], "Draw from the stock"),
        ({}, ["draw", "take"], "already drawn"),
        ({}, ["take", "discard KC"], "You just took that card"),
        ({}, ["draw", "discard KC"], "You do not hold K♣"),
        ({}, ["draw", "layoff AH 1"], "no such meld"),
        ({}, ["draw", "meld AH 2H 3H", "layoff 7C 1"], "A run needs one suit"),
        ({}, ["draw", "meld 7C 7D 7S", "layoff AH 1"], "only its own rank"),
        ({}, ["draw", "undo"], "taken back"),
        ({}, ["draw", "meld AH 2H 3H", "discard KD", "undo"], "taken back"),
        ({}, [*WINNING_TURN, "undo"], "over"),
        (
            {"meld_first": True},
            ["draw", "meld AH 2H 3H", "discard KD", "draw", "layoff 4H 1"],
            "a meld of your own",
        ),
    ],
)
def test_a_refusal_says_why(rules, moves, reason):
    deal = play(deal_of(WINNING_HAND, "4H", discard="KC", stock="KD", **rules), *moves[:-1])
    with pytest.raises(IllegalMove, match=reason):
        play(deal, moves[-1])


def test_rediscard_lets_a_card_go_straight_back():
    assert play(deal_of(discard="KC", rediscard=True), "take", "discard KC").state.pile == ("KC",)


def test_undo_leaves_no_trace():
    deal = play(deal_of(WINNING_HAND, stock="KD"), "draw")
    undone = play(deal, "meld 9S TS JS", "layoff QS 1", "undo", "undo")
    assert undone == deal
    deal = play(pass_turns(play(undone, "discard KD"), 1), *WINNING_TURN[:-1])
    assert play(deal, f"discard {deal.state.hands[0][0]}").state.outcome.ending == "rummy"


@pytest.mark.parametrize(
    ("rules", "points"),
    [({}, 110), ({"rummy_doubles": False}, 55), ({"ace": "wrap"}, 138)],
)
def test_what_a_rummy_costs(rules, points):
    deal = deal_of(WINNING_HAND, "AC 2C 3D 4C 5D 6C 7H 8C 9D KH", stock="KD", **rules)
    assert play(deal, *WINNING_TURN).state.outcome == ((0, points), 0, "rummy")


def test_the_pile_turns_over_unshuffled():
    deal = pass_turns(deal_of(discard="KC", stock="2S 5D"), 31)
    assert (deal.state.pile, deal.state.stock[:2], len(deal.state.stock)) == (
        ("KC",),
        ("2S", "5D"),
        31,
    )


def test_sixty_idle_turns_block_a_deal():
    deal = pass_turns(deal_of(players=6), 59)
    assert deal.state.outcome is None and deal.state.stock_ends >= 2
    assert pass_turns(deal, 1).state.outcome.winner is None


def test_tied_lowest_hands_split_a_blocked_deal():
    rules = RUMMY.rulebook.rules_from({"scoring": "winner"})
    assert deal_points([5, 5, 12, 9], rules, went_out=None, doubled=False) == (5, 5, 0, 0)


def test_equal_totals_share_a_place_and_a_leaver_is_last():
    assert places([10, 10, 30, 0], lowest_wins=True, leavers=[3]) == (1, 1, 3, 4)
    assert places([10, 10, 30], lowest_wins=False) == (2, 2, 1)
