"""A game of the family, as plain data and functions."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from games.engine.advice import Hint, Moment
from games.engine.board import Board, Place
from games.engine.cards import Card
from games.engine.lesson import Lesson
from games.engine.moves import Move
from games.engine.offers import Aside, Offers, Selection
from games.engine.options import Choice, Option, Preset, chosen_values
from games.engine.results import Figure, Mark, Result, Settlement
from games.engine.state import Dealing, Event, MatchScore, Outcome, Setup, State
from games.engine.words import Words, say

R = TypeVar("R", bound=Hashable)  # The game's house rules.
S = TypeVar("S", bound=State)
V = TypeVar("V")  # What one seat may know of a state.
M = TypeVar("M", bound=Move)

LEVELS = ("easy", "medium", "hard")
_NO_UNDO = say("No move can be taken back in this game.")


def each_alone(players: int) -> tuple[int, ...]:
    return tuple(range(players))


def as_given(view: object, move: M) -> M:
    return move


def unsplit(rules: object, move: M) -> Sequence[M]:
    return (move,)


def highest_wins(rules: object) -> bool:
    return False


def no_objection(rules: object, players: int) -> None:
    return None


def no_settlement(standing: MatchScore, rules: object) -> None:
    return None


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Game(Generic[R, S, V, M]):
    """Every function is pure, and defined at the top of a module: bots think in another process,
    so games, states and views are pickled. A viewer or a seat of None is a spectator.
    """

    # In the lobby and on the form.

    key: str
    name: Words
    tagline: Words
    summary: Words
    """How it is played, in one paragraph."""
    cover: tuple[Card, Card, Card]
    seats: tuple[int, ...]
    """Each number that can play, rising."""
    default_seats: int
    targets: range
    default_target: int
    options: tuple[Option, ...]
    rules_type: Callable[..., R]
    """A frozen class with a field for each option. Build one with `rules_from`."""
    presets: tuple[Preset, ...] = ()
    lesson: Lesson
    objection: Callable[[R, int], Words | None] = no_objection
    """Why so many cannot play by these rules, if they cannot. Fewer must then be no worse."""

    # The match.

    pack: Callable[[R], tuple[Card, ...]]
    """Every card, with its copies."""
    dealing: Callable[[R, int], Dealing]
    """For these rules and this many players."""
    sides: Callable[[int], tuple[int, ...]] = each_alone
    """Each seat's side, for this many players. Sides are numbered from 0, and equal in size."""
    melds_by_side: bool = False
    """Whether its boards have `sides`, so that the felt is a band for each."""
    lowest_wins: Callable[[R], bool] = highest_wins

    # The judge. The site goes through `Deal`, which adds undo and refuses moves after the end.

    parse_move: Callable[[str], M]
    """Reads notation, or raises IllegalMove. It is never given `undo`."""
    complete: Callable[[V, M], M] = as_given
    """Spells out a shorthand that a live table accepts and `play` does not. May raise too."""
    stored_as: Callable[[R, M], Sequence[M]] = unsplit
    """The moves that a live table stores for one. Several must all be undoable."""
    start: Callable[[Setup[R]], S]
    play: Callable[[S, M], S]
    """The state after the move of the seat on turn, or IllegalMove."""
    undoable: frozenset[str] = frozenset()
    """The kinds of move that can be taken back while only such moves have followed. They must
    show their player nothing new, and must not pass the turn. With none, there is no Undo."""
    nothing_to_undo: Words = _NO_UNDO
    hands: Callable[[S], tuple[tuple[Card, ...], ...]]
    """Every seat's cards, as the log leaves them. For the shuffle check of a finished deal."""

    # One seat's table.

    view: Callable[[S, int | None], V]
    """Built by adding to nothing. All that follows from it is safe to send to that seat."""
    board: Callable[[V], Board]
    offers: Callable[[V, Selection], Offers]
    """It never raises: cards that the seat does not hold simply have no offer."""
    why_not: Callable[[V, Selection, Place], Words]
    """For a place with no offer: the reason that `play` gives for the move meant, if one is."""
    offers_aside: Callable[[V, Selection, Aside], Offers] | None = None
    why_not_aside: Callable[[V, Selection, Place, Aside], Words] | None = None
    """The same two, for a game that sets groups aside. Call `offers_with` and `why_not_with`."""
    likely: Callable[[V], Sequence[Selection]]
    """The selections whose offers travel with the hand: none, single cards, and groups that have
    an offer. Only the empty one when its answer is `for_any_selection`. Runs on every move.
    For a hand of stacks, only none and what a first tap selects. Nothing is aside."""
    describe: Callable[[Event, int | None, tuple[Card, ...]], Words]
    """An event for a viewer, without a full stop. The cards are `Board.new` of that event's turn
    if the viewer may see them, so that a draw can be named."""
    notable: frozenset[str] = frozenset()
    """The kinds of event that a replay lists as key moves."""

    # Bots, for the seat on turn. The same view and seed give the same move, in full.

    bots: Mapping[str, Callable[[V, int], M]]
    """One for each of LEVELS."""
    fallback: Callable[[V], M]
    """Cheap, legal, not silly, and leads to the turn's end."""
    hint: Callable[[V, int], Hint]
    plain_hint: Callable[[V, int], Hint] | None = None
    """In its place against easy bots alone, if the best play would puzzle a beginner."""
    review: Callable[[S, Sequence[M]], list[Moment]]
    """Of a finished deal, from its first state and its moves."""

    # Finished deals.

    result: Callable[[S, int | None], Result]
    mark: Callable[[Outcome, R], Mark]
    tell: Callable[[Outcome, int | None], Words]
    """An outcome for a viewer, in a few words without a full stop: "You went out"."""
    settlement: Callable[[MatchScore, R], Settlement | None] = no_settlement
    """From the final standing."""
    figures: tuple[Figure, ...]
    tally: Callable[[Sequence[Outcome], R, int], dict[str, int]]
    """A seat's counts for a match's outcomes: every key that the figures name, except "deals"."""

    def __repr__(self) -> str:
        return f"<Game {self.key}>"

    def rules_from(self, chosen: Mapping[str, Any]) -> R:
        """A rule left out has its default. Raises ValueError for an unknown rule or value."""
        return self.rules_type(**chosen_values(self.options, chosen))

    def rules_to_dict(self, rules: R) -> dict[str, Choice]:
        """For storage and for records."""
        chosen = ((option, getattr(rules, option.name)) for option in self.options)
        return {
            option.name: value
            for option, value in chosen
            if value != option.default or not option.only_if_changed
        }

    def rule_lines(self, rules: R) -> list[tuple[Words, bool]]:
        """Each rule in words, and whether it differs from the usual game."""
        chosen = self.rules_to_dict(rules)
        return [
            (option.values[chosen[option.name]], chosen[option.name] != option.default)
            for option in self.options
            if option.name in chosen
        ]

    def offers_with(self, view: V, selected: Selection, aside: Aside = ()) -> Offers:
        if aside and self.offers_aside:
            return self.offers_aside(view, selected, aside)
        return self.offers(view, selected)

    def why_not_with(self, view: V, selected: Selection, place: Place, aside: Aside = ()) -> Words:
        if aside and self.why_not_aside:
            return self.why_not_aside(view, selected, place, aside)
        return self.why_not(view, selected, place)

    def is_notable(self, event: Event) -> bool:
        return event.kind in self.notable


AnyGame: TypeAlias = Game[Any, Any, Any, Any]


def seat_range(game: AnyGame) -> str:
    """In English, for commands: "2 to 6", or "2"."""
    fewest, most = game.seats[0], game.seats[-1]
    return str(most) if fewest == most else f"{fewest} to {most}"
