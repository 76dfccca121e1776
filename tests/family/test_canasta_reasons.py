"""In Canasta, Samba and Hand and Foot, every fact in a reason holds when the moves are played."""

from collections import Counter
from random import Random

import pytest

from benchmarks.reviewing.blunders import PLANTERS
from games.engine.assessment import Shortfall
from games.engine.decisions import decisions
from games.family import GAMES
from games.family.canasta import plans as canasta_plans
from games.family.common.canastas.cards import (
    NATURALS,
    RANK,
    RANK_NAMES,
    RED_THREES,
    WILDS,
    value_of,
)
from games.family.hand_and_foot import plans as foot_plans
from tests.harness.moves import on_turn
from tests.harness.samples import finished


def way_out(deal):
    plans = foot_plans if hasattr(deal.state, "feet") else canasta_plans
    return plans.way_out(on_turn(deal))


def facts(deal, played, better, told):
    """For each phrase that a reason may use, a test of it against all the cards."""
    seat, state = deal.state.turn, deal.state
    mine, best = deal.after_all(played), deal.after_all(better)
    view, hand = deal.view(seat), Counter(state.hands[seat])
    rival, card = (seat + 1) % len(state.hands), told.get("card", ("",))[0]
    cards, thrown = Counter(told.get("cards", ())), played[-1].removeprefix("discard ")

    def melds(after):
        return after.view(seat).melds_of(seat)

    def laid(after):
        if after.state.phase == "answer":
            return Counter(way_out(deal).cards)
        now, before = ([c for m in melds(each) for c in m.cards] for each in (after, deal))
        return Counter(now) - Counter(before)

    def goes_out(after):
        if after.state.outcome or after.state.phase == "answer":
            return after.state.outcome.winner == seat if after.state.outcome else way_out(deal)
        return after.state.turn == seat and (len(after.state.hands[seat]) == 1 or way_out(after))

    def taken(after):
        size = len(state.pile) - len(after.state.pile)
        return [c for c in state.pile[-size:-1] if c not in view.terms.never_held]

    def of_rank(cards, like):
        return sum(RANK[each] == RANK[like] for each in cards)

    def sevens(after):
        return sum(len(meld.cards) >= 7 for meld in melds(after))

    def in_foot(after):
        return not after.state.feet[seat]

    def spoilt():
        return any(
            (old.name, len(old.cards), old.wilds) == (told["rank"], told["size"], 0) and new.wilds
            for old, new in zip(melds(deal), melds(mine), strict=False)
        )

    def could_make_a_samba(run):
        sambas = ({rank + card[1] for rank in NATURALS[low : low + 7]} for low in range(5))
        is_laid = run in [meld.cards for meld in melds(mine)]
        return is_laid and card not in run and any({card, *run} <= samba for samba in sambas)

    def was_seen_to_take():
        pile, held = [], []
        for event in state.log:
            if event.kind == "take":
                held += pile[-event.size : -1] if event.seat == rival else []
                del pile[-event.size :]
            elif event.kind in ("turnup", "discard"):
                pile += event.cards
        return min(of_rank(held, card), of_rank(state.hands[rival], card))

    sides = view.terms.sides
    opponents = [held for held, side in zip(state.hands, sides, strict=True) if side != sides[seat]]
    took = card == view.top and played[0].startswith("take")
    left = card == view.top and not played[0].startswith("take")
    return {
        "had no way out": lambda: played == ["ask"] and not way_out(deal),
        "A no looked": lambda: better == ["no"] and told["count"] == hand.total(),
        "A yes looked": lambda: better == ["yes"] and told["count"] == sum(map(len, opponents)),
        "given a way out": lambda: card == view.top and goes_out(best),
        "and would have brought": lambda: left and told["count"] == len(taken(best)),
        "melded at once": lambda: left and laid(best)[card] and not taken(best),
        "on taking": lambda: took and set(cards) <= WILDS and cards and cards <= laid(mine),
        "to the hand": lambda: took and told["count"] == len(taken(mine)),
        "no other card": lambda: took and not taken(mine),
        "three from the pile": lambda: told["count"] == of_rank(taken(mine), "3S"),
        "would have gone out": lambda: goes_out(best) and cards == laid(best),
        "after a yes": lambda: mine.state.log[len(state.log) :][-1].kind == "stay",
        "than going out": lambda: goes_out(mine),
        "still held": lambda: told["count"] == len(state.hands[view.terms.partner(seat)]),
        "left in the stock": lambda: told["count"] == len(state.stock),
        "is wild": lambda: card == thrown and card in WILDS,
        "to seven cards": lambda: cards == laid(best) and sevens(best) > sevens(deal),
        "broke the meld": lambda: (
            thrown in told["meld"]
            and Counter(told["meld"]) <= hand
            and of_rank(told["meld"], thrown) == of_rank(mine.state.hands[seat], thrown) + 1 == 3
        ),
        "could have been melded.": lambda: card == thrown and laid(best)[card],
        "picked up a pair": lambda: was_seen_to_take() >= 2,
        "matched a set": lambda: RANK[card] in {meld.rank for meld in view.melds_of(rival)},
        "might have let": lambda: card not in WILDS and RANK[card] != "3",
        "looked safer": lambda: card == thrown and told["player"].seat == rival,
        "%(better_card)s": lambda: better[-1] == f"discard {told['better_card'][0]}",
        "reached the minimum": lambda: (
            cards == laid(best) and value_of(cards.elements()) >= told["minimum"] == view.minimum
        ),
        "on the table": lambda: (
            cards
            and cards == laid(best) - laid(mine)
            and str(told["points"]) == f"{value_of(cards.elements())} points"
        ),
        "no need to lay": lambda: cards and cards == laid(mine) - laid(best),
        "that had none": spoilt,
        "can wait": lambda: cards and set(cards) <= WILDS and cards <= laid(mine),
        "in a way that promised": lambda: laid(mine) or laid(best),
        "split a pair": lambda: (
            RANK_NAMES[RANK[thrown]] == told["rank"]
            and of_rank(mine.state.hands[seat], thrown) == 1
        ),
        "to spare than": lambda: card == thrown,
        "make a samba of": lambda: card == thrown and could_make_a_samba(told["meld"]),
        "frozen the pile": lambda: (
            better[-1] == f"discard {card}" and best.view(seat).freezer and not view.freezer
        ),
        "reached the foot": lambda: cards == laid(best) and in_foot(best) and not in_foot(mine),
        "still to play": lambda: (
            cards == laid(best) and in_foot(best) and best.state.turn == seat != mine.state.turn
        ),
        "never be melded": lambda: (
            card in RED_THREES
            and card in mine.state.hands[seat]
            and told["points"] == view.terms.cost_of(card)
        ),
    }


def check_reasons(game, made):
    """Returns the phrases that were met."""
    met = set()
    for decision in made:
        found = game.bots.reviewer.assess(on_turn(decision.before), decision.moves)
        if isinstance(found, Shortfall):
            moves, better = list(map(str, decision.moves)), [step.move for step in found.better]
            deal, told = decision.before.after_all(moves[: found.at]), dict(found.reason.values)
            tests = facts(deal, moves[found.at :], better, told)
            claims = {phrase for phrase in tests if phrase in found.reason.message}
            assert claims and all(tests[phrase]() for phrase in claims), (str(found.reason), moves)
            assert better[0] != moves[found.at]
            met |= claims
    return met


@pytest.mark.slow
@pytest.mark.parametrize("key", ["canasta", "samba", "hand_and_foot"])
def test_every_fact_in_a_reason_is_true(key):
    game = GAMES[key]
    made = [decision for deal in finished(game) for decision in decisions(deal)]
    made = Random(0).sample(made, min(len(made), 600))
    planted = [plant(game, decision) for decision in made[:100] for plant in PLANTERS.values()]
    assert len(check_reasons(game, [*made, *filter(None, planted)])) >= 16
