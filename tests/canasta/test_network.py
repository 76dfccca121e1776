"""The hard bot's arrays agree with the rules, and its weights can be learnt again."""

import subprocess
import sys

import numpy as np
import pytest

from games.family.canasta.bots import hard
from games.family.canasta.bots.choices import KEPT, meld_steps
from games.family.canasta.bots.positions import Stage, counted
from games.family.canasta.bots.reading import position_of
from games.family.canasta.bots.turn_search import meld_for
from games.family.canasta.game import CANASTA, SAMBA
from games.family.canasta.moves import parse_move
from tests.harness.moves import on_turn
from tests.harness.positions.canasta import CANASTA_OF_QUEENS, bot_positions, position
from tuning.__main__ import main
from tuning.canasta.play import Play
from tuning.canasta.tables import Tables


@pytest.mark.slow
def test_each_step_that_is_weighed_is_legal_and_leads_where_the_rules_say():
    steps = 0
    for deal in bot_positions()[::23]:
        view = on_turn(deal)
        if view.turn.phase != "discard" or view.minimum:
            continue
        start = position_of(view, Stage.MELDED)
        _, tried = meld_steps(start, start.hand_size - KEPT, may_stop=False)
        for step in (tried.take([at]) for at in range(tried.count)):
            after = deal.after_move(meld_for(view, [start, step]))
            real = position_of(on_turn(after), Stage.MELDED)
            for name in ("hand", "unseen", "size", "wilds", "lead", "short"):
                assert np.array_equal(getattr(step, name), getattr(real, name)), name
            steps += 1
    assert steps > 100


@pytest.mark.parametrize(("game", "players"), [(CANASTA, 3), (SAMBA, 4)], ids=repr)
@pytest.mark.slow
def test_deals_played_side_by_side_keep_every_card(game, players):
    chance, variant = np.random.default_rng(0), game.rulebook.rules_from({}).variant
    tables = Tables(variant, players, 5000, 20, chance)
    pack, seen = counted(variant.pack, tables.suits)[..., None], []

    def ahead(features):
        on_table = pack - tables.stock - tables.pile - tables.hands.sum(axis=0)
        assert min(on_table.min(), tables.hands.min(), (tables.hands - tables.known).min()) >= 0
        if not variant.sequences:
            is_in_sets = on_table.sum(axis=(0, 1)) == tables.size.sum(axis=(0, 1))
            assert is_in_sets[tables.hands.any(axis=(1, 2)).all(axis=0)].all()
        seen.append(on_table.sum())
        return 0 * features[0]

    play = Play(tables, ahead, chance, with_eager=0.5)
    play.lessons()
    assert max(seen) > 100
    assert np.allclose(play.margins.sum(axis=0), 0, atol=0.01) and play.margins.any()


@pytest.mark.slow
def test_the_same_seed_gives_the_same_weights(tmp_path):
    def learnt(seed):
        main(["canasta", "--rounds", "1", "--deals", "1", "--seed", seed, "--out", str(tmp_path)])
        return (tmp_path / "canasta.json").read_text("utf-8")

    assert learnt("1") == learnt("1") != learnt("2")


def test_going_out_concealed_is_worth_its_bonus():
    def worth(owner):
        deal = position(f"{CANASTA_OF_QUEENS} 5D", ours="9C 9D 9H", drawn=True)
        ours, theirs = deal.state.sides
        ours = ours._replace(melds=(ours.melds[0]._replace(owner=owner),))
        view = deal._replace(state=deal.state._replace(sides=(ours, theirs))).view(0)
        return hard.worth_of(
            view, [parse_move(f"meld {CANASTA_OF_QUEENS}"), parse_move("discard 5D")]
        )

    assert worth(owner=2) - worth(owner=0) == pytest.approx(100, abs=15)


@pytest.mark.slow
def test_the_games_load_without_numpy():
    check = "import sys, games.family; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
