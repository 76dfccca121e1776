"""Worked records with jokers, two packs, bigger hands and openings."""

import pytest

from tests.harness.cases import Cases

CASES = Cases("rummy")
CAUSES = {
    "below-the-opening": "must count 40 together, and these count 27",
    "does-not-fit": "joker’s place there: Q♦ Q♠",
    "meld-first": "Open first",
    "not-a-meld": "A run needs one suit",
    "rediscard": "You just took that card",
}


@pytest.mark.parametrize("name", CASES.names)
def test_a_case_gets_its_verdict(name):
    CASES.check(name, CAUSES)
