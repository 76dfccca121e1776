"""The live part of a club's page, and of a night's."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from clubs.models import Member, Night, State
from clubs.presenters.lobby import invitations_for
from clubs.presenters.night import night_context, top_and_mine
from clubs.presenters.tables import row_for
from clubs.selectors import standings
from clubs.selectors.members import Person, people_of
from clubs.selectors.nights import featured_night, open_nights
from clubs.selectors.tables import past_matches, unfinished_matches
from games.presenters.wording import listed
from games.selectors.tables import tables_among

_TABLES_SHOWN = 30
_PAST_MATCHES_SHOWN = 4
_QUICKEST_POLL_SECONDS = 2
# However many have the page open, together they ask no more often than this.
_MOST_POLLS_A_SECOND = 15


def heading_context(me: Member, people: Mapping[int, Person]) -> dict[str, Any]:
    members = [person for person in people.values() if person.state == State.JOINED]
    organisers = [person.name for person in members if person.organiser]
    return {
        "club": me.club,
        "me": me,
        "members": members,
        "organisers": listed(organisers) if organisers else "",
        "has_a_say": me.organiser or not organisers,
        "applicants": [person for person in people.values() if person.state == State.ASKED],
    }


def live_context(
    me: Member, night: Night | None, *, in_full: bool, now: datetime
) -> dict[str, Any]:
    """For that night's page, or with none for the club's."""
    people = people_of(me.club, now)
    context = heading_context(me, people)
    online = [person for person in people.values() if person.online]
    context |= {
        "online": sorted(online, key=lambda person: person.id != me.pk),
        "poll_seconds": max(_QUICKEST_POLL_SECONDS, len(online) // _MOST_POLLS_A_SECOND),
        "is_club_page": night is None,
    }
    all_tables = in_full or (night is not None and context["has_a_say"])
    if night is None:
        coming_up = list(open_nights(me.club))
        night = featured_night(me.club, coming_up, now)
        context |= _club_context(me, people)
        context["other_nights"] = [each for each in coming_up if each != night]
    if night:
        context |= night_context(night, me, people, all_tables=all_tables, all_lines=in_full)
    return context


def _club_context(me: Member, people: Mapping[int, Person]) -> dict[str, Any]:
    club, season = me.club, me.club.seasons.latest()
    unfinished = tables_among(unfinished_matches(club)[:_TABLES_SHOWN])
    past = tables_among(past_matches(club)[:_PAST_MATCHES_SHOWN])
    return {
        "invitations": invitations_for(me.user_id),
        "table_rows": [row_for(table, me.user_id) for table in unfinished],
        "past_rows": [row_for(table, me.user_id) for table in past],
        "season": season,
        "season_lines": top_and_mine(standings.of_season(season, people), me),
    }
