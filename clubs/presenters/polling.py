"""Decides whether a polling page has changed, without rendering it."""

from collections.abc import Mapping
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from clubs.models import Member
from clubs.selectors.snapshots import SHARED_FOR_SECONDS, Snapshot
from games.access import read_number

# However many have the page open, together they get about this many of each in a second.
_POLLS = 40
_MINOR_UPDATES = 10


class PageVersion(NamedTuple):
    """Identifies what a page shows. The page sends it back with each poll."""

    seen: str  # A digest of all that it shows.
    own: str  # A digest of what its reader must know at once, such as their table.
    at: int


def page_version_of(
    snapshot: Snapshot, me: Member, calls: Mapping[str, object], now: datetime
) -> PageVersion:
    own: list[object] = [calls]
    if shown := snapshot.night:
        night, is_coming = shown.night, any(person.id == me.pk for person in shown.coming)
        own += [night.pk, night.round, night.closed, bool(shown.playing), is_coming]
        own.append(shown.seatings.get(me.user_id))
    return PageVersion(_digest([snapshot.digest, own]), _digest(own), int(now.timestamp()))


def _digest(facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:16]


def is_news(
    page_version: PageVersion, asked: Mapping[str, object], snapshot: Snapshot, me: Member
) -> bool:
    """Says whether to send the page again. In a large club, minor changes wait a few seconds."""
    if asked.get("seen") == page_version.seen:
        return False
    if me.organiser or asked.get("own") != page_version.own:
        return True
    age = page_version.at - read_number(asked.get("at"), "at")
    return not 0 <= age < snapshot.online_count // _MINOR_UPDATES


def poll_seconds(snapshot: Snapshot) -> int:
    return max(SHARED_FOR_SECONDS, snapshot.online_count // _POLLS)
