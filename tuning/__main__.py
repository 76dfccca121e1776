"""`python -m tuning gin`: finds weights for a game's hard bot."""

import argparse
from collections import deque
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import TypeVar

from tqdm import tqdm

from games.family.common.network import as_json, learnt
from tuning import conquian, hand_and_foot, rum500, rummy
from tuning.canasta import learning as canasta
from tuning.gin import learning as gin
from tuning.rummy_classic import learning as rummy_classic
from tuning.search import gains, search

T = TypeVar("T")

TUNABLES = {"hand_and_foot": hand_and_foot.TUNABLE}
LEARNERS = {
    "rummy": rummy.LEARNER,
    "rum500": rum500.LEARNER,
    "canasta": canasta.CANASTA,
    "samba": canasta.SAMBA,
}
JOINT_LEARNERS = {
    "gin": gin.LEARNER,
    "conquian": conquian.LEARNER,
    "rummy_classic": rummy_classic.LEARNER,
}


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tuning", description=__doc__)
    games = parser.add_subparsers(dest="game", required=True)
    for key in TUNABLES:
        _add_search(games.add_parser(key, help="prints better weights, and their gain"))
    for key in LEARNERS | JOINT_LEARNERS:
        learning = games.add_parser(key, help="learns the weights anew, and writes their files")
        _add_learning(learning)
        if key in LEARNERS:
            learning.add_argument("--only", choices=LEARNERS[key].effort, help="learns one network")
            learning.add_argument("--refine", action="store_true", help="starts from the files")
    args = parser.parse_args(argv)
    if args.game not in TUNABLES:
        if any(count is not None and count < 1 for count in (args.rounds, args.deals)):
            parser.error("it needs at least one round and one deal")
        (_learn if args.game in LEARNERS else _learn_jointly)(args)
    else:
        if args.rounds < 1 or args.checks < 2:
            parser.error("it needs at least one round and two checks")
        _search(args)


def _add_learning(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rounds", type=int, help="in place of each network's own number")
    parser.add_argument("--deals", type=int, help="in a round, likewise")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same weights")
    parser.add_argument("--out", type=Path, help="a folder, or else the bot's own")


def _learn(args: argparse.Namespace) -> None:
    learner = LEARNERS[args.game]
    folder = args.out or learner.folder
    folder.mkdir(parents=True, exist_ok=True)
    # The second starts from the first.
    network = learnt(learner.folder, "two") if args.only == "more" else None
    for table, (rounds, deals) in learner.effort.items():
        if args.only not in (None, table):
            continue
        if args.refine:
            network = learnt(folder, table)
        rounds, deals = args.rounds or rounds, args.deals or deals
        learning = learner.learn(table, network, rounds=rounds, deals=deals, seed=args.seed)
        network = _last(learning, rounds)
        path = folder / f"{table}.json"
        path.write_text(as_json(network, learner.features), "utf-8")
        print(f"Wrote {path}")


def _learn_jointly(args: argparse.Namespace) -> None:
    learner = JOINT_LEARNERS[args.game]
    folder, rounds = args.out or learner.folder, args.rounds or learner.rounds
    folder.mkdir(parents=True, exist_ok=True)
    learning = learner.learn(rounds=rounds, deals=args.deals or learner.deals, seed=args.seed)
    for name, network in _last(learning, rounds).items():
        path = folder / f"{name}.json"
        path.write_text(as_json(network, learner.features[name]), "utf-8")
        print(f"Wrote {path}")


def _add_search(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rounds", type=int, default=100_000, help="of two trials each")
    parser.add_argument("--checks", type=int, default=10_000, help="trials of old against new")
    parser.add_argument("--rate", type=float, default=0.0003, help="how far a round steps")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same weights")


def _search(args: argparse.Namespace) -> None:
    tunable = TUNABLES[args.game]
    rounds = search(tunable, rounds=args.rounds, rate=args.rate, seed=args.seed)
    found = {name: round(value, 2) for name, value in _last(rounds, args.rounds).items()}
    for name, value in found.items():
        print(f"{name} = {value}")
    checked = list(gains(tunable, found, trials=args.checks, seed=args.seed))
    margin = 1.96 * stdev(checked) / sqrt(args.checks)
    print(f"Gain over the starting weights: {fmean(checked):+.2f} ± {margin:.2f} a trial (95%)")


def _last(rounds: Iterator[T], count: int) -> T:
    return deque(tqdm(rounds, total=count, leave=False, disable=None), maxlen=1)[0]


if __name__ == "__main__":
    main()
