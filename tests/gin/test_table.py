"""The board, offers, results and statistics."""

from games.engine.offers import Selection
from games.engine.options import Length
from games.engine.state import MatchScore, Outcome
from games.family.gin.game import GIN
from tests.harness.moves import board_of, sent
from tests.harness.positions.gin import GIN_HAND, SEVEN, drawn, idle, opening, played

RULES = GIN.rulebook.rules_from({})


def offers(deal, *cards):
    return GIN.display.offers(deal.view(0), Selection(cards))


def test_the_hand_is_grouped_and_the_gauge_previews_the_discard():
    deal = drawn(SEVEN)
    board = board_of(deal, 0)
    assert [(str(group.label), " ".join(group.cards)) for group in board.hand] == [
        ("Run", "6H 7H 8H 9H"),
        ("Set", "QC QD QS"),
        ("Deadwood", "AC 2D 4S KD"),
    ]
    assert (board.gauge.value, board.gauge.limit) == (17, 10)
    assert offers(deal, "KD").gauge.value == 7
    assert str(offers(deal, "KD").advice) == "Knock with K♦, or discard it."
    assert offers(deal, "QC").gauge.value == 37 and not offers(deal, "QC").at("knock")
    assert board_of(deal, None).hand == () and board_of(deal, None).gauge is None


def test_knock_is_set_apart_and_pass_is_only_for_the_first_card():
    def buttons(deal):
        return [
            (button.spot, button.apart) for button in board_of(deal, 0).buttons if not button.hidden
        ]

    assert buttons(opening(SEVEN)) == [("knock", True), ("pass", False), ("throw", False)]
    assert buttons(drawn(SEVEN)) == [("knock", True), ("throw", False)]
    assert [offer.moves for offer in offers(opening(SEVEN)).offers] == [("take",), ("pass",)]


def test_the_table_asks_before_gin_is_thrown_away():
    assert not any(offer.caution for offer in offers(drawn(SEVEN), "KD").offers)
    deal = drawn(GIN_HAND, stock="AD")
    assert offers(deal, "AD").at("knock").caution is None
    for card, spot in (("AD", "throw"), ("QC", "throw"), ("6H", "knock")):
        warning, better = offers(deal, card).at(spot).caution
        assert str(warning) == "You have gin if you knock with A♦."
        assert deal.after_all(better.moves).state.outcome.ending == "gin"


def test_the_table_asks_before_big_gin_is_given_up_for_gin():
    deal = drawn(GIN_HAND, stock="QH", big_gin=True)
    better = offers(deal, "QH").at("knock").caution.better
    assert better == offers(deal).at("knock")
    assert deal.after_all(better.moves).state.outcome == ((73 + 31, 0), 0, "big_gin")
    assert offers(drawn(GIN_HAND, stock="QH"), "QH").at("knock").caution is None


def test_a_notice_counts_down_to_a_void_deal():
    def notices(turns):
        return [str(words) for words in board_of(idle(drawn(SEVEN), turns), None).notices]

    assert notices(24) == []
    assert notices(26) == ["2 draws are left. After them, a discard makes the deal void."]
    assert notices(28) == ["Two cards are left in the stock: a discard now makes the deal void."]


def test_the_result_shows_lay_offs_and_the_sum():
    deal = drawn(SEVEN, "5H TH JH 4D 5D 6D KH KC KS AS", spades_double=True)
    result = GIN.display.result(sent(deal, "knock KD").state, 1)
    assert (str(result.headline), result.medal) == ("You *undercut* Seat 0!", "+62")
    assert "Seat 0 knocked with 7. Your lay-offs left you with 1." in " ".join(
        map(str, result.explanation)
    )
    knocker, defender = result.detail.hands
    assert knocker.melds[0][1:] == (("6H", "7H", "8H", "9H"), ("5H",), ("TH", "JH"))
    assert (result.badge[0], str(result.badge[1])) == (knocker.seat, "Knocked")
    assert (knocker.values, knocker.points) == ((1, 2, 4), 7)
    assert (defender.laid_off, defender.deadwood) == (("5H", "TH", "JH"), ("AS",))
    assert [f"{sign} {value} {label}" for sign, value, label in result.detail.terms] == [
        " 7 Seat 0’s deadwood",
        "− 1 your deadwood",
        "+ 25 undercut bonus",
        "× 2 all doubled for spades",
        "= 62 points to you",
    ]


def test_every_sum_adds_up_and_every_card_is_shown():
    deals = played(60, ("hard", "medium"))
    assert {deal.state.outcome.ending for deal in deals} >= {"knock", "gin", "undercut"}
    for deal in deals:
        hands, terms = GIN.display.result(deal.state, None).detail
        total = 0
        for sign, value, _ in terms[:-1]:
            total = {"−": total - value, "×": total * value}.get(sign, total + value)
        assert total == sum(deal.state.outcome.points) == (terms[-1].value if terms else 0)
        for hand, held in zip(hands, deal.state.hands, strict=True):
            shown = sum((meld.cards for meld in hand.melds), hand.laid_off + hand.deadwood)
            assert sorted(shown) == sorted(held)


def standing_after(length, *outcomes):
    standing = MatchScore.opening(length, 2)
    for outcome in outcomes:
        standing = standing.after(outcome)
    return standing


MINE = (Outcome((60, 0), 0, "gin"), Outcome((0, 0), None, "void"), Outcome((45, 0), 0, "knock"))
THEIRS = Outcome((0, 30), 1, "undercut")


def test_the_traditional_settlement():
    def settled(length, *outcomes):
        return GIN.display.settlement(standing_after(length, *outcomes), RULES)

    assert settled(Length(target=100), THEIRS, *MINE).points == (255, 55)
    assert settled(Length(target=100), *MINE).points == (510, 0)
    assert settled(Length(deals=3), *MINE) is None
    assert settled(Length(target=100), THEIRS) is None


def test_statistics():
    counts = [GIN.about.tally((THEIRS, *MINE), RULES, seat) for seat in range(2)]
    assert {key: (counts[0][key], counts[1][key]) for key in counts[0]} == {
        "deals_won": (2, 1),
        "points": (105, 30),
        "gins": (1, 0),
        "undercuts": (0, 1),
        "knocks_won": (1, 0),
        "knocks": (2, 0),
    }
