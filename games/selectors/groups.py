"""Reads groups and their tallies. Each read is bounded, however much has been played."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import NamedTuple

from games.models import GroupMember, Match, PlayerGroup
from games.models.groups import group_key
from games.models.table import Table

# With nobody there, Play again replaces a rematch this old instead of joining it.
REMATCH_LAPSES_AFTER = timedelta(days=1)


class GroupTally(NamedTuple):
    matches: int
    last_match: Match
    members: list[GroupMember]  # With their users.


def last_match_of(table: Table) -> str | None:
    """Returns the code of the latest match that exactly this table's people have finished."""
    group = PlayerGroup.objects.filter(key=group_key(table.user_ids))
    return group.values_list("last_match__code", flat=True).first()


def is_current(rematch: Table, user_id: int, group: frozenset[int], now: datetime) -> bool:
    """Says whether a group's Play again leads this user to the rematch that it already has."""
    is_deserted = not (rematch.terms.is_slow or any(each.online for each in rematch.people))
    has_lapsed = is_deserted and now > rematch.moved_at + REMATCH_LAPSES_AFTER
    if rematch.is_playing and rematch.player_for(user_id):
        return group <= {each.user_id for each in rematch.people} or not has_lapsed
    return rematch.is_waiting and not has_lapsed


def wins_of(table: Table) -> tuple[int, dict[int, int]]:
    """Returns how many matches this table's people have finished, and each user's wins."""
    members = GroupMember.objects.filter(group__key=group_key(table.user_ids))
    rows = list(members.values_list("group__matches", "user", "wins"))
    return rows[0][0] if rows else 0, {user_id: wins for _, user_id, wins in rows}


def latest_groups(user_id: int, most: int) -> list[GroupTally]:
    """Returns the groups that the user has played in, the latest first, in two queries."""
    mine = GroupMember.objects.filter(user=user_id).order_by("-played_at")
    groups = [each.group for each in mine.select_related("group__last_match")[:most]]
    members = defaultdict(list)
    for member in GroupMember.objects.filter(group__in=groups).select_related("user"):
        members[member.group_id].append(member)
    return [GroupTally(group.matches, group.last_match, members[group.pk]) for group in groups]
