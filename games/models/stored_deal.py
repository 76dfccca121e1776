"""A deal, with what the site stores about each of its moves."""

from typing import NamedTuple

from games.engine.deal import DealHistory
from games.engine.game import AnyGame
from games.engine.moves import is_undo
from games.engine.state import State
from games.family import GAMES
from games.models import Mover


class StoredDeal(NamedTuple):
    """A dealt deal. It holds every card: show it only through a seat's view, or once it is over."""

    id: int
    number: int
    deal: DealHistory
    rows: int = 0  # Stored moves, undos included.
    movers: tuple[str, ...] = ()  # One for each of the deal's moves.
    joined: tuple[bool, ...] = ()  # Likewise: whether it was made at once with the one before.
    undos: int = 0  # In this turn.

    @property
    def game(self) -> AnyGame:
        return GAMES[self.deal.rulebook.key]

    @property
    def state(self) -> State:
        return self.deal.state

    @property
    def latest_together(self) -> int:
        """Counts the moves that the latest gesture made, which Undo takes back as one."""
        if not self.deal.can_undo:
            return 0
        return next((n for n, joined in enumerate(reversed(self.joined), 1) if not joined), 0)

    def after(self, text: str, mover: str = Mover.PLAYER, joined: bool = False) -> "StoredDeal":
        deal = self.deal.after(text)
        if is_undo(text):
            marks = self.movers[:-1], self.joined[:-1], self.undos + 1
        else:
            undos = self.undos if deal.state.turn_number == self.state.turn_number else 0
            marks = (*self.movers, mover), (*self.joined, joined), undos
        return StoredDeal(self.id, self.number, deal, self.rows + 1, *marks)
