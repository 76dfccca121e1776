"""The hard bot of release 2.0, taken from git and run in a process of its own."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from benchmarks import releases
from benchmarks.storage import Unavailable
from games.engine.deal import DealHistory
from games.engine.game import AnyGame
from games.engine.moves import Move
from games.engine.simulation import Entrant
from games.engine.state import Setup

COMMIT = "6a89fef"
_PROGRAM = Path(__file__).with_name("old_bot_process.py")


class OldBot:
    """It plays any number of seats in one deal at a time, under the default rules."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self._setup: Setup[Any] | None = None
        self._moves_told = 0

    def move(self, deal: DealHistory, seed: int) -> Move:
        is_new = deal.setup is not self._setup
        asked = {
            "new_deal": _described(deal) if is_new else None,
            "new_moves": list(map(str, deal.moves[0 if is_new else self._moves_told :])),
            "seed": seed,
        }
        self._setup, self._moves_told = deal.setup, len(deal.moves)
        print(json.dumps(asked), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        if not answer:
            raise RuntimeError("2.0's bot has stopped, for the reason that it printed above")
        return deal.rulebook.parse_move(answer.strip())


@dataclass(slots=True)
class OldEntrant(Entrant):
    bot: OldBot = field(kw_only=True)

    def move(self, game: AnyGame, deal: DealHistory, seed: int) -> Move:
        return self.bot.move(deal, seed)


@contextmanager
def running() -> Iterator[OldBot]:
    if not releases.is_in_clone(COMMIT):
        raise Unavailable(f"release 2.0, commit {COMMIT}, is not in this clone's history")
    with (
        releases.checked_out(COMMIT) as release,
        subprocess.Popen(
            [sys.executable, _PROGRAM],
            env=os.environ | {"PYTHONPATH": release.folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process,
    ):
        yield OldBot(process)


def _described(deal: DealHistory) -> dict[str, Any]:
    setup, standing = deal.setup, deal.setup.standing
    return {
        "key": deal.rulebook.key,
        "deck": setup.deck,
        "shuffle": setup.shuffle,
        "dealer": setup.dealer,
        "score": standing._asdict() | {"length": asdict(standing.length)},
    }
