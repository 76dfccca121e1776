import json

import pytest

from games.family.rum500.bots import hard
from games.family.rum500.bots.features import NAMES
from tests.harness.moves import on_turn
from tests.harness.positions.rum500 import shuffled
from tuning.__main__ import main


@pytest.mark.parametrize("table", ["two", "more"])
def test_the_weights_are_for_the_present_features(table):
    written = json.loads((hard.WEIGHTS / f"{table}.json").read_text("utf-8"))
    assert written["features"] == list(NAMES)
    assert len(hard.chooser(on_turn(shuffled())).choices()[0].features) == len(NAMES)


@pytest.mark.slow
def test_the_same_seed_gives_the_same_weights(tmp_path):
    def learnt(seed, *only):
        out = tmp_path / str(len(list(tmp_path.iterdir())))
        main(["rum500", "--rounds", "2", "--deals", "2", "--seed", seed, "--out", str(out), *only])
        return {path.name: path.read_text("utf-8") for path in out.iterdir()}

    both = learnt("1")
    assert both == learnt("1") and set(both) == {"two.json", "more.json"}
    assert learnt("1", "--only", "two") == {"two.json": both["two.json"]}
    assert learnt("2", "--only", "two") != {"two.json": both["two.json"]}
