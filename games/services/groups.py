"""Keeps each group's running tally, as matches end and as its members are merged or deleted."""

from collections.abc import Collection, Sequence

from django.db.models import Exists, F, OuterRef

from games.engine.scoring import is_tie
from games.models import GroupMember, Match, PlayerGroup, Seat, Status
from games.models.groups import group_key
from games.models.table import Table


def add_to_group(table: Table, ranking: Sequence[int], times: int) -> None:
    """Adds a match to its people's tally, or takes it out. A night's tables make no group."""
    people = {each.user_id: each.position for each in table.players if each.user_id is not None}
    if len(people) < 2 or table.venue:
        return
    group = _locked_group(people, table.id)
    group.matches += times
    if not group.matches:
        group.delete()
        return
    if not is_tie(ranking, table.sides):
        winners = [user_id for user_id, seat in people.items() if ranking[seat] == 1]
        group.members.filter(user__in=winners).update(wins=F("wins") + times)
    if times > 0:
        _store(group, _later(group.last_match_id, table.id))
    elif group.last_match_id == table.id:
        _store(group, _latest_other_match(people, table.id))
    else:
        group.save()


def leave_groups(user_id: int) -> None:
    """Takes a deleted user out of each group. The others keep those matches, as a smaller one."""
    theirs = PlayerGroup.objects.filter(
        pk__in=GroupMember.objects.filter(user=user_id).values("group")
    )
    for old in theirs.select_for_update().order_by("pk"):
        wins = dict(old.members.exclude(user=user_id).values_list("user", "wins"))
        if len(wins) > 1:
            group = _locked_group(wins, old.last_match_id)
            group.matches += old.matches
            for member_id, count in wins.items():
                group.members.filter(user=member_id).update(wins=F("wins") + count)
            _store(group, _later(group.last_match_id, old.last_match_id))
        old.delete()


def _locked_group(user_ids: Collection[int], match_id: int) -> PlayerGroup:
    """Returns their group. If they have none, it is made, with that match as its last."""
    group, is_new = PlayerGroup.objects.select_for_update().get_or_create(
        key=group_key(user_ids), defaults={"last_match_id": match_id}
    )
    if is_new:
        played_at = Match.objects.get(pk=match_id).finished_at
        assert played_at is not None
        GroupMember.objects.bulk_create(
            GroupMember(group=group, user_id=user_id, played_at=played_at) for user_id in user_ids
        )
    return group


def _later(*match_ids: int) -> int:
    return Match.objects.filter(pk__in=match_ids).latest("finished_at", "pk").pk


def _latest_other_match(user_ids: Collection[int], match_id: int) -> int:
    outsiders = Seat.objects.filter(match=OuterRef("pk"), user__isnull=False).exclude(
        user__in=user_ids
    )
    matches = Match.objects.filter(
        ~Exists(outsiders), status=Status.FINISHED, counted=True, venue_path=""
    )
    for user_id in user_ids:
        matches = matches.filter(seats__user=user_id)
    return matches.exclude(pk=match_id).latest("finished_at", "pk").pk


def _store(group: PlayerGroup, last_match_id: int) -> None:
    group.last_match_id = last_match_id
    group.save()
    for seat in Seat.objects.filter(match=last_match_id, user__isnull=False):
        group.members.filter(user=seat.user_id).update(name=seat.name, played_at=seat.finished_at)
