import json
from pathlib import Path

import pytest

from games.engine.record_reader import read_record
from games.engine.verdict import Fault, verify
from games.family import GAMES

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
CAUSES = {
    "gin-refused-knock-with-the-card-taken.json": "cannot knock with it",
    "gin-refused-no-big-gin.json": "does not play big gin",
    "gin-refused-over-the-limit.json": "does not play big gin",
    "gin-refused-rediscard.json": "cannot discard it",
}


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.glob("gin-*.json")))
def test_a_case_gets_its_verdict(name):
    try:
        verdict = verify(read_record((CASES / name).read_bytes(), GAMES)).to_json()
    except Fault as fault:
        verdict = fault.to_json()
        assert CAUSES[name] in verdict.pop("reason")
    assert verdict == EXPECTED[name]
