import pytest

from tests.harness.cases import Cases

CASES = Cases("gin")
CAUSES = {
    "knock-with-the-card-taken": "cannot knock with it",
    "no-big-gin": "does not play big gin",
    "over-the-limit": "does not play big gin",
    "rediscard": "cannot discard it",
}


@pytest.mark.parametrize("name", CASES.names)
def test_a_case_gets_its_verdict(name):
    CASES.check(name, CAUSES)
