"""What a table's dialogs say about the other people, the bots' speed, and about leaving."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.models import BotSpeed
from games.models import Status
from games.models.player import Player
from games.models.table import Table
from games.models.terms import Terms
from games.presenters.fragments import fragment

_ON_LEAVING: dict[str, StrOrPromise] = {
    Status.PLAYING: gettext_lazy(
        "A bot plays on for you, you are placed last, and you cannot return."
    ),
    Status.FINISHED: gettext_lazy(
        "You forfeit: the match ends now, you lose it, and your rating falls."
    ),
    Status.ABANDONED: gettext_lazy(
        "The match ends now, with no winner, and counts toward nobody’s statistics."
    ),
}


class OtherPlayer(NamedTuple):
    """Another person at the table, and what the viewer can do about them."""

    seat_id: int
    user_id: int | None
    name: str
    silenced: bool
    may_link: bool
    may_replace: bool


def people_for(table: Table, me: Player | None) -> str:
    others = tuple(
        OtherPlayer(
            p.seat_id,
            p.user_id,
            p.name,
            p.silenced,
            me is not None and table.may_link(me, p),
            table.may_replace(p),
        )
        for p in table.people
        if p is not me
    )
    is_host = me is not None and me.user_id == table.host_id
    own_seat = me.seat_id if me and me.is_guest else None
    return _people(table.code, table.terms, table.status, others, is_host, own_seat)


@fragment("table/people.html")
def _people(
    code: str,
    terms: Terms,
    status: str,
    others: tuple[OtherPlayer, ...],
    is_host: bool,
    guests_own_seat: int | None,
) -> dict[str, Any]:
    return {
        "code": code,
        "terms": terms,
        "others": others,
        "is_host": is_host,
        "goes_on": status in (Status.WAITING, Status.PLAYING),
        "may_remove": is_host and status == Status.PLAYING and not terms.rated,
        "guests_own_seat": guests_own_seat,
    }


def bot_speed_for(table: Table, me: Player | None) -> str:
    """Offers the choice wherever a bot plays, or may yet be given a seat."""
    may_have_bots = table.is_waiting and not table.terms.rated
    has_bots = table.is_playing and any(player.is_automatic for player in table.players)
    if me is None or not (has_bots or may_have_bots):
        return ""
    return _bot_speed(table.code, me.bot_speed, table.bot_speed if len(table.people) > 1 else None)


@fragment("table/bot_speed.html")
def _bot_speed(code: str, mine: str, shared: BotSpeed | None) -> dict[str, Any]:
    return {"code": code, "speeds": BotSpeed.choices, "mine": mine, "shared": shared}


def on_leaving(table: Table, me: Player | None) -> str:
    if me is None or table.is_over:
        return ""
    if table.is_playing:
        status = table.status_without(me)
        if status == Status.PLAYING and any(p.side == me.side for p in table.staying_without(me)):
            return _(
                "A bot plays on with your partner. You alone are placed last, and cannot return."
            )
        return str(_ON_LEAVING[status])
    if table.staying_without(me):
        return _("Your seat will be free for someone else.")
    return _("Nobody else has sat down, so the table will close.")
