"""The waiting room, and the host's choices."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from games.engine.game import LEVELS
from games.models import Status
from games.models.table import Player, Table, Terms
from games.presenters.fragments import fragment
from games.presenters.partnerships import if_started_now, sides_for
from games.presenters.terms import how_to_win, terms_context
from games.translation import as_text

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


class Other(NamedTuple):
    """Another person at the table, and what the viewer can do about them."""

    seat_id: int
    user_id: int | None
    name: str
    silenced: bool
    may_link: bool
    may_replace: bool


@fragment("table/room.html", keep=256)
def room(
    code: str,
    terms: Terms,
    players: tuple[Player, ...],
    removed: tuple[tuple[int, str], ...],
    host_id: int | None,
    me: Player | None,
) -> dict[str, Any]:
    taken = sum(not player.reserved for player in players)
    seated = {player.position: player for player in players}
    return {
        "code": code,
        "terms": terms,
        "removed": removed,
        "taken": taken,
        "kept": len(players) - taken,
        "free": terms.size - len(players),
        "empty": terms.size - taken,
        "seats": [seated.get(seat) for seat in range(terms.size)],
        "sides": sides_for(terms, players, me),
        "if_started_now": if_started_now(terms, players),
        "host_id": host_id,
        "me": me,
        "is_host": me is not None and me.user_id == host_id,
        "can_start": taken in terms.game.seats,
        "levels": LEVELS,
        "terms_list": terms_list(terms),
    }


@fragment("table/watching.html")
def why_watching(code: str, is_full: bool) -> dict[str, Any]:
    return {"code": code, "is_full": is_full}


@fragment("table/terms.html")
def terms_list(terms: Terms) -> dict[str, Any]:
    return terms_context(terms)


def invitation_summary(table: Table) -> str:
    """For the preview that a chat app draws of the link."""
    summary = ngettext(
        "A game of %(game)s for up to %(seats)s player. %(how_to_win)s.",
        "A game of %(game)s for up to %(seats)s players. %(how_to_win)s.",
        table.terms.size,
    )
    return summary % {
        "game": as_text(table.game.name),
        "seats": table.terms.size,
        "how_to_win": how_to_win(table.terms),
    }


def people_for(table: Table, me: Player | None) -> str:
    others = tuple(
        Other(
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
    others: tuple[Other, ...],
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
