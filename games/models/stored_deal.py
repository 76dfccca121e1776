"""A deal, with what the site stores about each of its moves."""

from typing import NamedTuple

from games.engine.deal import DealHistory
from games.engine.game import AnyGame
from games.engine.moves import is_undo
from games.engine.state import Event, State
from games.family import GAMES
from games.models import Mover

_TAKEBACK = "takeback "


def takeback_text(moves_kept: int) -> str:
    """Returns the stored row that unmakes all but so many moves. No game reads it as a move."""
    return f"{_TAKEBACK}{moves_kept}"


def is_takeback(text: str) -> bool:
    return text.startswith(_TAKEBACK)


class Takeback(NamedTuple):
    """A move that was taken back."""

    seat: int
    turn_number: int
    row: int
    log: tuple[Event, ...]  # The whole deal's, as it stood before. Pages had shown all of it.

    @property
    def unmade_bots_moves(self) -> bool:
        return self.log[-1].seat != self.seat


class StoredDeal(NamedTuple):
    """A dealt deal. It holds every card: show it only through a seat's view, or once it is over."""

    id: int
    number: int
    deal: DealHistory
    rows: int = 0  # Stored moves, with undos and take-backs.
    movers: tuple[str, ...] = ()  # One for each of the deal's moves.
    joined: tuple[bool, ...] = ()  # Likewise: whether it was made at once with the one before.
    undos: int = 0  # In this turn.
    takebacks: tuple[Takeback, ...] = ()
    settled: DealHistory | None = None  # After the latest undo or take-back. None reaches past it.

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
        if is_takeback(text):
            return self._taken_back(int(text.removeprefix(_TAKEBACK)))
        deal, settled = self.deal.after(text), self.settled
        if is_undo(text):
            marks = self.movers[:-1], self.joined[:-1], self.undos + 1
            settled = deal
        else:
            undos = self.undos if deal.state.turn_number == self.state.turn_number else 0
            marks = (*self.movers, mover), (*self.joined, joined), undos
        return StoredDeal(
            self.id, self.number, deal, self.rows + 1, *marks, self.takebacks, settled
        )

    def _taken_back(self, kept: int) -> "StoredDeal":
        deal, row = self.settled or self.deal.opening(), self.rows + 1
        for move in self.deal.moves[len(deal.moves) : kept]:
            deal = deal.after_move(move)
        taken = Takeback(deal.state.turn, deal.state.turn_number, row, self.state.log)
        return self._replace(
            deal=deal,
            rows=row,
            movers=self.movers[:kept],
            joined=self.joined[:kept],
            takebacks=(*self.takebacks, taken),
            settled=deal,
        )
