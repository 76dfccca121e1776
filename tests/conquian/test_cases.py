import json
from pathlib import Path

import pytest

from games.engine.verdict import Fault, verify
from tests.harness.records import read_record

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
CAUSES = {"conquian-refused-forced.json": "You must use", "conquian-refused-not-melds.json": "meld"}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case_gets_its_verdict(name):
    try:
        verdict = verify(read_record((CASES / name).read_bytes())).to_json()
    except Fault as fault:
        verdict = fault.to_json()
        assert CAUSES[name] in verdict.pop("reason")
    assert verdict == EXPECTED[name]
