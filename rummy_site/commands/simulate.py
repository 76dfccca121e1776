"""`rummy simulate`: plays bots against each other."""

import argparse
import json
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from games.engine.bots import LEVELS
from games.engine.game import AnyGame
from games.engine.options import Choice, Length
from games.engine.record import DEFAULT_GAME
from games.engine.simulation import Entrant, play_match, team_total, teams
from games.family import GAMES


def main(argv: list[str]) -> int:
    game = _game_named_in(argv)
    parser = _parser(game)
    args = parser.parse_args(argv)
    entrants = [Entrant(level) for level in args.bots]
    rules = game.rulebook.rules_from(dict(args.rule))
    length = Length(target=args.target) if args.target else game.about.usual_length
    if objection := game.rulebook.objection(rules, len(entrants)):
        parser.error(str(objection))
    try:
        if args.out:
            args.out.mkdir(parents=True, exist_ok=True)
        # With disable=None the bar shows on a terminal only.
        for number in tqdm(range(args.matches), unit="match", leave=False, disable=None):
            record = play_match(game, entrants, rules, length, seed=args.seed, number=number)
            if args.out:
                path = args.out / f"match-{number + 1:0{len(str(args.matches))}}.json"
                path.write_text(json.dumps(record.to_json()) + "\n", encoding="utf-8")
    except OSError as error:
        print(f"rummy simulate: cannot write to {args.out}: {error.strerror}", file=sys.stderr)
        return 2
    print(f"Matches: {args.matches}, {_in_words(length)}, seed {args.seed}")
    _print_table([team_total(team) for team in teams(game, entrants)])
    return 0


def _in_words(length: Length) -> str:
    return f"to {length.target} points" if length.target else f"of {length.deals} deals"


def _print_table(entrants: Sequence[Entrant]) -> None:
    width = max(8, *(len(entrant.level) for entrant in entrants))
    print(f"{'Bot':<{width}}{'Wins':>9}{'Win rate':>10}{'95% interval':>18}{'CPU per turn':>15}")
    for entrant in entrants:
        interval = "{:.1%} to {:.1%}".format(*entrant.interval)
        milliseconds = 1000 * entrant.cpu_seconds / max(1, entrant.turns)
        print(
            f"{entrant.level:<{width}}{round(entrant.wins, 1):>9g}{entrant.win_rate:>10.1%}"
            f"{interval:>18}{milliseconds:>12.2f} ms"
        )


def _game_named_in(argv: list[str]) -> AnyGame:
    """Read first, because the other arguments' values, defaults and help depend on it."""
    parser = argparse.ArgumentParser(prog="rummy simulate", add_help=False)
    _add_game(parser)
    return GAMES[parser.parse_known_args(argv)[0].game]


def _add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=GAMES,
        default=DEFAULT_GAME,
        help="which game; with --help, shows its seats and rules (default: %(default)s)",
    )


def _parser(game: AnyGame) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rummy simulate",
        description="Plays bots against each other, and prints how often each wins.",
        epilog="example:\n  rummy simulate --bots hard,easy --matches 200 --rule ace=wrap",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    _add_game(parser)
    parser.add_argument(
        "--bots",
        type=partial(_levels, game),
        required=True,
        metavar="LEVEL,LEVEL",
        help=f"{game.rulebook.seat_range} players in seat order, each one of {', '.join(LEVELS)}",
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
        metavar="N",
        help=f"the total that ends a match (default: a match {_in_words(game.about.usual_length)})",
    )
    parser.add_argument(
        "--rule",
        type=partial(_rule, game),
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a house rule; repeat for more: "
        + ", ".join(each.name for each in game.rulebook.options),
    )
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="write each match's record to this folder"
    )
    return parser


def _levels(game: AnyGame, text: str) -> list[str]:
    levels = [name.strip().lower() for name in text.split(",")]
    for level in levels:
        if level not in LEVELS:
            raise argparse.ArgumentTypeError(
                f"unknown level {level!r}; the levels are {', '.join(LEVELS)}"
            )
    if len(levels) not in game.rulebook.seats:
        raise argparse.ArgumentTypeError(
            f"name {game.rulebook.seat_range} bots with commas between, as in hard,easy"
        )
    return levels


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def _rule(game: AnyGame, text: str) -> tuple[str, Choice]:
    name, equals, word = (part.strip().lower() for part in text.partition("="))
    if not equals:
        raise argparse.ArgumentTypeError(f"write NAME=VALUE, as in ace=wrap, not {text!r}")
    value: Choice = word == "true" if word in ("true", "false") else word
    try:
        game.rulebook.rules_from({name: value})
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return name, value
