"""Clubs, their members, nights and seasons. Play itself is at ordinary tables."""

from clubs.models.clubs import Club, FormerCode
from clubs.models.members import Member, MemberState
from clubs.models.nights import Attendance, Night
from clubs.models.seasons import SCORE_FIELDS, Score, Season, Standing
from clubs.models.tables import ClubTable, Invitation, Sitting

__all__ = [
    "SCORE_FIELDS",
    "Attendance",
    "Club",
    "ClubTable",
    "FormerCode",
    "Invitation",
    "Member",
    "MemberState",
    "Night",
    "Score",
    "Season",
    "Sitting",
    "Standing",
]
