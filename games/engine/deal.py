"""A deal of any game: its setup and its moves. Undo and replay are done here, once for all."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from games.engine.moves import UNDO, IllegalMove, Move, is_undo
from games.engine.rulebook import AnyRulebook
from games.engine.state import Event, Setup, State
from games.engine.words import say


class DealHistory(NamedTuple):
    """An immutable deal. It holds every card, so show it only through a view, or once it is over.

    Moves come in notation, and an illegal one raises IllegalMove.
    """

    rulebook: AnyRulebook
    setup: Setup[Any]
    state: State
    moves: tuple[Move, ...] = ()  # Undos are left out, and so is what they undid.
    entries: tuple[int, ...] = ()  # For each move, where its own event is in the log.
    before: "DealHistory | None" = None  # What an undo goes back to.

    @classmethod
    def start(cls, rulebook: AnyRulebook, setup: Setup[Any]) -> "DealHistory":
        return cls(rulebook, setup, rulebook.start(setup))

    @property
    def can_undo(self) -> bool:
        return self.before is not None

    @property
    def events(self) -> tuple[Event, ...]:
        """The event that each move logged first."""
        return tuple(self.state.log[entry] for entry in self.entries)

    def view(self, seat: int | None) -> Any:
        """Returns the seat's view, which the site hands to the game and never reads."""
        return self.rulebook.view(self.state, seat)

    def in_full(self, text: str) -> str:
        """Returns a live table's move as it is stored: tidied, with any shorthand spelt out."""
        if is_undo(text):
            return UNDO
        move = self.rulebook.parse_move(text)
        self._check_in_play()
        return str(self.rulebook.complete(self.view(self.state.turn), move))

    def after(self, text: str) -> "DealHistory":
        """Returns the deal once the seat on turn has made a move, written in full, or an undo."""
        if not is_undo(text):
            return self.after_move(self.rulebook.parse_move(text))
        self._check_in_play()
        if self.before is None:
            raise IllegalMove(self.rulebook.nothing_to_undo)
        return self.before

    def after_move(self, move: Move) -> "DealHistory":
        """Returns the deal after a move that the game itself has parsed or chosen."""
        self._check_in_play()
        state = self.rulebook.play(self.state, move)
        stands = move.kind not in self.rulebook.undoable or state.outcome is not None
        shown = (event.shows_hidden_card for event in state.log[len(self.state.log) :])
        before = None if stands or any(shown) else self
        entries = (*self.entries, len(self.state.log))
        return DealHistory(self.rulebook, self.setup, state, (*self.moves, move), entries, before)

    def after_all(self, texts: Iterable[str]) -> "DealHistory":
        deal = self
        for text in texts:
            deal = deal.after(text)
        return deal

    def may_go_together(self, texts: Sequence[str]) -> bool:
        """Several moves may be sent and stored together only if all are of undoable kinds, or all
        are undos. Only the last may show a hidden card, since a refusal of the next would tell
        what it was, and yet store nothing.
        """
        if len(texts) < 2 or all(map(is_undo, texts)):
            return True
        undoable, parse = self.rulebook.undoable, self.rulebook.parse_move
        if any(is_undo(text) or parse(text).kind not in undoable for text in texts):
            return False
        deal = self
        for text in texts[:-1]:
            try:
                deal = deal.after(deal.in_full(text))
            except IllegalMove:
                break  # Playing it will give the reason.
            if not deal.can_undo and deal.state.outcome is None:
                return False
        return True

    def opening(self) -> "DealHistory":
        """Returns this deal before its first move."""
        return DealHistory.start(self.rulebook, self.setup)

    def positions(self) -> list["DealHistory"]:
        """Returns this deal after no move, one move, and so on to the last."""
        positions = [self.opening()]
        for move in self.moves:
            positions.append(positions[-1].after_move(move))
        return positions

    def _check_in_play(self) -> None:
        if self.state.outcome is not None:
            raise IllegalMove(say("This deal is over."))
