"""Plays the hard bot of release 2.0, whose code is what `games` means in this process.

Each line read says what has happened since the last, and each line written is the next move.
`rummy suggest` does the same, but replays the whole match for every move.
"""

import json
import sys

from games.engine.deal import Deal
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import Outcome, Setup, Standing
from games.family import GAMES


def opening(key: str, deck: list[str], shuffle: list[str], dealer: int, score: dict) -> Deal:
    game = GAMES[key]
    outcomes = tuple(Outcome(tuple(points), *rest) for points, *rest in score["outcomes"])
    standing = Standing(Length(**score["length"]), tuple(score["totals"]), outcomes)
    setup = Setup(tuple(deck), Shuffle(*shuffle), dealer, game.rules_from({}), standing)
    return Deal.start(game, setup)


def main() -> None:
    for line in sys.stdin:
        asked = json.loads(line)
        if asked["new_deal"]:
            deal = opening(**asked["new_deal"])
        deal = deal.after_all(asked["new_moves"])
        print(deal.game.bots["hard"](deal.view(deal.state.turn), asked["seed"]), flush=True)


if __name__ == "__main__":
    main()
