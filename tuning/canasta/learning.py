"""Teaches the hard bot of Canasta or Samba by playing it against itself."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from typing import NamedTuple

import numpy as np

from games.engine.game import AnyGame
from games.family.canasta.bots.positions import Array
from games.family.canasta.bots.worth import FOLDER, UNIT
from games.family.canasta.game import CANASTA as CANASTA_GAME
from games.family.canasta.game import SAMBA as SAMBA_GAME
from games.family.common.network import Network
from tuning.canasta.lessons import Ahead, Lessons
from tuning.canasta.play import Play
from tuning.canasta.tables import Tables
from tuning.fitting import Fitter, Learner

# The seats in each round, over and over. A fit uses one round of each.
_SEATS = {"canasta": (2, 4, 4, 3, 4, 4, 4, 4), "samba": (2, 4, 4, 3, 4, 6, 4, 4)}
_UNITS = 64
_LAST_RATE = 3e-5


class _Course(NamedTuple):
    first_share: float  # Of the last round's deals. Early lessons are coarse, and need few.
    first_rate: float
    with_eager: float  # The share of the deals in which one side lays all that it can.


_FROM_NOTHING, _REFINING = _Course(0.15, 1.2e-3, 0.6), _Course(0.6, 6e-4, 0.85)


def learn(
    game: AnyGame, name: str, first: Network | None, *, rounds: int, deals: int, seed: int
) -> Iterator[Network]:
    """Yields the network after each round. With no first one, only points on the table count."""
    chance, variant = np.random.default_rng(seed), game.rulebook.rules_from({}).variant
    first_share, first_rate, with_eager = _REFINING if first else _FROM_NOTHING

    def play(players: int, share: float, ahead: Ahead) -> Lessons:
        count = 1 + int(deals * (first_share + (1 - first_share) * share))
        tables = Tables(variant, players, game.about.default_target, count, chance)
        return Play(tables, ahead, chance, with_eager).lessons()

    ahead = _ahead_by(first) if first else _nothing_ahead
    played = deque([play(4, 0, ahead)], len(_SEATS[name]))
    fitter = Fitter(played[0].features.shape[1], seed, _UNITS)
    for number, players in zip(range(rounds), cycle(_SEATS[name])):
        share = (number + 1) / rounds
        played.append(play(players, share, ahead))
        if not number:
            fitter.scale_to(np.concatenate([each.features for each in played]))
            if first:
                fitter.start_from(first)
        _fit(fitter, played, ahead, _LAST_RATE + (first_rate - _LAST_RATE) * (1 - share) ** 1.5)
        network = fitter.network()
        ahead = _ahead_by(network)
        yield network


def _fit(fitter: Fitter, played: Sequence[Lessons], ahead: Ahead, rate: float) -> None:
    """Makes one pass, in parts that each have some of every round."""
    targets = [each.targets(ahead) / UNIT for each in played]
    for part in range(len(played)):
        places = [np.flatnonzero(~np.isnan(each))[part :: len(played)] for each in targets]
        fitter.fit(
            np.concatenate([each.features[at] for each, at in zip(played, places, strict=True)]),
            np.concatenate([each[at] for each, at in zip(targets, places, strict=True)]),
            rate,
        )


def _nothing_ahead(features: Array) -> Array:
    return np.zeros(features.shape[1], features.dtype)


def _ahead_by(network: Network) -> Ahead:
    units = np.array(network.units, np.float32)
    inner, biases, outer = units[:, 2:].copy(), units[:, 1:2], UNIT * units[:, 0]
    return lambda rows: outer @ np.maximum(inner @ rows + biases, 0) + UNIT * network.bias


CANASTA = Learner((), FOLDER, {"canasta": (40, 2000)}, partial(learn, CANASTA_GAME))
SAMBA = Learner((), FOLDER, {"samba": (32, 1200)}, partial(learn, SAMBA_GAME))
