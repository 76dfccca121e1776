"""`rummy verify`: replays match records."""

import argparse
import json
import sys
from pathlib import Path

from games.engine.record import Record
from games.engine.record_reader import MAX_BYTES, NotARecord, read_record
from games.engine.scoring import is_tie
from games.engine.verdict import Fault, Verdict, verify
from games.engine.words import Formatter
from games.family import RULEBOOKS

VALID, FAULT, NOT_A_RECORD = 0, 1, 2


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="rummy verify",
        description="Replay match records, and print each score sheet or first fault. "
        "Exits 0 if all are valid, 1 on a fault, and 2 if a file is not a record.",
        epilog="example: rummy verify rummy-KTM482.json",
    )
    parser.add_argument("--json", action="store_true", help="print one verdict a line")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record; - is standard input")
    options = parser.parse_args(argv)
    return max([_report(name, as_json=options.json) for name in options.files])


def _report(name: str, *, as_json: bool) -> int:
    try:
        record = read_record(_read(name), RULEBOOKS)
        result = verify(record)
    except NotARecord as error:
        print(f"{name}: not a match record: {error}", file=sys.stderr)
        if as_json:
            print(json.dumps({"valid": False, "deal": None, "move": None, "reason": str(error)}))
        return NOT_A_RECORD
    except Fault as fault:
        print(json.dumps(fault.to_json()) if as_json else f"{name}: not valid: {fault}")
        return FAULT
    print(json.dumps(result.to_json()) if as_json else f"{name}: valid\n{_sheet(record, result)}")
    return VALID


def _read(name: str) -> bytes:
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise NotARecord(f"it cannot be read ({error.strerror})") from None


class _NamingFormatter(Formatter):
    def __init__(self, record: Record) -> None:
        # A name from a file must not send control codes to the terminal.
        self.names = ["".join(filter(str.isprintable, each.name[:40])) for each in record.players]

    def seat(self, seat: int) -> str:
        return self.names[seat]


def _sheet(record: Record, result: Verdict) -> str:
    formatter = _NamingFormatter(record)
    names = formatter.names
    rows = [["Deal", *names, ""]]
    for number, outcome in enumerate(result.outcomes, 1):
        ending = formatter.format(record.rulebook.describe_outcome(outcome, None))
        rows.append([str(number), *map(str, outcome.points), ending])
    rows.append(["Total", *map(str, result.totals), ""])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)][:-1]
    lines = ["  ".join([*map(str.rjust, row, widths), row[-1]]).rstrip() for row in rows]
    if record.leavers:
        lines.append(" and ".join(names[seat] for seat in record.leavers) + " left the match.")
    return "\n".join([*lines, _conclusion(record, result, names)])


def _conclusion(record: Record, result: Verdict, names: list[str]) -> str:
    if not result.winners:
        return "Nobody has won." if record.leavers else "The match is not over."
    winners = " and ".join(names[seat] for seat in result.winners)
    return f"Tied by {winners}." if is_tie(result.places, record.sides) else f"Won by {winners}."
