"""`rummy suggest`: prints a bot's next move in each position that it reads."""

import argparse
import io
import json
import re
import sys
from collections.abc import Iterator
from typing import TextIO

from games.engine.bots import LEVELS
from games.engine.record_reader import MAX_BYTES, NotARecord, read_record
from games.engine.verdict import Fault, deal_in_progress
from games.family import GAMES, RULEBOOKS

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')


def main(argv: list[str]) -> int:
    args = _parser().parse_args(argv)
    name = "standard input" if args.file == "-" else args.file
    answered = 0
    try:
        with _open(args.file) as text:
            for position in _positions(text):
                deal = deal_in_progress(read_record(position, RULEBOOKS))
                bot = GAMES[deal.rulebook.key].bots.levels[args.level]
                print(bot(deal.view(deal.state.turn), args.seed), flush=True)
                answered += 1
    except BrokenPipeError:
        return _refuse("the program reading the moves has stopped")
    except OSError as error:
        return _refuse(f"cannot read {name}: {error.strerror}")
    except UnicodeError:
        return _refuse(f"{name} is not text; save it as UTF-8")
    except (NotARecord, Fault) as error:
        return _refuse(f"{name}, position {answered + 1}: {error}")
    # A program that plays through a pipe may have had nothing to ask.
    return 0 if answered or args.file == "-" else _refuse(f"{name} is empty")


def _open(file: str) -> TextIO:
    """Decodes as it goes, so that a pipe's first line is answered before its second is sent."""
    raw = io.FileIO(sys.stdin.fileno(), closefd=False) if file == "-" else io.FileIO(file)
    buffered = io.BufferedReader(raw)
    return io.TextIOWrapper(buffered, encoding=json.detect_encoding(buffered.peek(4)))


def _positions(text: TextIO) -> Iterator[str]:
    """Each position, as soon as its brackets close."""
    lines: list[str] = []
    size = depth = 0
    one_a_line = False
    while line := text.readline(MAX_BYTES + 1):
        size += len(line)
        if size > MAX_BYTES:
            raise NotARecord("it is over 10 MB, far more than any match needs")
        if not lines and line.isspace():
            continue
        lines.append(line)
        bare = _STRING.sub("", line)
        depth += bare.count("{") - bare.count("}")
        # Once positions come one a line, a cut-off line is refused and not waited on.
        if depth <= 0 or one_a_line:
            yield "".join(lines)
            one_a_line = len(lines) == 1
            lines, size, depth = [], 0, 0
    if lines:
        yield "".join(lines)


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
