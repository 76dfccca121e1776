"""A new try at a marked position. Its page carries the moves, so none is ever stored."""

from typing import NamedTuple

from games.engine.decisions import ends_decision
from games.engine.moves import IllegalMove
from games.engine.words import say, say_count
from games.models.stored_deal import StoredDeal

# With undos. The fullest hand, laid card by card, takes fewer.
MOST_MOVES = 400
_TOO_MANY = say_count(
    "A try can have %(count)s move, and no more.",
    "A try can have %(count)s moves, and no more.",
    count=MOST_MOVES,
)


class Attempt(NamedTuple):
    start: int  # How many of the deal's moves came before it.
    played: StoredDeal
    before_last: StoredDeal | None = None  # Set by the move that completes the decision.

    @classmethod
    def at(cls, finished: StoredDeal, index: int) -> "Attempt":
        """Starts before the move at an index. Nothing earlier can be undone."""
        deal = finished.deal.positions()[index]._replace(before=None)
        movers, joined = finished.movers[:index], finished.joined[:index]
        return cls(index, StoredDeal(finished.id, finished.number, deal, index, movers, joined))

    @property
    def is_complete(self) -> bool:
        return self.before_last is not None

    @property
    def made(self) -> str:
        """Returns the moves that stand, as `after` reads them."""
        moves = zip(self.played.deal.moves, self.played.joined, strict=True)
        written = [f"{';' if joined else '|'}{move}" for move, joined in moves]
        return "".join(written[self.start :])[1:]

    @property
    def turns_a_card(self) -> bool:
        """Says whether its last move would show a card that lay hidden."""
        seen = len((self.before_last or self.played).state.log)
        return any(event.shows_hidden_card for event in self.played.state.log[seen:])

    @property
    def shown(self) -> StoredDeal:
        """Stops short of a new card or a result, since luck is no part of the grade."""
        if self.before_last and (self.turns_a_card or self.played.state.outcome):
            return self.before_last
        return self.played

    def after(self, text: str) -> "Attempt":
        """Plays moves up to the decision's end. A bar parts gestures, and a semicolon their moves.

        Raises IllegalMove.
        """
        if text.count("|") + text.count(";") >= MOST_MOVES:
            raise IllegalMove(_TOO_MANY)
        if self.is_complete:
            raise IllegalMove(say("This try is over."))
        played = self.played
        for gesture in filter(None, text.split("|")):
            for number, typed in enumerate(gesture.split(";")):
                before, played = played, played.after(played.deal.in_full(typed), joined=number > 0)
                is_undone = len(played.movers) < len(before.movers)
                if not is_undone and ends_decision(before.deal, played.deal):
                    return Attempt(self.start, played, before)
        return Attempt(self.start, played)
