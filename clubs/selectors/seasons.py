"""Reads a club's seasons."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.models import Club, Night, Season
from clubs.selectors.nights import past_nights
from games.exceptions import Missing


def season_of(club: Club, number: int | None) -> Season:
    """Returns that season, or with no number the latest."""
    season = club.seasons.latest() if number is None else club.seasons.filter(number=number).first()
    if season is None:
        raise Missing(_("This club has no such season."))
    return season


def seasons_of(club: Club) -> list[Season]:
    return list(club.seasons.order_by("-number"))


def nights_in(club: Club, season: Season) -> QuerySet[Night]:
    return past_nights(club).filter(season=season).defer("drawn")
