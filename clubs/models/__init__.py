"""Clubs, their members, nights and seasons. Play itself is at ordinary tables."""

from clubs.models.amendments import Amendment
from clubs.models.clubs import Club, FormerCode
from clubs.models.members import Member, MemberState, RecordLink
from clubs.models.nights import Attendance, News, Night, Series
from clubs.models.seasons import SCORE_FIELDS, Score, Season, Standing
from clubs.models.seating import Arrangement, Pair
from clubs.models.tables import ClubTable, Invitation, Sitting

__all__ = [
    "SCORE_FIELDS",
    "Amendment",
    "Arrangement",
    "Attendance",
    "Club",
    "ClubTable",
    "FormerCode",
    "Invitation",
    "Member",
    "MemberState",
    "News",
    "Night",
    "Pair",
    "RecordLink",
    "Score",
    "Season",
    "Series",
    "Sitting",
    "Standing",
]
