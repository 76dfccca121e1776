import pytest

from tests.harness.cases import Cases

CASES = Cases("hand_and_foot")
CAUSES = {
    "below-the-minimum": "needs 50 points",
    "cannot-ask": "no partner",
    "closed-book": "book is closed",
    "does-not-fit": "does not go on",
    "final-discard": "go out with a discard",
    "no-natural-pair": "two natural nines",
    "no-take-at-this-table": "never taken",
    "not-a-meld": "at least three cards",
    "not-our-meld": "no meld 1",
    "out-without-the-books": "need 2 clean books and 1 dirty book",
    "partner-not-in-the-foot": "until your partner is in their foot",
    "second-open-set": "before you begin another",
    "top-not-natural": "three on top",
    "wild-past-seven": "but no wild card",
}


@pytest.mark.parametrize("name", CASES.names)
def test_a_case_gets_its_verdict(name):
    CASES.check(name, CAUSES)
