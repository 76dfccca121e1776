"""How quickly a person would like the bots to play. The choice is theirs, for every table."""

from datetime import datetime

from django.db.models import F
from django.utils.translation import gettext as _

from accounts.models import BotSpeed, User
from games.exceptions import Malformed
from games.models import Match
from games.selectors.lobby import unfinished_codes
from games.selectors.tables import get_table
from games.services.changes import refresh, require_seat


def choose(*, code: str, user_id: int, speed: str, now: datetime) -> None:
    """Applies at once at this table, and from the next move at their others."""
    require_seat(get_table(code), user_id)
    if speed not in BotSpeed.values:
        raise Malformed(_("The bots’ speed is slow, normal or quick."))
    User.objects.filter(pk=user_id).update(bot_speed=speed)
    others = Match.objects.filter(code__in=unfinished_codes(user_id)).exclude(code=code)
    others.update(revision=F("revision") + 1)
    refresh(code=code, now=now)


def inherit(*, guest: User, user: User, now: datetime) -> None:
    """Gives a guest's choice to the account that they turn out to be, unless it has its own."""
    if guest.bot_speed and User.objects.filter(pk=user.pk, bot_speed="").update(
        bot_speed=guest.bot_speed
    ):
        for code in unfinished_codes(user.pk):
            refresh(code=code, now=now)
