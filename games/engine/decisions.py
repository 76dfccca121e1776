"""Splits a deal into decisions: the runs of moves that a seat chose with the same knowledge."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.deal import DealHistory
from games.engine.moves import Move


class Decision(NamedTuple):
    before: DealHistory
    moves: tuple[Move, ...]

    @property
    def seat(self) -> int:
        return self.before.state.turn

    @property
    def indexes(self) -> range:
        """Where its moves are among the deal's."""
        start = len(self.before.moves)
        return range(start, start + len(self.moves))


def ends_decision(before: DealHistory, after: DealHistory) -> bool:
    """Says whether the move between two positions is the last of its decision."""
    old, new = before.state, after.state
    return (
        new.outcome is not None
        or (new.turn_number, new.phase) != (old.turn_number, old.phase)
        or any(event.shows_hidden_card for event in new.log[len(old.log) :])
    )


def decisions(deal: DealHistory) -> Iterator[Decision]:
    """Yields a deal's decisions in order. One that is still being made is left out."""
    start = position = deal.opening()
    for move in deal.moves:
        before, position = position, position.after_move(move)
        if ends_decision(before, position):
            yield Decision(start, position.moves[len(start.moves) :])
            start = position


def decision_at(deal: DealHistory, index: int) -> Decision | None:
    """Returns the decision that holds the move at an index, or None until it has been made."""
    return next((decision for decision in decisions(deal) if index in decision.indexes), None)
