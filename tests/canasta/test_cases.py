import json
from pathlib import Path

import pytest

from games.engine.record_reader import read_record
from games.engine.verdict import Fault, verify
from games.family import GAMES

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
CAUSES = {
    "below-the-minimum": "needs 50 points",
    "black-threes-too-soon": "only as you go out",
    "cannot-ask": "no partner",
    "does-not-fit": "does not go on|takes no wild",
    "frozen": "is frozen",
    "must-take": "must take it",
    "no-natural-pair": "two natural",
    "not-a-meld": "at least three cards",
    "not-our-meld": "no meld 1",
    "one-card-and-a-pile-of-one": "a pile of one card",
    "out-without-the-canastas": "short of going out",
    "second-set-of-a-rank": "already has a set",
    "top-not-natural": "on top",
}


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.glob("*a-*.json")))
def test_a_case_gets_its_verdict(name):
    record, expected = read_record((CASES / name).read_bytes(), GAMES), EXPECTED[name]
    if expected["valid"]:
        assert verify(record).to_json() == expected
        return
    with pytest.raises(Fault, match=CAUSES[Path(name).stem.partition("refused-")[2]]) as refused:
        verify(record)
    assert (refused.value.deal, refused.value.move) == (expected["deal"], expected["move"])
