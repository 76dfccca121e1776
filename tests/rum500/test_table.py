"""What the table offers and says in 500 Rum."""

from random import Random

import pytest

from games.engine.moves import refusal
from games.engine.offers import Selection
from games.family.rum500.game import RUM500
from games.family.rum500.moves import dig
from games.family.rum500.pointing import as_offered, hint_for
from games.family.rum500.ways import ways_to_dig
from games.presenters.regions import TableRenderer
from tests.harness.moves import board_of, on_turn
from tests.harness.positions.rum500 import position
from tests.harness.samples import finished, positions
from tests.harness.spread_tables import long_pile, six_with_many_melds, with_pile

DISPLAY = RUM500.display


def touching(deal, depth, cards=""):
    return DISPLAY.offers(on_turn(deal), Selection(tuple(cards.split()), depth=depth))


def takes(answer):
    offer = answer.at("meld")
    answers = offer.question.answers if offer and offer.question else filter(None, [offer])
    return [each.moves[0] for each in answers]


@pytest.mark.parametrize(
    ("deal", "depth", "moves"),
    [
        (position("8H KD", "2S 7H KC 9H 4D"), 4, ["take 4 / 7H 8H 9H"]),
        (position("5H 6H 8H 9H KD", "7H 4D"), 2, ["take 2 / 5H 6H 7H 8H 9H"]),
        (position("8H 9H JK", "7H 4D", jokers="two"), 2, ["take 2 / 7H 8H 9H"]),
        (position("6S KD", "7S 4D", table=["3S 4S 5S"]), 2, ["take 2 / 6S 7S on 1"]),
        (position("8H 9H 7C 7D", "7H 4D"), 2, ["take 2 / 7H 8H 9H", "take 2 / 7C 7D 7H"]),
        # The fourth seven is wanted for a run, and a take cannot be undone.
        (position("7C 7D 7S 8S 9S", "7H 4D"), 2, ["take 2 / 7C 7D 7H 7S", "take 2 / 7C 7D 7H"]),
        (position("8H 9H", "4D 7H"), 1, ["take"]),
        (position("8H 9H KD", "4D 7H", top_card="meld"), 1, ["take 1 / 7H 8H 9H"]),
        (position("8H 9H KD", "4D 7H", stock=0), 1, ["take 1 / 7H 8H 9H"]),
    ],
)
def test_a_touch_offers_the_ways_that_differ(deal, depth, moves):
    offered = takes(touching(deal, depth))
    assert offered[0] == moves[0] and set(moves) <= set(offered)
    assert len(offered) == len(moves) or "JK" in " ".join(offered)


def test_a_touch_says_what_comes_and_what_it_is_laid_with():
    deal = position("8H 6S KD", "7S 7H KC 9H 4D", table=["3S 4S 5S"])
    run, added = touching(deal, 4), touching(deal, 5)
    assert (str(run.advice), run.partners) == ("Take 4 cards, and meld 7♥ 8♥ 9♥.", ("8H", "9H"))
    assert str(run.at("meld").label) == "Take 4" and not run.at("discard")
    assert (added.partners, added.targets) == (("6S",), ("meld-1",))
    assert touching(deal, 0).reachable == (4, 5)


def test_selected_cards_choose_among_the_ways():
    deal = position("5H 6H 8H 9H 7C 7D KD", "7H 4D")
    assert takes(touching(deal, 2, "7C")) == ["take 2 / 7C 7D 7H"]
    assert takes(touching(deal, 2, "6H 8H")) == ["take 2 / 6H 7H 8H"]
    assert takes(touching(deal, 2, "KD")) == takes(touching(deal, 2))


@pytest.mark.parametrize(
    ("deal", "depth", "reason"),
    [
        (position("8H KD", "9H 7H 4D"), 2, "You would have to lay 7♥ at once, and cannot."),
        (position("8H KD", "4D", top_card="meld"), 1, "You would have to lay 4♦ at once"),
        (position("8H", "7H 9H", final_discard=True), 2, "you must keep a last card"),
        (position("8H", "7H 9H"), 3, "The pile has only 2 cards."),
    ],
)
def test_a_touch_with_no_way_gives_the_reason(deal, depth, reason):
    answer, said = (
        touching(deal, depth),
        DISPLAY.why_not(deal.view(0), Selection(depth=depth), "meld"),
    )
    assert not takes(answer) and answer.advice == said and reason in str(said)


