"""Worked records with jokers, two packs, bigger hands and openings."""

import json
from pathlib import Path

import pytest

from games.engine.record_reader import read_record
from games.engine.verdict import Fault, verify
from games.family import GAMES

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
CAUSES = {
    "rummy-refused-below-the-opening.json": "must count 40 together, and these count 27",
    "rummy-refused-does-not-fit.json": "joker’s place there: Q♦ Q♠",
    "rummy-refused-meld-first.json": "Open first",
    "rummy-refused-not-a-meld.json": "A run needs one suit",
    "rummy-refused-rediscard.json": "You just took that card",
}


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.glob("rummy-*.json")))
def test_a_case_gets_its_verdict(name):
    try:
        verdict = verify(read_record((CASES / name).read_bytes(), GAMES)).to_json()
    except Fault as fault:
        verdict = fault.to_json()
        assert CAUSES[name] in verdict.pop("reason")
    assert verdict == EXPECTED[name]
