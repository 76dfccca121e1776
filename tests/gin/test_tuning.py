from random import Random

import pytest

from tuning import gin
from tuning.__main__ import main
from tuning.search import Tunable, gains, search


def test_the_search_climbs_through_luck():
    def trial(weights, luck):
        return Random(luck).gauss(0, 100) - (weights["a"] - 3) ** 2 - (weights["b"] + 1) ** 2

    tunable = Tunable({"a": 0, "b": 0}, {"a": 1, "b": 1}, trial)
    *_, found = search(tunable, rounds=300, rate=0.02, seed=0)
    assert found == pytest.approx({"a": 3, "b": -1}, abs=0.01)
    assert list(gains(tunable, found, trials=2, seed=0)) == pytest.approx([10, 10], abs=0.01)


@pytest.mark.slow
def test_the_same_seed_gives_the_same_weights(capsys):
    def printed(seed):
        main(["gin", "--rounds", "8", "--checks", "2", "--rate", "0.01", "--seed", seed])
        return capsys.readouterr().out

    assert printed("1") == printed("1") != printed("2")
    assert gin.TUNABLE.steps.keys() == gin.TUNABLE.weights.keys()
