"""What is stored. `table`, `player`, `terms` and `stored_deal` hold immutable copies of it."""

from games.models.chat import MAX_CHAT_LINE, ChatLine
from games.models.deal import Deal, Move, Mover
from games.models.groups import GroupMember, PlayerGroup
from games.models.heartbeat import Heartbeat
from games.models.invitations import Block, SeatInvitation, SeekLock
from games.models.match import (
    MAX_TABLE_NAME,
    MAX_VENUE_NAME,
    Departure,
    Match,
    Seat,
    Status,
    Takebacks,
)
from games.models.statistics import PROVISIONAL_MATCHES, Rating, RatingChange, Rivalry, Tally

__all__ = [
    "MAX_CHAT_LINE",
    "MAX_TABLE_NAME",
    "MAX_VENUE_NAME",
    "PROVISIONAL_MATCHES",
    "Block",
    "ChatLine",
    "Deal",
    "Departure",
    "GroupMember",
    "Heartbeat",
    "Match",
    "Move",
    "Mover",
    "PlayerGroup",
    "Rating",
    "RatingChange",
    "Rivalry",
    "Seat",
    "SeatInvitation",
    "SeekLock",
    "Status",
    "Takebacks",
    "Tally",
]
