"""The part of a game that shows it to people. With the rulebook, it is enough to play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from games.engine.board import Board, Spot
from games.engine.cards import Cards
from games.engine.moments import Moment, no_moments
from games.engine.offers import Offers, Selection
from games.engine.results import Result, ScoreMark, Settlement
from games.engine.rulebook import R, S, V
from games.engine.state import Event, MatchScore, Outcome
from games.engine.words import Words


def no_settlement(standing: MatchScore, rules: object) -> None:
    return None


@dataclass(frozen=True, eq=False, kw_only=True)
class Display(Generic[R, S, V]):
    board: Callable[[V], Board]
    melds_by_side: bool = False
    """Whether its boards have `sides`, so that the felt has a band for each."""
    shared_felt: bool = False
    """Whether melds belong to nobody and the pile is spread, so that both lie in the middle."""
    offers: Callable[[V, Selection], Offers]
    """Says what a selection can do. It never raises: cards that the seat lacks have no offer."""
    why_not: Callable[[V, Selection, Spot], Words]
    """Says why a spot has no offer, in the words that `play` would refuse the move with."""
    likely_selections: Callable[[V], Sequence[Cards]]
    """Lists the selections whose offers are sent with the hand on every move, with nothing aside:
    the empty one, single cards, and groups that have an offer. A hand of stacks lists what a first
    tap selects instead. If the empty one's answer is `for_any_selection`, it is listed alone."""

    describe_event: Callable[[Event, int | None, Cards], Words]
    """Tells a viewer of an event, without a full stop. The cards are `Board.new` of that event's
    turn if the viewer may see them, so that a draw can be named."""
    notable: frozenset[str] = frozenset()
    """The kinds of event that a replay lists as key moves."""
    in_brief: Mapping[str, Words] = field(default_factory=dict)
    """What a player's plate says of the game's own kinds of event that name no card: "said yes"."""

    moments: Callable[[V], Sequence[Moment]] = no_moments
    """Lists every moment of the deal so far, from a spectator's view. A page shows each new one."""
    calls: Mapping[str, Words] = field(default_factory=dict)
    """What to call out for an outcome's `ending`, such as "Gin!". Any deal that has a winner ends
    in a moment, which without a call has only the words of `describe_outcome`."""

    result: Callable[[S, int | None], Result]
    mark: Callable[[Outcome, R], ScoreMark]
    settlement: Callable[[MatchScore, R], Settlement | None] = no_settlement
    """Reckons a finished match another way, from its final score."""

    def is_notable(self, event: Event) -> bool:
        return event.kind in self.notable
