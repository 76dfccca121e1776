"""Hints say only what is so."""

import pytest

from games.family.canasta.game import CANASTA
from games.family.canasta.melds import canastas_in
from games.family.canasta.moves import parse_move
from games.family.canasta.plans import take_to_go_out, takes, way_out
from games.family.common.canastas.cards import RANK, WILDS, value_of
from tests.harness.moves import game_of, played_by
from tests.harness.positions.canasta import EARLY_IN_A_DEAL, bot_positions, position

PILE = "4C 5C 6D 7D TD"


def facts(deal, hint):
    """For each phrase that a hint may use, a test of it against all the cards."""
    seat, after, told = deal.state.turn, deal.after(hint.move), dict(hint.reason.values)
    before, now, hand = deal.view(seat), after.view(seat), deal.state.hands[seat]
    rival = after.view(after.state.turn)
    rank = RANK[hint.cards[0]] if hint.cards else None
    changed = [meld for meld in now.melds_of(seat) if meld not in before.melds_of(seat)]

    def goes_out(deal):
        return played_by(deal, "medium")[1].state.outcome.winner == seat

    def needs_a_pair():
        return all(sum(RANK[c] == rank for c in take.cards) >= 2 for take in takes(rival))

    return {
        "You could take the top card": lambda: takes(before),
        "no way to take": lambda: not takes(before),
        "the deal ends": lambda: after.state.outcome,
        "Take it: the stock is empty": lambda: not deal.state.stock,
        "lengthens your sequence": lambda: not changed[0].rank,
        "melded at once": lambda: now.pile_size == 0 and changed,
        "and gain": lambda: len(now.new) == told["count"] or after.state.outcome,
        "and go out": lambda: len(now.hand) <= 1,
        "go out in this turn": lambda: goes_out(after),
        "go out this turn": lambda: not now.hand or len(now.hand) == 1 or way_out(now),
        "to open": lambda: (
            sum(value_of(m.cards) for m in changed) == told["points"] >= told["minimum"]
        ),
        "makes a canasta": lambda: canastas_in(now.ours) > canastas_in(before.ours),
        "makes a samba": lambda: changed[0].finish == "samba",
        "count for you": lambda: changed,
        "of the seven": lambda: len(changed[0].cards) == told["size"] < 7,
        "ask first": lambda: goes_out(after.after("yes")) and len(rival.hand) == told["count"],
        "your hand": lambda: value_of(hand) == told["points"],
        "it freezes": lambda: not before.freezer and rival.freezer in WILDS,
        "with it on top": lambda: not takes(rival),
        "fits a set": lambda: rank in {meld.rank for meld in rival.ours},
        "cannot hold the pair": lambda: sum(RANK[card] == rank for card in rival.hand) < 2,
        "would need a natural pair": lambda: rival.is_frozen and needs_a_pair(),
        "no other": lambda: all(RANK[card] != rank for card in now.hand),
        "easiest to spare": lambda: parse_move(hint.move).kind == "discard",
    }


def could_go_out(deal):
    view = deal.view(deal.state.turn)
    return take_to_go_out(view, deal.state.pile) if view.turn.phase == "draw" else way_out(view)


@pytest.mark.slow
def test_a_hints_reason_is_true():
    met = set()
    for deal in bot_positions()[::5]:
        hint = game_of(deal).bots.hint(deal.view(deal.state.turn), 0)
        if rest := dict(hint.reason.values).get("rest"):
            assert could_go_out(deal), str(hint.reason)
            hint = hint._replace(reason=rest)
        claims = {k: test for k, test in facts(deal, hint).items() if k in hint.reason.message}
        assert claims and all(test() for test in claims.values()), str(hint.reason)
        met |= claims.keys()
    assert len(met) >= 20


def test_a_hint_sets_the_groups_of_a_first_meld_aside():
    deal = position("KS KH QS QH QD 4C 5S", pile=f"{PILE} {PILE} KC", **EARLY_IN_A_DEAL)
    hint = CANASTA.bots.hint(deal.view(0), 0)
    assert (hint.aside, hint.spot) == ((("KH", "KS"), ("QD", "QH", "QS")), "take")
