"""The hard bot's network: how far ahead of the others a side should end the deal."""

from functools import cache
from pathlib import Path

import numpy as np

from games.family.canasta.bots.features import features
from games.family.canasta.bots.positions import Array, Positions
from games.family.canasta.variants import Variant
from games.family.common.network import learnt

FOLDER = Path(__file__).parent / "weights"
UNIT = 20  # The points in one of the network's.
TOWARDS_OPENING = 1.5  # While a first meld is built, each point still needed costs this many.
_AT_ONCE = (
    8  # More positions than this would start NumPy's threads, which costs more than it saves.
)


def network_name(variant: Variant) -> str:
    return "samba" if variant.sequences else "canasta"


@cache
def _layers(name: str) -> tuple[Array, Array, Array, float]:
    network = learnt(FOLDER, name)
    units = np.array(network.units)
    return units[:, 2:].copy(), units[:, 1:2], units[:, 0], network.bias


def worths(p: Positions) -> Array:
    """Returns them in points, rounded so that processors agree on which is the most."""
    inner, biases, outer, bias = _layers(network_name(p.variant))
    rows = features(p)
    sums = [inner @ rows[:, at : at + _AT_ONCE] for at in range(0, p.count, _AT_ONCE)]
    ahead = outer @ np.maximum(np.concatenate(sums, axis=1) + biases, 0) + bias
    rounded: Array = (p.lead + UNIT * ahead).round(2)
    return rounded
