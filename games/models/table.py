"""`Table`: a match as it stood at one revision. It is immutable, so threads can share it."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from accounts.models import BotSpeed
from games.engine.game import AnyGame
from games.engine.lesson_progress import Coaching, coaching_for
from games.engine.scoring import places, seats_by_side
from games.engine.state import Outcome, dealer_of
from games.models import ChatLine, Status
from games.models.default_names import round_title, title_of
from games.models.interruptions import (
    BREAKS_AT_A_NIGHT,
    BREAKS_AT_A_PUBLIC_TABLE,
    Pause,
    TakebackRequest,
)
from games.models.player import Player
from games.models.stored_deal import StoredDeal
from games.models.terms import Terms, has_partners
from games.translation import as_text

# How long the others must wait, after the last move, before they may go on without someone.
DEAL_NOW_AFTER = timedelta(minutes=1)
HAND_OVER_AFTER = timedelta(minutes=2)
# Clocks run out in a row before a bot takes over, or before a rated match is forfeited.
TIMEOUTS_TO_COVER = 2
TIMEOUTS_TO_FORFEIT = 3
# Each is a row that every later reading of the deal must replay.
MOST_UNDOS_IN_A_TURN = 50


def partners_after(moves: Mapping[int, int], sides: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Returns the seats that are partners once each has moved to its seat at the rematch."""
    together = (
        tuple(sorted(old for old, new in moves.items() if new in seats))
        for seats in seats_by_side(sides)
    )
    return tuple(sorted(seats for seats in together if len(seats) > 1))


class ChatEntry(NamedTuple):
    """A line of chat."""

    id: int
    kind: str
    user_id: int
    seat_id: int | None
    name: str
    text: str  # Blank for a notice.

    @property
    def translated(self) -> str:
        return _(self.text) if self.kind == ChatLine.Kind.PHRASE else self.text


class Venue(NamedTuple):
    """The page that arranged a table for its players, such as a club night's."""

    path: str
    name: str


class Rematch(NamedTuple):
    """The state of the table that follows a match."""

    code: str
    status: str
    user_ids: frozenset[int]
    removed_ids: frozenset[int]
    has_room: bool
    partners: tuple[tuple[int, ...], ...]  # Its pairs, as seats of the match before it.


