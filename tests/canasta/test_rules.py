"""What the cases leave out."""

from hashlib import sha256

import pytest

from games.engine.card_names import spoken
from games.engine.cards import by_rank, by_suit, label, read_card
from games.engine.moves import LONGEST_MOVE, IllegalMove
from games.engine.scoring import places
from games.engine.shuffle import Shuffle
from games.family.canasta.game import CANASTA, SAMBA
from games.family.canasta.moves import parse_move
from tests.harness.moves import board_of
from tests.harness.positions.canasta import CANASTA_OF_QUEENS, TWO_CANASTAS, position


def test_a_joker_is_a_card_and_never_a_jack():
    assert (read_card("jk"), label("JK"), str(spoken("JK"))) == ("JK", "Joker", "joker")
    assert by_rank(["JK", "KS", "JC"]) == by_suit(["JK", "KS", "JC"]) == ("JC", "KS", "JK")
    with pytest.raises(IllegalMove, match="two natural jacks"):
        position("JK JC 4D 4H", ours="9C 9D 9H", pile="2C JH").after("take JK JC")


def test_copies_are_hashed_with_their_number():
    names = ["7H", "7H#2", "7H#3", "JK", "JK#2", "AS"]
    names.sort(key=lambda name: sha256(f"s:c:0:{name}".encode()).hexdigest())
    deck = Shuffle("s", "c").deck(["JK", "7H", "AS", "7H", "JK", "7H"])
    assert deck == tuple(name[:2] for name in names)


def test_partners_share_a_place_and_a_leaver_is_last_alone():
    sides = CANASTA.rulebook.sides(4)
    assert places([-20, 5, -20, 5], lowest_wins=False, sides=sides) == (2, 1, 2, 1)
    assert places([-20, 5, -20, 5], lowest_wins=False, sides=sides, leavers=[3]) == (2, 1, 2, 3)
    assert places([1, 3, 2] * 2, lowest_wins=False, sides=SAMBA.rulebook.sides(6)) == (3, 1, 2) * 2


def test_notation_is_forgiving_and_a_whole_pack_fits_in_a_move():
    assert str(parse_move(" MELD 10h 10♠ jk/9c  ON 3")) == "meld TH TS JK / 9C on 3"
    longest = "take " + " / ".join(
        f"{card} on 52" for card in SAMBA.rulebook.pack(SAMBA.rulebook.rules_from({}), 4)
    )
    assert str(parse_move(longest)) == longest and len(longest) <= LONGEST_MOVE


@pytest.mark.parametrize(
    "text", ["meld", "meld on 1", "meld KS /", "take on", "take on ²", "meld KS on 1 on 2", "ask 1"]
)
def test_bad_notation_is_refused(text):
    with pytest.raises(IllegalMove):
        parse_move(text)


@pytest.mark.parametrize(
    ("game", "total", "minimum"),
    [
        (CANASTA, -5, 15),
        (CANASTA, 1495, 50),
        (CANASTA, 1500, 90),
        (CANASTA, 7000, 120),
        (SAMBA, 6995, 120),
        (SAMBA, 7000, 150),
    ],
)
def test_the_minimum_goes_by_the_total(game, total, minimum):
    assert board_of(position("4C 4D", game=game, total=total), 0).gauge.limit == minimum


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        (CANASTA, "meld 9S on 3", "your own side"),
        (CANASTA, "meld 9S 9S on 2", "only once"),
        (CANASTA, "meld JK 2C on 1", "at most 3"),
        (SAMBA, "meld JK on 1", "at most 2"),
        (CANASTA, "meld 9S JK 2C", "two natural"),
        (CANASTA, "meld 9S TS JS", "one rank"),
        (SAMBA, "meld 3S 4S 5S", "within four up to ace"),
        (SAMBA, "meld 4S 5S 6S 7S 8S 9S TS JS", "at most seven"),
        (CANASTA, "meld 3S 3C 2C", "no wild"),
    ],
)
def test_a_bad_meld_is_refused(game, move, why):
    hand, ours = "JK 2C 3C 3S 4S 5S 6S 7S 8S 9S TS JS", "KC KD 2D 2H / 9C 9D 9H"
    with pytest.raises(IllegalMove, match=why):
        position(hand, ours=ours, theirs="9C 9D 9H", drawn=True, game=game).after(move)


def test_a_group_may_add_to_a_meld_begun_in_the_same_move():
    deal = position("AC AD AH AS 4C 4D", theirs="9C 9D 9H", drawn=True)
    assert len(board_of(deal.after("meld AC AD AH / AS on 2"), 0).melds[1].cards) == 4


def test_a_take_needs_the_minimum_even_to_go_out_and_a_meld_does_not():
    fours = "4C 4C 4D 4D 4H 4H"
    assert position(f"{fours} 4S", drawn=True).after(f"meld {fours} 4S").state.outcome.winner == 0
    with pytest.raises(IllegalMove, match="needs 50"):
        position(fours, pile="4S").after(f"take {fours}")


def test_asking_hands_over_the_turn_once_and_no_binds():
    deal = position("QS 5D", ours=CANASTA_OF_QUEENS, drawn=True).after("ask")
    assert (deal.state.turn, deal.state.phase) == (2, "answer")
    with pytest.raises(IllegalMove, match="yes or no"):
        deal.after("discard 4H")
    deal = deal.after("no")
    assert (deal.state.turn, deal.state.phase) == (0, "discard")
    for move, why in (("ask", "already asked"), ("meld QS on 1", "said no")):
        with pytest.raises(IllegalMove, match=why):
            deal.after(move)
    assert deal.after("discard 5D").state.turn == 1


def test_undoing_a_meld_allows_asking_again():
    deal = position("QS 5D 5H", ours=CANASTA_OF_QUEENS, drawn=True).after("meld QS on 1")
    with pytest.raises(IllegalMove, match="before you meld"):
        deal.after("ask")
    assert deal.after_all(["undo", "ask"]).state.turn == 2


def test_adding_to_an_earlier_meld_is_not_concealed():
    deal = position(f"{CANASTA_OF_QUEENS} 9S", ours="9C 9D 9H", drawn=True)
    deal = deal.after_all(["ask", "yes", f"meld {CANASTA_OF_QUEENS}"])
    assert deal.after("discard 9S").state.outcome.ending == "concealed"
    assert deal.after("meld 9S on 1").state.outcome.ending == "out"


def test_a_samba_canasta_takes_the_pile_only_with_a_pair():
    deal = position("QS QH 4D 5D", ours=TWO_CANASTAS, pile="4C QS", game=SAMBA)
    with pytest.raises(IllegalMove, match="two natural queens"):
        deal.after("take on 1")
    assert deal.after("take QS QH on 1").state.pile == ()
