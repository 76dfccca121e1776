"""Worked records. Each `cases` folder has their verdicts in its `expected.json`."""

import json
import re

from games.engine.verdict import Fault, verify
from tests.harness.records import read_record
from tests.harness.server import ROOT


class Cases:
    def __init__(self, part):
        self.folder = ROOT / "tests" / part / "cases"
        self.expected = json.loads((self.folder / "expected.json").read_text())
        self.names = sorted(self.expected)
        assert {path.name for path in self.folder.iterdir()} == {*self.names, "expected.json"}

    def record(self, name):
        return (self.folder / name).read_bytes()

    def check(self, name, causes):
        """`causes` has a pattern for the reason, by what follows "refused-" in the name."""
        try:
            verdict = verify(read_record(self.record(name))).to_json()
        except Fault as fault:
            verdict = fault.to_json()
            cause = causes[name.removesuffix(".json").partition("refused-")[2]]
            assert re.search(cause, verdict.pop("reason")), fault
        assert verdict == self.expected[name]
