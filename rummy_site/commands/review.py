"""`rummy review`: grades the moves in match records."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from games.engine.moves import is_undo
from games.engine.record import Record
from games.engine.review import Review, accuracy, review_deal
from games.engine.verdict import finished_deals
from games.family import GAMES
from rummy_site.commands.record_files import NamingFormatter, run_on_records


def main(argv: list[str]) -> int:
    purpose = "Print each player's accuracy in match records, and the moves that were not sound."
    return run_on_records("review", purpose, _describe, argv)


def _describe(name: str, record: Record, as_json: bool) -> str:
    game, formatter = GAMES[record.rulebook.key], NamingFormatter(record)
    reviews = [review_deal(game, deal) for deal in finished_deals(record)]
    accuracies = [accuracy(reviews, seat) for seat in range(len(record.players))]
    marks = list(_marks(record, reviews, formatter))
    if as_json:
        return json.dumps({"valid": True, "accuracy": accuracies, "marks": marks})
    lines = [f"{name}: reviewed"]
    for seat, score in enumerate(accuracies):
        figure = "no choice to make" if score is None else f"accuracy {score}"
        lines.append(f"{formatter.seat(seat)}: {figure}")
        for mark in marks:
            if mark["seat"] == seat:
                lines += [
                    "  Deal {deal}, move {move}, {played}: {grade}".format_map(mark),
                    f"    {mark['reason']}",
                    f"    Better: {', '.join(mark['line'])}",
                ]
    return "\n".join(lines)


def _marks(
    record: Record, reviews: Sequence[Review], formatter: NamingFormatter
) -> Iterator[dict[str, Any]]:
    for deal, (written, review) in enumerate(zip(record.deals, reviews, strict=True), 1):
        standing = _standing_moves(written.moves)
        for mark in review.marks:
            number, text = standing[mark.index]
            yield {
                "deal": deal,
                "move": number,
                "seat": mark.seat,
                "grade": mark.grade,
                "played": str(record.rulebook.parse_move(text)),
                "better": mark.better[0].move,
                "line": [step.move for step in mark.better],
                "loss": mark.loss,
                "kind": mark.kind,
                "reason": formatter.format(mark.reason),
            }


def _standing_moves(written: Sequence[str]) -> list[tuple[int, str]]:
    """Returns the moves that were not undone, each with its number among all that are written."""
    standing: list[tuple[int, str]] = []
    for number, text in enumerate(written, 1):
        if is_undo(text):
            standing.pop()
        else:
            standing.append((number, text))
    return standing