def test_every_legal_dig_has_an_offer_and_every_offer_is_legal():
    chance, digs = Random(0), 0
    drawing = [deal for deal in positions(RUM500) if deal.state.phase == "draw"]
    for deal in chance.sample(drawing, 30):
        view = on_turn(deal)
        for depth in range(1, len(view.pile) + 1):
            ways, offered = ways_to_dig(view.my_turn, depth), takes(touching(deal, depth))
            assert bool(offered) == bool(ways or (depth == 1 and not refusal(deal.after, "take")))
            assert not any(refusal(deal.after, move) for move in offered)
            for lay in chance.sample(ways, min(2, len(ways))):
                hint = hint_for(view, as_offered(view, dig(depth, lay)), None)
                assert hint.move in takes(touching(deal, hint.depth, " ".join(hint.cards)))
                digs += 1
    assert digs > 30


def test_pass_is_offered_only_with_an_empty_stock_and_asks_if_a_dig_is_left():
    stuck, able = (position(hand, "7H 4D", stock=0) for hand in ("KD", "8H 9H"))
    assert not touching(position("KD", "7H"), 0).at("pass")
    assert not touching(stuck, 0).at("pass").caution and touching(able, 0).at("pass").caution
    assert not touching(stuck, 0).at("stock")
    assert [button.hidden for seat in (0, 1) for button in board_of(stuck, seat).buttons[2:]] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("hand", "card", "warning"),
    [
        ("6S KD", "6S", "6♠ fits a meld, where it would score for you."),
        ("6S 7S KD", "7S", "You could add 6♠ 7♠ to a meld, and score them."),
        ("7C 7D 7H KD", "7D", "7♦ is part of a meld in your hand: 7♣ 7♦ 7♥."),
        ("7C 7D 7H KD", "KD", "None"),
    ],
)
def test_it_asks_before_a_discard_that_could_score(hand, card, warning):
    deal = position(hand, "4D", table=["3S 4S 5S"], draws="TC").after("draw")
    caution = touching(deal, 0, card).at("throw").caution
    assert str(caution and caution.warning) == warning


def test_the_board_credits_each_card_and_counts_what_each_seat_has_laid():
    deal = position("AS 2S 6S KD", "4D", draws="TC", table=["3S 4S 5S"]).after_all(
        ["draw", "meld AS 2S 6S on 1"]
    )
    board = board_of(deal, None)
    assert board.melds[0].credits == (0, 0, 1, 1, 1, 0) and board.laid_points == (9, 12)
    assert board.piles[1].spread == ("4D",)


def test_a_results_items_add_up_to_the_points():
    for deal in finished(RUM500):
        accounts = DISPLAY.result(deal.state, None).detail
        assert tuple(a.laid_points - a.held_points for a in accounts) == deal.state.outcome.points


def test_a_deep_dig_is_counted_and_a_short_one_named():
    deal = position("8H 9H KD", "7H 2S 4C 6D 8S TC QD 4D")
    (event, _), said = deal.after("take 8 / 7H 8H 9H").state.log, DISPLAY.describe_event
    assert str(said(event, 0, ())) == "You took 8 cards, from 4♦ down to 7♥"
    event, _ = position("8H 9H KD", "7H 4D").after("take 2 / 7H 8H 9H").state.log
    assert str(said(event, 1, ())) == "Seat 0 took 7♥ 4♦ from the discards"


def pushed(game, *moves):
    """Makes the moves, and returns the most bytes that any of them sent to a seat."""

    def regions():
        table = game.table
        return [TableRenderer(table).play(player) for player in table.players]

    sizes, before = [], regions()
    for move in moves:
        game.move(move)
        for old, new in zip(before, before := regions(), strict=True):
            sizes.append(sum(len(html.encode()) for name, html in new.items() if old[name] != html))
    return max(sizes)


@pytest.mark.django_db
@pytest.mark.parametrize("table", [long_pile, six_with_many_melds])
def test_a_long_pile_and_many_melds_are_not_sent_again_with_each_move(table):
    assert pushed(table(), "draw", "discard 2C", "draw") < 10_000


@pytest.mark.django_db
def test_a_depth_that_the_pile_lacks_is_explained():
    game = with_pile("8H 9H", "2S 7H KC")
    asking = {"spot": "meld"}
    answers = [
        game.client(0).get(f"{game.path}offers/", asking | {"depth": depth})
        for depth in ("2", "9" * 18, "-1")
    ]
    assert answers[0].json()["partners"] == ["8H", "9H"]
    assert answers[1].json()["refusal"] == "The pile has only 3 cards."
    assert answers[2].status_code == 400 and "whole number" in answers[2].text
