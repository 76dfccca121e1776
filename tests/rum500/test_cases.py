import pytest

from tests.harness.cases import Cases

CASES = Cases("rum500")
CAUSES = {
    "deeper-than-the-pile": "pile has only 1 card",
    "deepest-card-not-laid": "deepest card that you take, 5♦",
    "does-not-fit": "one suit",
    "final-discard": "keep a last card",
    "not-a-meld": "In a set a joker is not named",
    "rediscard": "just took that card",
    "top-card-must-be-melded": "even the top card",
}


@pytest.mark.parametrize("name", CASES.names)
def test_a_case_gets_its_verdict(name):
    CASES.check(name, CAUSES)
