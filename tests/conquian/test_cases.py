import pytest

from tests.harness.cases import Cases

CASES = Cases("conquian")
CAUSES = {"forced": "You must use", "not-melds": "meld"}


@pytest.mark.parametrize("name", CASES.names)
def test_a_case_gets_its_verdict(name):
    CASES.check(name, CAUSES)
