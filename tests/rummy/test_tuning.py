import json

import numpy as np
import pytest

from games.family.rummy.bots.features import NAMES
from games.family.rummy.bots.hard import WEIGHTS
from tuning import rummy, rummy_strength
from tuning.__main__ import main
from tuning.fitting import Fitter


@pytest.mark.slow
def test_the_same_seed_writes_the_same_weights(tmp_path):
    def written(seed):
        main([*f"rummy --rounds 2 --deals 2 --seed {seed} --out".split(), str(tmp_path)])
        return [(tmp_path / f"{table}.json").read_text("utf-8") for table in rummy.SEATS]

    assert written(1) == written(1) != written(2)


@pytest.mark.parametrize("table", rummy.SEATS)
def test_the_weights_are_for_the_signs_that_the_bot_reads(table):
    assert json.loads((WEIGHTS / f"{table}.json").read_text("utf-8"))["features"] == list(NAMES)


def test_the_bot_gets_the_curve_that_was_fitted():
    features = np.random.default_rng(0).uniform(0, 10, (2000, 2)).astype(np.float32)
    worths = 10 * abs(features[:, 0] - 5) - 3 * features[:, 1]
    fitter = Fitter(2, seed=0)
    fitter.scale_to(features)
    for _ in range(60):
        fitter.fit(features, worths, rate=0.01)
    heir = Fitter(2, seed=1)
    heir.scale_to(features * 3)
    heir.start_from(fitter.network())
    for evaluator in (fitter.evaluator(), fitter.network().worths, heir.evaluator()):
        assert evaluator([(1, 2), (5, 5), (8, 9)]) == pytest.approx([34, -15, 3], abs=3)


def test_the_hard_bot_can_be_measured_against_the_holder(capsys):
    rummy_strength.main(["--matches", "1"])
    assert capsys.readouterr().out.startswith("Hard wins ")
