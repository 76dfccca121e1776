import pytest

from games.engine.moves import IllegalMove
from games.family.gin.moves import parse_move
from tests.harness.moves import board_of, game_of, sent
from tests.harness.positions.gin import GIN_HAND, JUNK, SEVEN, drawn, idle, opening

MELDS = "6H 7H 8H 9H / QC QD QS"
# Deadwood of 3 once 10♥ and J♥ are laid off.
LOW = "TH JH 4D 5D 6D KH KC KS AS 2H"


def refused(deal, text):
    with pytest.raises(IllegalMove) as raised:
        sent(deal, text)
    return str(raised.value)


@pytest.mark.parametrize(
    ("before", "text", "cause"),
    [
        ("", "draw", "Nobody may draw yet"),
        ("pass", "draw", "Nobody may draw yet"),
        ("", "discard AC", "First take the card"),
        ("pass,pass", "take", "you must draw"),
        ("pass,pass", "pass", "you must draw"),
        ("pass,pass", "knock AC", "Draw a card first"),
        ("take,discard AC", "pass", "Only the first card can be passed"),
        ("take,discard AC", "discard KH", "Draw a card, or take the discard, first"),
        ("take", "draw", "already have your card"),
        ("take", "discard 5S", "just took 5♠, so you cannot discard it"),
        ("take", "knock 5S", "just took 5♠, so you cannot knock with it"),
        ("take", "discard KH", "You do not hold K♥"),
        ("take", "undo", "No move can be taken back"),
        ("take", "knock", "does not play big gin"),
        ("take", "knock AC", "deadwood of 11, and a knock needs 10 or less"),
        ("take", "knock 4S / 6H 7H 8H / QC QD QS", "deadwood of 17"),
        ("take", "knock 4S / 6H 7H 9H", "6♥ 7♥ 9♥ is not a meld. A run needs ranks in a row"),
        ("take", "knock 4S / 6H 7H 8H / 7H 8H 9H", "7♥ can be used only once"),
        ("take", f"knock 9H / {MELDS}", "9♥ can be used only once"),
        ("take", "knock 4S / 5H 6H 7H", "You do not hold 5♥"),
        ("take", "knock 4S 6H 7H 8H", "Put a / before each meld"),
        ("take", "knock 4S / / QC QD QS", "must be followed by a meld"),
        ("take", "knock 1S", "'1S' is not a card"),
        ("take", "meld QC QD QS", "That is not a move"),
        ("take", "discard AC / QC QD QS", "That is not a move"),
        ("take", "/", "That is not a move"),
    ],
)
def test_a_refusal_names_its_cause(before, text, cause):
    assert cause in refused(opening(SEVEN).after_all(filter(None, before.split(","))), text)


def test_notation_is_forgiving():
    assert str(parse_move(" KNOCK k♠/9h 10H 8h /2c 2d 2s")) == "knock KS / 9H TH 8H / 2C 2D 2S"
    assert str(parse_move("knock/AC 2C 3C")) == "knock / AC 2C 3C"


def test_a_live_table_completes_a_bare_knock_and_a_record_does_not():
    deal = drawn(SEVEN)
    assert deal.in_full("knock kd") == f"knock KD / {MELDS}"
    with pytest.raises(IllegalMove, match="must name its melds"):
        deal.after("knock KD")
    big = drawn(GIN_HAND, stock="QH", big_gin=True)
    assert big.in_full("knock") == "knock / 2C 3C 4C / 6H 7H 8H 9H / QC QD QH QS"
    assert "needs all eleven" in refused(drawn(GIN_HAND, big_gin=True), "knock")


def test_the_knocker_may_show_any_arrangement_within_the_limit():
    deal = drawn("AD 2D 3D 4D QC QD QS 6C 6D 6H")
    assert sent(deal, "knock KD").state.outcome == ((73 + 25, 0), 0, "gin")
    modest = deal.after("knock KD / 2D 3D 4D / QC QD QS / 6C 6D 6H")
    assert modest.state.outcome == ((73 - 1, 0), 0, "knock")


@pytest.mark.parametrize(
    ("mine", "theirs", "rules", "points"),
    [
        (SEVEN, JUNK, {}, (66, 0)),
        (SEVEN, JUNK, {"spades_double": True}, (132, 0)),
        (SEVEN, JUNK, {"spades_double": True, "up": "5D"}, (66, 0)),
        (SEVEN, LOW, {}, (0, 29)),
        (SEVEN, LOW, {"bonuses": "classic", "spades_double": True}, (0, 28)),
        (GIN_HAND, LOW, {}, (48, 0)),
        (GIN_HAND, LOW, {"bonuses": "classic"}, (43, 0)),
    ],
)
def test_points(mine, theirs, rules, points):
    assert sent(drawn(mine, theirs, **rules), "knock KD").state.outcome.points == points


def test_the_limit_follows_the_house_rule():
    assert sent(drawn(SEVEN, knock="oklahoma", up="7S"), "knock KD").state.outcome.winner == 0
    assert "needs 6 or less" in refused(drawn(SEVEN, knock="oklahoma", up="6S"), "knock KD")
    one = "6H 7H 8H QC QD QS 2C 3C 4C AH"
    for rules in ({"knock": "oklahoma", "up": "AD"}, {"knock": "gin_only"}):
        assert "only gin can end" in refused(drawn(one, **rules), "knock KD")
        assert sent(drawn(GIN_HAND, **rules), "knock KD").state.outcome.ending == "gin"


def test_a_discard_that_leaves_two_in_the_stock_voids_the_deal():
    deal = idle(drawn(SEVEN), 28)
    assert len(deal.state.stock) == 2
    assert deal.after(f"discard {deal.state.picked}").state.outcome == ((0, 0), None, "void")
    assert sent(deal, f"knock {deal.state.picked}").state.outcome.ending == "knock"


def test_the_hundredth_discard_voids_the_deal():
    deal = opening(SEVEN)
    for count in range(100):
        assert deal.state.outcome is None
        if count == 98:
            assert list(map(str, board_of(deal, None).notices)) == [
                "The deal is void after 2 more discards."
            ]
        deal = deal.after("take")
        deal = deal.after(f"discard {deal.view(deal.state.turn).throwable[0]}")
    assert deal.state.outcome.ending == "void"
    assert "a hundred discards" in str(game_of(deal).display.result(deal.state, 0).explanation[0])
