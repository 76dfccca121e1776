"""`rummy simulate`: plays bots against each other."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from games.bots.contest import Entrant, play_match
from games.bots.levels import LEVELS
from games.rules.options import (
    CHOICES,
    DEFAULT_TARGET,
    MAX_PLAYERS,
    MIN_PLAYERS,
    HouseRules,
    Length,
)


def main(argv: list[str]) -> int:
    args = _parser().parse_args(argv)
    entrants = [Entrant(level) for level in args.bots]
    rules, length = HouseRules.from_dict(dict(args.rule)), Length(target=args.target)
    try:
        if args.out:
            args.out.mkdir(parents=True, exist_ok=True)
        # With disable=None the bar shows on a terminal only.
        for number in tqdm(range(args.matches), unit="match", leave=False, disable=None):
            record = play_match(entrants, rules, length, seed=args.seed, number=number)
            if args.out:
                path = args.out / f"match-{number + 1:0{len(str(args.matches))}}.json"
                path.write_text(json.dumps(record.to_json()) + "\n", encoding="utf-8")
    except OSError as error:
        print(f"rummy simulate: cannot write to {args.out}: {error.strerror}", file=sys.stderr)
        return 2
    print(f"Matches: {args.matches}, to {args.target} points, seed {args.seed}")
    _print_table(entrants)
    return 0


def _print_table(entrants: Sequence[Entrant]) -> None:
    print(f"{'Bot':<8}{'Wins':>9}{'Win rate':>10}{'95% interval':>18}{'CPU per turn':>15}")
    for entrant in entrants:
        interval = "{:.1%} to {:.1%}".format(*entrant.interval)
        milliseconds = 1000 * entrant.cpu_seconds / max(1, entrant.turns)
        print(
            f"{entrant.level:<8}{round(entrant.wins, 1):>9g}{entrant.win_rate:>10.1%}"
            f"{interval:>18}{milliseconds:>12.2f} ms"
        )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rummy simulate",
        description="Plays bots against each other, and prints how often each wins.",
        epilog="example:\n  rummy simulate --bots hard,easy --matches 200 --rule ace=wrap",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--bots",
        type=_levels,
        required=True,
        metavar="LEVEL,LEVEL",
        help=f"{MIN_PLAYERS} to {MAX_PLAYERS} players, each one of {', '.join(LEVELS)}",
    )
    parser.add_argument(
        "--matches", type=_count, default=100, metavar="N", help="how many (default: %(default)s)"
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=0,
        metavar="N",
        help="the same seed plays the same matches (default: %(default)s)",
    )
    parser.add_argument(
        "--target",
        type=_count,
        default=DEFAULT_TARGET,
        metavar="N",
        help="the total that ends a match (default: %(default)s)",
    )
    parser.add_argument(
        "--rule",
        type=_rule,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"a house rule; repeat for more: {', '.join(CHOICES)}",
    )
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="write each match's record to this folder"
    )
    return parser


def _levels(text: str) -> list[str]:
    levels = [name.strip().lower() for name in text.split(",")]
    for level in levels:
        if level not in LEVELS:
            raise argparse.ArgumentTypeError(
                f"unknown level {level!r}; the levels are {', '.join(LEVELS)}"
            )
    if not MIN_PLAYERS <= len(levels) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(
            f"name {MIN_PLAYERS} to {MAX_PLAYERS} bots with commas between, as in hard,easy"
        )
    return levels


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def _rule(text: str) -> tuple[str, str | bool]:
    name, equals, word = (part.strip().lower() for part in text.partition("="))
    if not equals:
        raise argparse.ArgumentTypeError(f"write NAME=VALUE, as in ace=wrap, not {text!r}")
    value: str | bool = word == "true" if word in ("true", "false") else word
    try:
        HouseRules.from_dict({name: value})
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return name, value
