"""Hints and the review say only what is so."""

import pytest

from games.family.common.canastas.cards import RANK, RED_THREES, value_of
from games.family.hand_and_foot.bots import hard
from games.family.hand_and_foot.bots.hints import hint
from games.family.hand_and_foot.bots.review import review
from games.family.hand_and_foot.melds import books_in
from games.family.hand_and_foot.moves import parse_move
from games.family.hand_and_foot.plans import takes, way_out
from tests.harness.moves import played_by
from tests.harness.positions.hand_and_foot import (
    FOUR_BOOKS,
    bot_positions,
    dealt,
    position,
)

KINGS = "KC KD KH"
READY = {"ours": FOUR_BOOKS, "in_foot": (0, 2), "drawn": True}
GOOD_PILE = "QS QS JS 9S 9S 2C KC"


def by_hints(deal):
    seat = deal.state.turn
    while deal.state.turn == seat and deal.state.outcome is None:
        deal = deal.after(hint(deal.view(seat), 0).move)
    return deal


def facts(deal, advice):
    """For each phrase that a hint may use, a test of it against all the cards."""
    seat, after, told = deal.state.turn, deal.after(advice.move), dict(advice.reason.values)
    before, now, hand = deal.view(seat), after.view(seat), deal.state.hands[seat]
    rival = after.view(after.state.turn)
    rank = RANK[advice.cards[0]] if advice.cards else None
    changed = [meld for meld in now.melds_of(seat) if meld not in before.melds_of(seat)]
    made = books_in(now.melds_of(seat)).less(books_in(before.melds_of(seat)))
    return {
        "%(first)s %(rest)s": lambda: way_out(before) and after.state.outcome is None,
        "You could take the pile": lambda: takes(before),
        "no way to take": lambda: not takes(before),
        "never taken": lambda: deal.setup.rules.pile == "never",
        "melded at once": lambda: changed and not now.new,
        "and gain": lambda: len(now.new) == told["count"] or after.state.outcome,
        "and go out": lambda: by_hints(deal).state.outcome.winner == seat,
        "go out in this turn": lambda: by_hints(deal).state.outcome.winner == seat,
        "pick up your foot": lambda: now.is_in_foot(seat) and not before.is_in_foot(seat),
        "reach your foot": lambda: by_hints(deal).view(seat).is_in_foot(seat),
        "to open": lambda: value_of(sum((m.cards for m in changed), ())) == told["points"],
        "a clean book": lambda: made.clean,
        "a dirty book": lambda: made.dirty,
        "a wild book": lambda: made.wild,
        "count for you": lambda: changed[0].is_book,
        "of the seven": lambda: len(changed[0].cards) == told["size"] < 7,
        "ask first": lambda: by_hints(after.after("yes")).state.outcome.winner == seat,
        "your hand would cost": lambda: before.terms.cost_of(*hand) == told["points"],
        "your hand costs": lambda: before.terms.cost_of(*hand) == told["points"],
        "until you are in your foot": lambda: deal.state.feet[seat],
        "left in your hand": lambda: advice.cards[0] in RED_THREES,
        "never melded": lambda: rank == "3",
        "with it on top": lambda: not takes(rival),
        "fits a set": lambda: rank in {meld.rank for meld in rival.ours if not meld.is_book},
        "cannot hold the pair": lambda: sum(RANK[card] == rank for card in rival.hand) < 2,
        "no other": lambda: all(RANK[card] != rank for card in now.hand),
        "easiest to spare": lambda: advice.move.startswith("discard"),
    }


@pytest.mark.slow
def test_a_hint_is_a_step_of_the_hard_bots_move_and_its_reason_is_true():
    met = set()
    for deal in bot_positions():
        view = deal.view(deal.state.turn)
        advice, plan = hint(view, 0), hard.choose(view, 0)
        move = parse_move(advice.move)
        assert move.kind == plan.kind and {*map(RANK.get, move.cards)} <= {
            *map(RANK.get, plan.cards)
        }
        claims = {k: test for k, test in facts(deal, advice).items() if k in advice.reason.message}
        assert claims and all(test() for test in claims.values()), str(advice.reason)
        met |= claims.keys()
    assert len(met) >= 20


