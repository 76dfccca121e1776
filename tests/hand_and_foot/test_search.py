from random import Random

import pytest

from tuning.search import Tunable, gains, search


def test_the_search_climbs_through_luck():
    def trial(weights, luck):
        return Random(luck).gauss(0, 100) - (weights["a"] - 3) ** 2 - (weights["b"] + 1) ** 2

    tunable = Tunable({"a": 0, "b": 0}, {"a": 1, "b": 1}, trial)
    *_, found = search(tunable, rounds=300, rate=0.02, seed=0)
    assert found == pytest.approx({"a": 3, "b": -1}, abs=0.01)
    assert list(gains(tunable, found, trials=2, seed=0)) == pytest.approx([10, 10], abs=0.01)
