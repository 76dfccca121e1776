"""Hints say only what is so."""

import pytest

from games.family.common.canastas.cards import RANK, RED_THREES, value_of
from games.family.hand_and_foot.bots import hard
from games.family.hand_and_foot.bots.hints import hint
from games.family.hand_and_foot.melds import books_in
from games.family.hand_and_foot.moves import parse_move
from games.family.hand_and_foot.plans import takes, way_out
from tests.harness.positions.hand_and_foot import (
    FOUR_BOOKS,
    bot_positions,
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
