"""The context for the part of a club's page, or a night's, that polling updates."""

from collections.abc import Mapping
from typing import Any

from clubs.models import Member, MemberState
from clubs.presenters.night import NAMES_SHOWN, night_context, top_and_mine
from clubs.presenters.polling import poll_seconds
from clubs.presenters.tables import row_for
from clubs.selectors.members import MemberSummary
from clubs.selectors.snapshots import ClubLists, Snapshot
from games.presenters.wording import join_names


def heading_context(me: Member, people: Mapping[int, MemberSummary]) -> dict[str, Any]:
    members = [person for person in people.values() if person.state == MemberState.JOINED]
    organisers = [person.name for person in members if person.organiser]
    return {
        "club": me.club,
        "me": me,
        "members": members,
        "organisers": join_names(organisers) if organisers else "",
        "can_organise": me.organiser or not organisers,
        "applicants": [person for person in people.values() if person.state == MemberState.ASKED],
    }


def live_context(snapshot: Snapshot, me: Member, *, in_full: bool) -> dict[str, Any]:
    online = [person for person in snapshot.people.values() if person.online]
    context = heading_context(me, snapshot.people) | {
        "online": sorted(online, key=lambda person: person.id != me.pk)[:NAMES_SHOWN],
        "online_count": snapshot.online_count,
        "poll_seconds": poll_seconds(snapshot),
        "is_club_page": snapshot.lists is not None,
    }
    if snapshot.lists:
        context |= _lists_context(snapshot.lists, me)
    if snapshot.night:
        # An organiser needs every name, to leave someone out.
        all_names = in_full or (me.organiser and snapshot.lists is None)
        context |= night_context(snapshot.night, me, all_names=all_names, all_lines=in_full)
    return context


def _lists_context(lists: ClubLists, me: Member) -> dict[str, Any]:
    return {
        "other_nights": lists.other_nights,
        "table_rows": [row_for(table, me.user_id) for table in lists.open_tables],
        "past_rows": [row_for(table, me.user_id) for table in lists.past_tables],
        "season": lists.season,
        "season_lines": top_and_mine(lists.season_lines, me),
    }
