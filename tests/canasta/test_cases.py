import pytest

from tests.harness.cases import Cases

CASES = Cases("canasta")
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


@pytest.mark.parametrize("name", CASES.names)
def test_a_case_gets_its_verdict(name):
    CASES.check(name, CAUSES)
