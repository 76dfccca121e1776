import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from games.engine.bots import LEVELS
from games.family.rummy.bots.hints import hint
from tests.harness.moves import on_turn
from tests.harness.positions.rummy import choose_move, mixed_positions


def decisions(view):
    return [*(choose_move(level, view, seed=3) for level in LEVELS), hint(view, seed=3)]


def with_old_pile_reordered(view, rng):
    """The view if the cards of the last turned-over pile had been thrown in another order."""
    log = list(view.log)
    turnovers = [n for n, event in enumerate(log) if event.kind == "turnover"]
    since = turnovers[-2] if len(turnovers) > 1 else 0
    # A card that was taken keeps its place, or the log would be one that cannot happen.
    taken = {event.cards for event in log if event.kind == "take"}
    indexes = [
        n
        for n in range(since, turnovers[-1])
        if log[n].kind == "discard" and log[n].cards not in taken | {log[turnovers[-1]].cards}
    ]
    for index, source in zip(indexes, rng.sample(indexes, len(indexes)), strict=True):
        log[index] = log[index]._replace(cards=view.log[source].cards)
    return view._replace(log=tuple(log))


@pytest.mark.slow
def test_the_order_of_a_turned_over_pile_changes_no_move_or_hint():
    rng = Random(2)
    turned = [
        d
        for d in mixed_positions(range(40))
        if d.state.stock_ends and d.state.rules.stock == "turn"
    ]
    changed = 0
    for deal in rng.sample(turned, 150):
        view = on_turn(deal)
        twin = with_old_pile_reordered(view, rng)
        changed += twin != view
        assert decisions(twin) == decisions(view)
    assert changed > 100


@pytest.mark.slow
def test_moves_do_not_depend_on_how_a_process_hashes_text():
    script = (
        "from games.family.rummy.bots.hints import hint\n"
        "from tests.harness.positions.rummy import *\n"
        "for seed in range(3):\n"
        "    deals = played(seed, ('medium', 'hard'))\n"
        "    print(ascii([deals[-1].moves, [hint(on_turn(deal), 0) for deal in deals[:-1]]]))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )
        for hash_seed in "12"
    )
    assert b"discard" in first
    assert first == second
