"""The games whose networks are learnt together."""

import json

import pytest

from tuning.__main__ import JOINT_LEARNERS, main

every_learner = pytest.mark.parametrize("key", JOINT_LEARNERS)


@every_learner
def test_the_stored_weights_are_for_the_features_of_today(key):
    learner = JOINT_LEARNERS[key]
    for name, features in learner.features.items():
        stored = json.loads((learner.folder / f"{name}.json").read_text("utf-8"))
        assert stored["features"] == list(features)
        assert {len(unit) for unit in stored["units"]} == {2 + len(features)}


@every_learner
@pytest.mark.slow
def test_the_same_seed_gives_the_same_weights(key, tmp_path):
    def written(seed, folder):
        main([key, "--rounds", "2", "--deals", "8", "--seed", seed, "--out", str(folder)])
        return {path.name: path.read_text("utf-8") for path in folder.iterdir()}

    first = written("1", tmp_path / "first")
    assert first.keys() == {f"{name}.json" for name in JOINT_LEARNERS[key].features}
    assert first == written("1", tmp_path / "again") != written("2", tmp_path / "other")
