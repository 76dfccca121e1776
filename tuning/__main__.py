"""`python -m tuning gin`: prints better weights, and how much better they are."""

import argparse
from collections import deque
from math import sqrt
from statistics import fmean, stdev

from tqdm import tqdm

from tuning import canasta, gin
from tuning.search import gains, search

SUBJECTS = {"gin": gin.SUBJECT, "canasta": canasta.CANASTA, "samba": canasta.SAMBA}


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tuning", description=__doc__)
    parser.add_argument("game", choices=SUBJECTS)
    parser.add_argument("--rounds", type=int, default=100_000, help="of two trials each")
    parser.add_argument("--checks", type=int, default=10_000, help="trials of old against new")
    parser.add_argument("--rate", type=float, default=0.0003, help="how far a round steps")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same weights")
    args = parser.parse_args(argv)
    if args.rounds < 1 or args.checks < 2:
        parser.error("it needs at least one round and two checks")
    subject = SUBJECTS[args.game]
    rounds = search(subject, rounds=args.rounds, rate=args.rate, seed=args.seed)
    (found,) = deque(tqdm(rounds, total=args.rounds, leave=False, disable=None), maxlen=1)
    found = {name: round(value, 2) for name, value in found.items()}
    for name, value in found.items():
        print(f"{name} = {value}")
    checked = list(gains(subject, found, trials=args.checks, seed=args.seed))
    margin = 1.96 * stdev(checked) / sqrt(args.checks)
    print(f"Gain over the present weights: {fmean(checked):+.2f} ± {margin:.2f} a trial (95%)")


if __name__ == "__main__":
    main()
