"""The match record, and writing it as JSON."""

from collections.abc import Hashable
from dataclasses import asdict, dataclass
from typing import Any

from games.engine.options import Length
from games.engine.rulebook import AnyRulebook
from games.engine.shuffle import Shuffle

FORMAT = "rummy-match"
VERSION = 1
DEFAULT_GAME = "rummy"  # The game of a record, a form or a command that names none.


@dataclass(frozen=True, slots=True)
class RecordedPlayer:
    name: str
    left: bool = False


@dataclass(frozen=True, slots=True)
class DealRecord:
    """A deal as it is written in a record. Its cards and moves are checked by the verdict."""

    deck: tuple[str, ...]
    moves: tuple[str, ...]
    shuffle: Shuffle | None = None
    seal: str = ""
    points: tuple[int, ...] | None = None

    def to_json(self) -> dict[str, Any]:
        written: dict[str, Any] = {}
        if self.shuffle is not None:
            secret, cut = self.shuffle
            written["shuffle"] = {"secret": secret, "seal": self.seal, "cut": cut}
        written |= {"deck": " ".join(self.deck), "moves": list(self.moves)}
        if self.points is not None:
            written["points"] = list(self.points)
        return written


@dataclass(frozen=True, slots=True)
class Record:
    rulebook: AnyRulebook
    rules: Hashable
    length: Length
    players: tuple[RecordedPlayer, ...]
    first_dealer: int
    deals: tuple[DealRecord, ...]
    unfinished: bool = False  # It is in play or was abandoned, so nobody has won by a forfeit.

    @property
    def sides(self) -> tuple[int, ...]:
        return self.rulebook.sides(len(self.players))

    @property
    def leavers(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.left)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.rulebook.key,
            "rules": self.rulebook.rules_to_dict(self.rules),
            "length": {key: n for key, n in asdict(self.length).items() if n is not None},
            "players": [
                {"name": player.name} | ({"left": True} if player.left else {})
                for player in self.players
            ],
            "first_dealer": self.first_dealer,
            "deals": [deal.to_json() for deal in self.deals],
        } | ({"unfinished": True} if self.unfinished else {})
