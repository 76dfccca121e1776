"""Creates or joins the table that follows a finished match."""

from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.models import User
from games import signals
from games.engine.scoring import seats_by_side
from games.exceptions import Conflict
from games.models import Match, Status
from games.models.table import Table, partners_after
from games.services import seating
from games.services.changes import changing_table, preventing_deletion, require_seat, update_match

_GONE: dict[str, StrOrPromise] = {
    Status.CANCELLED: gettext_lazy("That rematch was cancelled. You can start another."),
    Status.FINISHED: gettext_lazy("That rematch is over. You can start another."),
    Status.ABANDONED: gettext_lazy("That rematch was abandoned. You can start another."),
}


def rematch(
    *, code: str, user: User, only_join: bool = False, swap: bool = False, now: datetime
) -> str:
    """Returns the code of the one table that follows this one. Whoever asks first is its host.

    They also choose whether to `swap` partners. Whoever then asks for other partners is refused,
    so that they can read who partners whom before they join.
    """
    with preventing_deletion(user), changing_table(code, now) as table:
        me = require_seat(table, user.pk)
        if table.venue:
            raise Conflict(_("This table was arranged for you, so it has no rematch."))
        if table.terms.lesson:
            raise Conflict(_("A lesson has no rematch. You can take it again from the lobby."))
        if not table.is_over:
            raise Conflict(_("Finish this match first."))
        others = [person for person in table.people if person != me]
        bots = [player for player in table.players if player.bot]
        moved = _swapped(table) if swap and table.has_partners else {}
        moves = {p.position: moved.get(p.position, p.position) for p in (me, *others, *bots)}
        if table.rematch and table.rematch.status not in _GONE:
            is_choosing = (
                table.has_partners and not only_join and table.rematch.status == Status.WAITING
            )
            if is_choosing and table.rematch.partners != partners_after(moves, table.sides):
                raise Conflict(_("Someone asked first, with other partners. You can still join."))
            seating.join(code=table.rematch.code, user=user, guest_name=me.guest_name, now=now)
            return table.rematch.code
        if table.rematch and only_join:
            raise Conflict(_GONE[table.rematch.status])
        if table.has_partners:
            # A leaver's seat stays free, so that their partner can have another.
            size, positions = len(table.players), list(moves.values())
        else:
            size = next(
                seats for seats in table.game.rulebook.seats if seats > len(others) + len(bots)
            )
            positions = []
        match = seating.create_table(
            host=user,
            terms=table.terms._replace(size=size),
            name=table.name,
            guest_name=me.guest_name,
            bots=[player.bot for player in bots],
            bot_names=[player.bot_name for player in bots],
            keep_seats_for=others,
            positions=positions,
            now=now,
        )
        update_match(table, rematch=match)
        signals.rematch_made.send(Match, table=table, match=match)
        return match.code


def _swapped(table: Table) -> dict[int, int]:
    """One partner from each side goes to the next side."""
    movers = [seats[-1] for seats in seats_by_side(table.sides)]
    return dict(zip(movers, movers[1:] + movers[:1], strict=True))
