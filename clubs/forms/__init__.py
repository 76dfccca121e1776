"""The forms of a club, its seasons and its nights."""

from clubs.forms.clubs import ClubForm, SeasonForm, SettingsForm
from clubs.forms.edit_night import EditNightForm
from clubs.forms.nights import NightForm

__all__ = ["ClubForm", "EditNightForm", "NightForm", "SeasonForm", "SettingsForm"]
