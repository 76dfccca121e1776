"""The part of a game that deals, judges moves and keeps score. It is enough to verify a record."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from games.engine.cards import Cards
from games.engine.moves import Move
from games.engine.options import Choice, Option, chosen_values
from games.engine.state import Dealing, Outcome, Setup, State
from games.engine.words import Words, say

R = TypeVar("R", bound=Hashable)  # The game's house rules.
S = TypeVar("S", bound=State)
V = TypeVar("V")  # A view: what one seat may know of a state.
M = TypeVar("M", bound=Move)

_NO_UNDO = say("No move can be taken back in this game.")


def no_objection(rules: object, players: int) -> None:
    return None


def no_partners(players: int) -> tuple[int, ...]:
    return tuple(range(players))


def highest_wins(rules: object) -> bool:
    return False


def no_shorthand(view: object, move: M) -> M:
    return move


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Rulebook(Generic[R, S, V, M]):
    """The site plays by it through `DealHistory`, which adds undo."""

    key: str
    """The game's name in records, addresses and the database."""
    seats: tuple[int, ...]
    """The numbers of players allowed, in rising order."""
    options: tuple[Option, ...]
    rules_type: Callable[..., R]
    """The frozen class of the house rules, with a field for each option. See `rules_from`."""
    objection: Callable[[R, int], Words | None] = no_objection
    """Says why this many cannot play by these house rules, if so. Fewer must be no worse."""
    dealing: Callable[[R, int], Dealing]
    """Gives the pack and the size of a hand, for these house rules and this many players."""
    sides: Callable[[int], tuple[int, ...]] = no_partners
    """Gives each seat's side, for this many players. Sides count from 0, and are equal in size."""
    lowest_wins: Callable[[R], bool] = highest_wins

    parse_move: Callable[[str], M]
    """Reads notation, or raises IllegalMove. It is never given `undo`."""
    complete: Callable[[V, M], M] = no_shorthand
    """Spells out a shorthand that a live table accepts and `play` does not. It may raise too."""
    start: Callable[[Setup[R]], S]
    play: Callable[[S, M], S]
    """Returns the state after a move by the seat on turn, or raises IllegalMove."""
    undoable: frozenset[str] = frozenset()
    """The kinds of move that can be taken back while only such moves have followed. They must
    not pass the turn. One whose events show a hidden card is final all the same, and so is every
    move before it. With none, there is no Undo."""
    nothing_to_undo: Words = _NO_UNDO

    view: Callable[[S, int | None], V]
    """Copies out what a seat may know. Whatever is made from a view is safe to send to it."""
    hands: Callable[[S], tuple[Cards, ...]]
    """Gives every seat's cards, which the shuffle check of a finished deal compares."""
    describe_outcome: Callable[[Outcome, int | None], Words]
    """Tells a viewer how a deal ended, in a few words without a full stop: "You went out"."""

    def __repr__(self) -> str:
        return f"<Rulebook {self.key}>"

    @property
    def seat_range(self) -> str:
        """The numbers of players in English, for commands: "2 to 6", or "2"."""
        fewest, most = self.seats[0], self.seats[-1]
        return str(most) if fewest == most else f"{fewest} to {most}"

    def pack(self, rules: R, players: int) -> Cards:
        return self.dealing(rules, players).pack

    def rules_from(self, chosen: Mapping[str, Any]) -> R:
        """A rule left out has its default. An unknown rule or value raises ValueError."""
        return self.rules_type(**chosen_values(self.options, chosen))

    def rules_to_dict(self, rules: R) -> dict[str, Choice]:
        return {option.name: getattr(rules, option.name) for option in self.options}

    def rule_lines(self, rules: R) -> list[tuple[Words, bool]]:
        """Returns each house rule in words, and whether it differs from its default."""
        chosen = self.rules_to_dict(rules)
        return [
            (option.values[chosen[option.name]], chosen[option.name] != option.default)
            for option in self.options
            if option.lists_default or chosen[option.name] != option.default
        ]


AnyRulebook: TypeAlias = Rulebook[Any, Any, Any, Any]
