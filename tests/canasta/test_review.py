"""The review of Canasta and Samba names plain mistakes, and its values agree with the hard bot."""

from dataclasses import replace

import pytest

from games.engine.decisions import decisions
from games.engine.review import GRADES
from games.family.canasta.bots import easy, medium
from games.family.canasta.bots.review import JUDGE
from games.family.canasta.game import CANASTA, SAMBA
from games.family.common.canastas.moves import discard
from tests.harness.moves import marks_from, on_turn, played_by
from tests.harness.positions.canasta import EARLY_IN_A_DEAL, TWO_CANASTAS, dealt, position

PILE = "4C 5C 6D 7D TD 4D 5D 6C 7C TC"
EIGHTS, KINGS = "8C 8D 8H", "KC KD KH"


def marks(hand, *moves, **table):
    deal = position(hand, **EARLY_IN_A_DEAL | {"drawn": True} | table)
    return marks_from(deal, *moves)


@pytest.mark.parametrize(
    ("hand", "table", "move", "said"),
    [
        (
            "KS KH 4S 5S",
            {"ours": EIGHTS, "pile": f"{PILE} KC", "drawn": False},
            "draw",
            "missed_take: K♣ could have been taken and melded, and would have brought 10 more",
        ),
        (
            "9S 3S KS",
            {"ours": EIGHTS, "theirs": "9C 9D 9H", "pile": PILE},
            "discard 9S",
            "fed_opponent: 9♠ matched a set on Seat 1’s side",
        ),
        (
            f"{KINGS} 4S 6S 9S",
            {"ours": EIGHTS, "game": SAMBA},  # In Canasta, the hard bot may do this as bait.
            "discard KD",
            "broke_meld: This broke the meld K♣ K♦ K♥, which was ready in the hand.",
        ),
        ("JK 4S 6S 9S", {"ours": EIGHTS}, "discard JK", "wild_thrown: Joker is wild"),
        (
            "KS 4S 6S 9S",
            {"ours": f"{KINGS} {KINGS}"},
            "discard 4S",
            "missed_meld: Melding K♠ would have brought a meld to seven cards",
        ),
        (
            "TD 4S 6S KS",
            {"ours": "5D 6D 7D 8D 9D", "game": SAMBA},
            "discard TD",
            "broke_meld: 10♦ was thrown away when it could have been melded.",
        ),
        (
            "5C 5D 5H 9S",
            {"ours": TWO_CANASTAS, "total": 4500},
            "discard 9S",
            "missed_out: Melding 5♣ 5♦ 5♥ would have gone out",
        ),
        (
            "TD 4S 6S KS",
            {"ours": "4D 5D 6D 7D 8D", "game": SAMBA},
            "discard TD",
            "samba_card_thrown: 10♦ was one of the cards that could make a samba of 4♦ 5♦ 6♦ 7♦ 8♦",
        ),
        (
            "9S KS AS 2C",
            {"ours": EIGHTS, "theirs": f"9C 9D 9H / {KINGS} / AC AD AH", "pile": PILE},
            "discard 9S",
            "missed_freeze: Throwing 2♣ would have frozen the pile",
        ),
        ("4S 6S 9S", {"ours": EIGHTS}, "ask", "poor_question: This hand had no way out"),
    ],
)
def test_the_review_names_a_mistake(hand, table, move, said):
    (mark,) = marks(hand, move, **table)
    assert f"{mark.kind}: {mark.reason}".startswith(said)


def test_the_mark_is_on_the_move_that_went_wrong():
    table = {"ours": f"{KINGS} {KINGS}", "theirs": "9C 9D 9H 9H 9C", "pile": PILE}
    (mark,) = marks("KS 9S 3S 4S 5S", "meld KS on 1", "discard 9S", **table)
    assert (mark.index, mark.kind) == (1, "fed_opponent")


def test_staying_in_is_judged_by_the_partners_answer():
    def kinds(answer):
        found = marks("5C 5D 5H 9S", "ask", answer, "discard 9S", ours=TWO_CANASTAS, total=4500)
        return {mark.kind: str(mark.reason) for mark in found if mark.seat == 0}

    assert "missed_out" not in kinds("no")
    assert "cost 100" in kinds("yes")["missed_out"]


def rivals(view, line):
    """Other ways to play a decision: the other levels', and each other discard."""
    for level in (easy, medium):
        yield replace(JUDGE, choose=level.choose).line(view)
    if line[-1].kind == "discard":
        yield from ((*line[:-1], discard(card)) for card in set(JUDGE.end(view, line).kept))


@pytest.mark.slow
@pytest.mark.parametrize("game", [CANASTA, SAMBA], ids=repr)
def test_the_values_seldom_rate_another_choice_a_mistake_above_the_hard_bots(game):
    """They can, since the bot finds its melds a step at a time, before it looks at discards."""
    gaps = []
    for seed in range(3):
        deal = dealt(game, seed)
        while deal.state.outcome is None:
            _, deal = played_by(deal, "hard")
        for decision in decisions(deal):
            view = on_turn(decision.before)
            assert JUDGE.line(view) == decision.moves
            has_choice = view.turn.phase != "draw" or JUDGE.has_a_pick(view)
            if has_choice:
                value, lines = JUDGE.values(view), (decision.moves, *rivals(view, decision.moves))
                worths = [value(JUDGE.meant(view, line)) for line in lines]
                gaps.append((max(worths) - worths[0]) / JUDGE.stake(view))
    assert sum(gap >= GRADES["mistake"] for gap in gaps) < 0.02 * len(gaps)