def test_a_hint_sets_the_groups_of_a_first_meld_aside():
    advice = hint(position("KS KH QS QH QD 4C 5S", pile=GOOD_PILE).view(0), 0)
    assert (advice.aside, advice.spot) == ((("KH", "KS"), ("QD", "QH", "QS")), "take")


def test_a_hint_says_when_it_passes_up_a_way_out():
    melded = position(f"{KINGS} QS 4S", **READY).after("meld QS on 1")
    assert "too late in this turn to ask" in str(hint(melded.view(0), 0).reason)
    behind = position(f"{KINGS} 4S", **READY, number=4, totals=(0, 3500) * 2)
    assert "playing on looks better" in str(hint(behind.view(0), 0).reason)


def moments(deal, *moves):
    found = review(deal.state, [parse_move(text) for text in moves])
    for moment in found:
        deal.after_all(moves[: moment.index]).after_all(step.move for step in moment.better)
    return [f"{moment.title}: {moment.reason}" for moment in found]


@pytest.mark.parametrize(
    ("hand", "table", "move", "said"),
    [
        (
            "KS KH 4S 5S",
            {"ours": f"{KINGS} / QC QC QD / 9C 9C 9D", "pile": GOOD_PILE, "drawn": False},
            "draw",
            "A pile that could have been taken: K♥ K♠ would have taken 7 cards from the pile.",
        ),
        (
            "KS KH 4S 5S",
            {"ours": KINGS, "pile": "3H 3D 3H 3C KC", "drawn": False},
            "take KS KH on 1",
            "A pile not worth taking: It held 4 threes, which can only be discarded",
        ),
        (
            "2S 4S 5S 6S 7S",
            {"ours": f"{KINGS} {KINGS}"},
            "meld 2S on 1",
            "A clean set made dirty: Your kings were 6 of the seven cards for a clean book",
        ),
        (
            f"{KINGS} 4S",
            READY | {"others": "4H 5H"},
            "discard 4S",
            "A missed way out: Melding K♣ K♦ K♥ would have gone out",
        ),
        ("KS 4S", {"ours": KINGS}, "discard 4S", "A foot left lying: Melding K♠ would have"),
        (
            "KS 4S 5S 6S",
            {"ours": f"{KINGS} {KINGS}"},
            "discard KS",
            "A book not made: Melding K♠ would have made 1 clean book.",
        ),
        (
            "AS AS AH AD 4S 5S 6S",
            {},
            "discard 4S",
            "A first meld put off: Melding A♦ A♥ A♠ A♠ would have reached the minimum of 50.",
        ),
        (
            "3H 4S 5S",
            {"ours": KINGS, "stock": "8C " * 9},
            "discard 4S",
            "A red three kept: 3♥ can never be melded, and costs 500 if it is left.",
        ),
        ("JK 4S 5S 6S", {}, "discard JK", "A wild card thrown away: Joker could have helped"),
    ],
)
def test_the_review_names_a_mistake(hand, table, move, said):
    (moment,) = moments(position(hand, **{"drawn": True} | table), move)
    assert moment.startswith(said)


def test_the_review_does_not_blame_a_player_whose_partner_said_no():
    deal = position(f"{KINGS} 4S", **READY)
    assert not any("way out" in said for said in moments(deal, "ask", "no", "discard 4S"))
    assert "cost 100" in moments(deal, "ask", "yes", "discard 4S")[0]


def test_the_review_blames_a_pile_given_away_only_for_a_pair_that_was_seen():
    table = {
        "ours": KINGS,
        "theirs": "9C 9D 9H 9S / 6C 6C 6D",
        "others": "6H 6H 4H 5H",
        "players": 2,
    }
    deal = position(
        "6S 9S 7S 4S", pile="9C 9D", stock="8C 8D 5C 3C QC JC " * 9, drawn=True, **table
    )
    opening = ["discard 6S", "take 6H 6H on 3", "discard 4H", "draw"]
    assert any("given away" in m for m in moments(deal, *opening, "discard 9S", "take 9C 9D on 2"))
    assert not any("given away" in m for m in moments(deal, *opening[:2]))


def test_the_review_finds_no_fault_with_the_hard_bot():
    deal = dealt(5, 3)
    while deal.state.outcome is None:
        _, deal = played_by(deal, "hard")
    assert review(deal.opening().state, deal.moves) == []
