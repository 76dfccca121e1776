from datetime import datetime

from accounts.models import User
from games.models import Match, Status
from games.refusals import Conflict
from games.rules.options import MIN_PLAYERS
from games.services import seating
from games.services.changes import changing, seated, update_match


def rematch(*, code: str, user: User, now: datetime) -> str:
    """The code of the one table that follows this one. Whoever asks first is its host."""
    with changing(code, now) as table:
        seated(table, user.pk)
        if not table.is_over:
            raise Conflict("Finish this match first.")
        following = Match.objects.filter(pk=table.rematch_id or 0)
        if match := following.filter(status__in=[Status.WAITING, Status.PLAYING]).first():
            seating.join(code=match.code, user=user, now=now)
            return match.code
        others = [p.user_id for p in table.people if p.user_id and p.user_id != user.pk]
        bots = [player.bot for player in table.players if player.bot]
        match = seating.create_table(
            host=user,
            terms=table.terms._replace(size=max(MIN_PLAYERS, 1 + len(others) + len(bots))),
            name=table.name,
            bots=bots,
            keep_seats_for=others,
            now=now,
        )
        update_match(table, rematch=match)
        return match.code
