"""`rummy suggest`: prints a bot's next move in each position that it reads."""

import argparse
import io
import json
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

from games.engine.bots import LEVELS
from games.engine.record_reader import MAX_BYTES, NotARecord, read_record
from games.engine.verdict import Fault, deal_in_progress
from games.family import GAMES, RULEBOOKS


def main(argv: list[str]) -> int:
    args = _parser().parse_args(argv)
    name = "standard input" if args.file == "-" else args.file
    answered = 0
    try:
        with sys.stdin.buffer if args.file == "-" else Path(args.file).open("rb") as file:
            for position in _positions(file):
                deal = deal_in_progress(read_record(position, RULEBOOKS))
                bot = GAMES[deal.rulebook.key].bots.levels[args.level]
                print(bot(deal.view(deal.state.turn), args.seed), flush=True)
                answered += 1
    except BrokenPipeError:
        return _refuse("the program reading the moves has stopped")
    except OSError as error:
        return _refuse(f"cannot read {name}: {error.strerror}")
    except (NotARecord, Fault) as error:
        return _refuse(f"{name}, position {answered + 1}: {error}")
    # A program that plays through a pipe may have had nothing to ask.
    return 0 if answered or args.file == "-" else _refuse(f"{name} is empty")


def _positions(file: BinaryIO) -> Iterator[bytes | str]:
    """Yields each line as soon as it arrives, unless the input has to be read whole."""
    lines = filter(bytes.strip, iter(partial(file.readline, MAX_BYTES + 1), b""))
    first = next(lines, None)
    if first is None:
        return
    if _stands_alone(first):
        yield first
        yield from lines
    else:
        yield from _split(first + file.read(MAX_BYTES))


def _stands_alone(line: bytes) -> bool:
    """A line stands alone if what follows it can make no difference to how it is read."""
    if b"\0" in line or b"\r" in line.rstrip():  # It is UTF-16 or UTF-32, or several lines.
        return False
    error = _json_error(line)
    return error is None or error.pos < len(error.doc)


def _split(data: bytes) -> Iterable[bytes | str]:
    error = _json_error(data) if len(data) <= MAX_BYTES else None
    if error and error.msg == "Extra data":
        return filter(str.strip, io.StringIO(error.doc, newline=None))
    return [data]


def _json_error(data: bytes) -> json.JSONDecodeError | None:
    try:
        json.loads(data)
    except json.JSONDecodeError as error:
        return error
    except (ValueError, RecursionError):
        pass  # The record's reader reports these.
    return None


def _refuse(reason: str) -> int:
    print(f"rummy suggest: {reason}", file=sys.stderr)
    return 2


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rummy suggest",
        description="Prints the next move of the player on turn in each position.\n"
        "A position is a match record whose last deal is still in progress.",
        epilog="example:\n  rummy suggest --level medium position.json",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--level", choices=LEVELS, default="hard", help="which bot to ask (default: %(default)s)"
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=0,
        metavar="N",
        help="settles ties between equally good moves (default: %(default)s)",
    )
    parser.add_argument(
        "file", metavar="FILE", help="one position, or one a line; - is standard input"
    )
    return parser
