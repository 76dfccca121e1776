"""A game of the family, in its four parts."""

from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from games.engine.about import About
from games.engine.board import Board
from games.engine.bots import Bots
from games.engine.deal import DealHistory
from games.engine.display import Display
from games.engine.rulebook import M, R, Rulebook, S, V


@dataclass(frozen=True, eq=False, repr=False)
class Game(Generic[R, S, V, M]):
    """Every function in a part is pure, and defined at the top of a module: bots think in another
    process, so games, states and views are pickled. A viewer or a seat of None is a spectator.
    """

    rulebook: Rulebook[R, S, V, M]
    display: Display[R, S, V]
    bots: Bots[V, M]
    about: About[R]

    def __repr__(self) -> str:
        return f"<Game {self.key}>"

    @property
    def key(self) -> str:
        return self.rulebook.key

    def board(self, deal: DealHistory, seat: int | None) -> Board:
        return self.display.board(deal.view(seat))


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
