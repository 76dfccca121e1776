"""What `verify` and `review` share: their arguments, their faults and their exit statuses."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from games.engine.record import Record
from games.engine.record_reader import MAX_BYTES, NotARecord, read_record
from games.engine.verdict import Fault
from games.engine.words import Formatter
from games.family import RULEBOOKS

VALID, FAULT, NOT_A_RECORD = 0, 1, 2

# From a file's name, its record and whether JSON is wanted, to what is printed. It may raise Fault.
Describe: TypeAlias = Callable[[str, Record, bool], str]


class NamingFormatter(Formatter):
    def __init__(self, record: Record) -> None:
        # A name from a file must not send control codes to the terminal.
        self.names = ["".join(filter(str.isprintable, each.name[:40])) for each in record.players]

    def seat(self, seat: int) -> str:
        return self.names[seat]


def run_on_records(command: str, purpose: str, describe: Describe, argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=f"rummy {command}",
        description=f"{purpose} "
        "Exits 0 if all are valid, 1 on a fault, and 2 if a file is not a record.",
        epilog=f"example: rummy {command} rummy-KTM482.json",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record; - is standard input")
    options = parser.parse_args(argv)
    return max([_report(name, describe, as_json=options.json) for name in options.files])


def _report(name: str, describe: Describe, *, as_json: bool) -> int:
    try:
        print(describe(name, read_record(_read(name), RULEBOOKS), as_json))
    except NotARecord as error:
        print(f"{name}: not a match record: {error}", file=sys.stderr)
        if as_json:
            print(json.dumps({"valid": False, "deal": None, "move": None, "reason": str(error)}))
        return NOT_A_RECORD
    except Fault as fault:
        print(json.dumps(fault.to_json()) if as_json else f"{name}: not valid: {fault}")
        return FAULT
    return VALID


def _read(name: str) -> bytes:
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise NotARecord(f"it cannot be read ({error.strerror})") from None
