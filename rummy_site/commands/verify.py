"""`rummy verify`: replays match records."""

import json

from games.engine.record import Record
from games.engine.scoring import is_tie
from games.engine.verdict import Verdict, verify
from rummy_site.commands.record_files import NamingFormatter, run_on_records


def main(argv: list[str]) -> int:
    purpose = "Replay match records, and print each score sheet or first fault."
    return run_on_records("verify", purpose, _describe, argv)


def _describe(name: str, record: Record, as_json: bool) -> str:
    result = verify(record)
    return json.dumps(result.to_json()) if as_json else f"{name}: valid\n{_sheet(record, result)}"


def _sheet(record: Record, result: Verdict) -> str:
    formatter = NamingFormatter(record)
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
