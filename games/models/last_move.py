"""The latest move by a person, and whether they may take it back."""

from typing import NamedTuple

from games.engine.state import Event
from games.engine.words import SeatName, Words, say, say_count
from games.models import Mover, Takebacks
from games.models.interruptions import ON_A_BREAK
from games.models.player import Player
from games.models.table import Table

# For each player in a deal. Every take-back is a row, and adds to the shuffle's proof.
MOST_TAKEBACKS = 30
MOST_UNGRANTED_REQUESTS = 3

_OFF_IF_RATED = say("No move can be taken back in a rated match.")
_OFF_AT_A_NIGHT = say("No move can be taken back at a club night.")
_OFF_IN_A_LESSON = say("No move can be taken back in a lesson.")
_OFF = say("The host chose to play without take-backs.")
_DEAL_IS_OVER = say("That deal is over, so its moves are final.")
_NO_MOVE_YET = say("You have not moved in this deal yet.")
_ALREADY_BACK = say("Your last move has been taken back already, and earlier ones stand.")
_BY_A_BOT = say("A bot made your last move for you, so it stands.")
_SHOWED_A_CARD = say("Your last move showed you a hidden card, so it is final.")
_TOO_MANY = say_count(
    "You can take back %(count)s move in a deal, and no more.",
    "You can take back %(count)s moves in a deal, and no more.",
    count=MOST_TAKEBACKS,
)
_ALREADY_ASKED = say("You have already asked for that move back.")
_ASKED_TOO_OFTEN = say_count(
    "You have asked %(count)s time without a yes. You can ask again in the next deal.",
    "You have asked %(count)s times without a yes. You can ask again in the next deal.",
    count=MOST_UNGRANTED_REQUESTS,
)


class LastMove(NamedTuple):
    """A person's move, or their moves that were sent together. Only bots have moved since."""

    player: Player
    mover: str
    moves_before: int
    versions: range  # The table's, from just before it to just after.
    events: tuple[Event, ...]
    bots_have_moved: bool

    @property
    def version(self) -> int:
        return self.versions[-1]

    @property
    def turn_number(self) -> int:
        return self.events[0].turn_number


def last_move_of(table: Table) -> LastMove | None:
    """Returns None if no person has moved since the deal, or since an undo or a take-back."""
    if (live := table.live) is None:
        return None
    log, entries = live.state.log, live.deal.entries
    # Since then, each move has raised the version by one.
    at_start = table.version - len(entries)
    for end in range(len(entries), len(live.settled.moves) if live.settled else 0, -1):
        player, mover = table.players[log[entries[end - 1]].seat], live.movers[end - 1]
        # Until a person leaves, they see whatever a bot draws for them.
        had_left = player.left and mover != Mover.PLAYER and at_start + end > player.left_at_version
        if player.bot or had_left:
            continue
        start = end - 1
        while live.joined[start]:
            start -= 1
        bots_have_moved = end < len(entries)
        events = log[entries[start] : entries[end] if bots_have_moved else None]
        versions = range(at_start + start, at_start + end + 1)
        return LastMove(player, mover, start, versions, events, bots_have_moved)
    return None


def why_final(table: Table, me: Player, last: LastMove | None) -> Words | None:
    """Says why the player cannot have their last move back, whoever agrees."""
    if table.terms.takebacks == Takebacks.OFF:
        return _why_off(table)
    if table.pause:
        return ON_A_BREAK
    if table.live is None:
        return _DEAL_IS_OVER if table.last else _NO_MOVE_YET
    if last is None or last.player.position != me.position:
        return _why_not_mine(table, me, last)
    if last.mover != Mover.PLAYER:
        return _BY_A_BOT
    if any(event.shows_hidden_card for event in last.events):
        return _SHOWED_A_CARD
    taken = sum(each.seat == me.position for each in table.live.takebacks)
    return _TOO_MANY if taken >= MOST_TAKEBACKS else None


def _why_off(table: Table) -> Words:
    if table.terms.rated:
        return _OFF_IF_RATED
    if table.terms.lesson:
        return _OFF_IN_A_LESSON
    return _OFF_AT_A_NIGHT if table.venue else _OFF


def _why_not_mine(table: Table, me: Player, last: LastMove | None) -> Words:
    assert table.live is not None
    settled = table.live.settled
    latest = last.player.position if last else settled.state.turn if settled else None
    if latest == me.position:
        return _ALREADY_BACK
    if latest is None or all(event.seat != me.position for event in table.live.deal.events):
        return _NO_MOVE_YET
    if last and last.mover != Mover.PLAYER:
        return say(
            "A bot has played for %(player)s since, so your last move stands.",
            player=SeatName(latest),
        )
    return say("%(player)s has moved since, so your last move stands.", player=SeatName(latest))


def why_not_ask(table: Table, last: LastMove) -> Words | None:
    """Says why a move that is not final cannot be asked for now."""
    if not needs_a_yes(table, last):
        return None
    if table.takeback_request.version == last.version:
        return _ALREADY_ASKED
    return _ASKED_TOO_OFTEN if last.player.ungranted_requests >= MOST_UNGRANTED_REQUESTS else None


def seat_that_may_take_back(table: Table) -> int | None:
    """Returns the one seat, if any, that can now have its move back or ask for it."""
    last = None if table.terms.takebacks == Takebacks.OFF else last_move_of(table)
    if last is None or why_final(table, last.player, last) or why_not_ask(table, last):
        return None
    return last.player.position


def opponents_of(table: Table, player: Player) -> list[Player]:
    """Returns the people on other sides."""
    return [person for person in table.people if person.side != player.side]


def needs_a_yes(table: Table, last: LastMove) -> bool:
    if not opponents_of(table, last.player):
        return False
    if table.terms.takebacks != Takebacks.FREE:
        return True
    # Trying card after card on a bot would show what it holds, and what it is about to draw.
    assert table.live is not None
    this_turn = last.player.position, last.turn_number
    return last.bots_have_moved and any(
        (each.seat, each.turn_number) == this_turn and each.unmade_bots_moves
        for each in table.live.takebacks
    )


def asked_for(table: Table, last: LastMove | None) -> LastMove | None:
    """Returns the move if the latest request, open or closed, is for it and it could go back."""
    if last is None or last.version != table.takeback_request.version:
        return None
    asker = last.player
    return last if asker.is_person and not (asker.blind or why_final(table, asker, last)) else None