class Table(NamedTuple):
    id: int
    code: str
    name: str  # As the host typed it, or blank.
    status: str
    terms: Terms
    host_id: int | None
    first_dealer: int
    version: int
    revision: int
    moved_at: datetime
    deadline: datetime | None
    started_at: datetime | None
    finished_at: datetime | None
    counted: bool
    venue: Venue | None
    round_number: int | None  # Only an arranged table has these two.
    table_number: int | None
    last_deal_called: bool
    is_seek: bool
    rematch: Rematch | None
    removed: tuple[tuple[int, str], ...]  # Each one's user id and name, while seats are filling.
    not_coming: tuple[tuple[str, str], ...]  # Likewise the reason and name of each who was asked.
    players: tuple[Player, ...]
    outcomes: tuple[Outcome, ...]
    totals: tuple[int, ...]
    seal: str  # Of the deal in play, or about to be.
    live: StoredDeal | None
    last: StoredDeal | None  # The latest finished deal, while no other is live.
    chat: tuple[ChatEntry, ...]
    seconds_spare: float | None  # On the clock, when a person last ended a turn.
    takeback_request: TakebackRequest
    pause: Pause | None

    @property
    def game(self) -> AnyGame:
        return self.terms.game

    def translated(self) -> "Table":
        """Returns it with the names that the site gave translated. A record must not use this."""
        if not any(player.is_named_by_the_site for player in self.players):
            return self
        players = tuple(player.translated() for player in self.players)
        names: dict[int | None, str] = {player.seat_id: player.name for player in players}
        chat = tuple(line._replace(name=names.get(line.seat_id, line.name)) for line in self.chat)
        return self._replace(players=players, chat=chat)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def sides(self) -> tuple[int, ...]:
        """Returns each seat's side, once the match has started."""
        return self.game.rulebook.sides(len(self.players))

    @property
    def has_partners(self) -> bool:
        return has_partners(self.game, self.terms.size if self.is_waiting else len(self.players))

    @property
    def ranking(self) -> tuple[int, ...]:
        """Returns each seat's place, by the totals so far."""
        lowest_wins = self.terms.lowest_wins
        return places(self.totals, lowest_wins=lowest_wins, leavers=self.leavers, sides=self.sides)

    @property
    def host_name(self) -> str:
        host = self.player_for(self.host_id, even_if_left=True)
        return host.name if host else ""

    @property
    def title(self) -> str:
        if self.terms.lesson:
            return _("%(game)s lesson") % {"game": as_text(self.game.about.name)}
        if self.round_number and self.table_number:
            return round_title(self.round_number, self.table_number)
        return title_of(self.name, self.host_name)

    @property
    def coaching(self) -> Coaching | None:
        return coaching_for(self.game, self.live.deal) if self.terms.lesson and self.live else None

    @property
    def is_waiting(self) -> bool:
        return self.status == Status.WAITING

    @property
    def is_playing(self) -> bool:
        return self.status == Status.PLAYING

    @property
    def is_between_deals(self) -> bool:
        return self.is_playing and self.live is None

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def is_deserted(self) -> bool:
        """Says whether bots and clocks wait because every person is away."""
        if self.venue or self.terms.is_slow:
            return False
        return self.is_playing and not any(person.online for person in self.people)

    @property
    def breaks_each(self) -> int | None:
        """Returns how many short breaks a player may call, or None if breaks have no limits."""
        if self.venue:
            return BREAKS_AT_A_NIGHT
        return BREAKS_AT_A_PUBLIC_TABLE if self.terms.public and len(self.people) > 1 else None

    @property
    def deal_number(self) -> int:
        """Returns the number of the deal in play, or about to be dealt."""
        return len(self.outcomes) + 1

    @property
    def dealer(self) -> Player:
        return self.players[dealer_of(self.deal_number, self.first_dealer, len(self.players))]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.is_person]

    @property
    def bot_speed(self) -> BotSpeed:
        """Returns the slowest that anyone who is here would like, so that nobody is hurried."""
        wanted = {person.bot_speed for person in self.people if person.online}
        return next((speed for speed in BotSpeed if speed in wanted), BotSpeed.NORMAL)

    @property
    def seats_taken(self) -> int:
        return sum(not player.reserved for player in self.players)

    @property
    def user_ids(self) -> frozenset[int]:
        """Returns everyone who has a seat, or had one when they left the match."""
        return frozenset(player.user_id for player in self.players if player.user_id)

    @property
    def is_full(self) -> bool:
        return self.seats_taken == self.terms.size

    @property
    def seating(self) -> str:
        """Returns a digest of who sits where, by which a player says what they saw."""
        seats = [(player.position, player.seat_id) for player in self.players]
        return sha256(repr(seats).encode()).hexdigest()[:16]

    @property
    def yet_to_agree(self) -> list[Player]:
        """Returns those whose ready a full table of partners still waits for."""
        if not (self.is_waiting and self.is_full and self.has_partners and len(self.people) > 1):
            return []
        return [person for person in self.people if person.agreed_to != self.seating]

    @property
    def free_seats(self) -> list[int]:
        return sorted(set(range(self.terms.size)) - {player.position for player in self.players})

    @property
    def leavers(self) -> tuple[int, ...]:
        return tuple(player.position for player in self.players if player.left)

    @property
    def which_are_bots(self) -> tuple[bool, ...]:
        return tuple(bool(player.bot) for player in self.players)

    @property
    def awaits_anyone(self) -> bool:
        return any(player.is_awaited for player in self.players)

    @property
    def on_turn(self) -> Player | None:
        return self.players[self.live.state.turn] if self.live else None

    @property
    def is_against_bots(self) -> bool:
        return len({player.side for player in self.players if not player.bot}) < 2

    def staying_without(self, player: Player) -> list[Player]:
        return [person for person in self.people if person != player and not person.reserved]

    def status_without(self, leaver: Player) -> Status:
        """Returns the status that a match in play would have if this player left."""
        if self.venue:
            return Status.PLAYING
        sides_left = len({person.side for person in self.staying_without(leaver)})
        if not sides_left or (self.terms.rated and not self.outcomes and self.live is None):
            return Status.ABANDONED
        return Status.FINISHED if self.terms.rated and sides_left == 1 else Status.PLAYING

    def may_link(self, maker: Player, guest: Player) -> bool:
        """Says whether one player can make a link that moves another's seat."""
        if self.is_over or not guest.is_guest or maker.reserved:
            return False
        is_absent_host = guest.user_id == self.host_id and not guest.online
        return maker.user_id == self.host_id or (is_absent_host and self.may_replace(guest))

    def may_replace(self, player: Player) -> bool:
        """At a slow table everyone is mostly away, so a seat is safe until its time has run out."""
        return not (self.terms.is_slow and self.is_playing) or player.timeouts > 0

    def time_is_up(self, now: datetime) -> bool:
        return self.deadline is not None and self.deadline <= now

    def player_for(self, user_id: int | None, *, even_if_left: bool = False) -> Player | None:
        if user_id is not None:
            for player in self.players:
                if player.user_id == user_id and (even_if_left or not player.left):
                    return player
        return None

    def is_open_to(self, user_id: int | None) -> bool:
        if self.status == Status.CANCELLED:
            return False
        return self.terms.watchable or not self.is_playing or self.player_for(user_id) is not None

    def view(self, position: int | None) -> Any:
        """Returns what a seat, or a spectator, may know of the live deal."""
        return self.live.deal.view(position) if self.live else None
