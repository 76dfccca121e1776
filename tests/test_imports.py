import re
from pathlib import Path

TESTS = Path(__file__).parent
OF_A_TEST = re.compile(r"^\s*(?:from|import) (?:\.|tests\b(?!\.harness\b)).*", re.MULTILINE)


def test_tests_share_helpers_only_through_the_harness():
    sources = {path: path.read_text(encoding="utf-8") for path in TESTS.rglob("*.py")}
    assert [(path, line) for path in sources for line in OF_A_TEST.findall(sources[path])] == []
