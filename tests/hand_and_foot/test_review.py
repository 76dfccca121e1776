"""The review of Hand and Foot names plain mistakes, and finds none in the hard bot's play."""

import pytest

from tests.harness.moves import marks_from, marks_of, played_by
from tests.harness.positions.hand_and_foot import FOUR_BOOKS, dealt, position

KINGS = "KC KD KH"
READY = {"ours": FOUR_BOOKS, "in_foot": (0, 2)}
GOOD_PILE = "QS QS JS 9S 9S 2C KC"


def marks(hand, *moves, **table):
    return marks_from(position(hand, **{"drawn": True} | table), *moves)


@pytest.mark.parametrize(
    ("hand", "table", "moves", "said"),
    [
        (
            "KS KH 4S 5S",
            {"ours": f"{KINGS} / QC QC QD / 9C 9C 9D", "pile": GOOD_PILE, "drawn": False},
            "draw",
            "missed_take: K♣ could have been taken and melded, and would have brought 6 more",
        ),
        (
            "KS KH 4S 5S",
            {"ours": KINGS, "pile": "3H 3D 3H 3C KC", "drawn": False},
            "take KS KH on 1",
            "poor_take: This took 4 threes from the pile",
        ),
        (
            "2S 4S 5S 6S 7S",
            {"ours": f"{KINGS} {KINGS}"},
            "meld 2S on 1, discard 4S",
            "wild_wasted: This put a wild on 6 kings that had none.",
        ),
        (
            f"{KINGS} 4S",
            READY | {"others": "4H 5H"},
            "discard 4S",
            "missed_out: Melding K♣ K♦ K♥ would have gone out",
        ),
        ("KS 4S", {"ours": KINGS}, "discard 4S", "missed_foot: Melding K♠ would have reached"),
        (
            "KS 4S 5S 6S",
            {"ours": f"{KINGS} {KINGS}"},
            "discard KS",
            "missed_meld: Melding K♠ would have brought a meld to seven cards",
        ),
        (
            "AS AS AH AD 4S 5S 6S",
            {},
            "discard 4S",
            "missed_meld: Melding A♦ A♥ A♠ A♠ would have reached the minimum of 50.",
        ),
        (
            "3H 4S 5S",
            {"ours": KINGS, "stock": "8C " * 9},
            "discard 4S",
            "three_kept: 3♥ can never be melded, and costs 500 if it is left.",
        ),
        ("JK 4S 5S 6S", {}, "discard JK", "wild_thrown: Joker is wild"),
    ],
)
def test_the_review_names_a_mistake(hand, table, moves, said):
    (mark,) = marks(hand, *moves.split(", "), **table)
    assert f"{mark.kind}: {mark.reason}".startswith(said)


def test_staying_in_is_judged_by_the_partners_answer():
    def kinds(answer):
        found = marks(f"{KINGS} 4S", "ask", answer, "discard 4S", **READY)
        return {mark.kind: str(mark.reason) for mark in found if mark.seat == 0}

    assert "missed_out" not in kinds("no")
    assert "cost 100" in kinds("yes")["missed_out"]


def test_the_review_finds_no_fault_with_the_hard_bot():
    deal = dealt(5, 3)
    while deal.state.outcome is None:
        _, deal = played_by(deal, "hard")
    assert not marks_of(deal)
