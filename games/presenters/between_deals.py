"""The buttons and notes shown between deals, and after the match."""

from typing import Any

from django.utils.translation import gettext as _

from games.models import Status
from games.models.player import Player
from games.models.table import Rematch, Table, Venue
from games.presenters import lessons
from games.presenters.fragments import fragment
from games.presenters.partnerships import partners_named
from games.presenters.wording import join_names


def next_steps(table: Table, me: Player | None) -> str:
    if table.terms.lesson:
        return lessons.next_steps()
    finished = len(table.outcomes)
    if table.is_over:
        pairs = partners_named(table.rematch.partners, table.names) if table.rematch else ""
        return _after_match(
            table.code, me, finished, table.has_partners, table.rematch, pairs, table.venue
        )
    if table.pause:
        return _between_deals(table.code, finished, "", "", False, False)
    awaited = [player.name for player in table.players if player.is_awaited and player != me]
    waiting = _("Waiting for %(names)s.") % {"names": join_names(awaited)} if awaited else ""
    is_timed = bool(table.terms.clock) and table.awaits_anyone and not table.is_deserted
    dealing = _who_deals(table.dealer.name, table.dealer == me, is_timed, finished > 0)
    may_deal_now, is_awaited = bool(me and awaited), bool(me and not me.ready)
    return _between_deals(table.code, finished, waiting, dealing, may_deal_now, is_awaited)


@fragment("table/who_deals.html")
def _who_deals(dealer: str, is_me: bool, is_timed: bool, has_begun: bool) -> dict[str, Any]:
    return {"dealer": dealer, "is_me": is_me, "is_timed": is_timed, "has_begun": has_begun}


@fragment("table/between_deals.html", maxsize=256)
def _between_deals(
    code: str, finished: int, waiting: str, dealing: str, may_deal_now: bool, is_awaited: bool
) -> dict[str, Any]:
    return {
        "code": code,
        "finished": finished,
        "waiting": waiting,
        "dealing": dealing,
        "may_deal_now": may_deal_now,
        "is_awaited": is_awaited,
    }


@fragment("table/after_match.html", maxsize=256)
def _after_match(
    code: str,
    me: Player | None,
    finished: int,
    has_partners: bool,
    rematch: Rematch | None,
    pairs: str,
    venue: Venue | None,
) -> dict[str, Any]:
    return {
        "code": code,
        "me": me,
        "finished": finished,
        "has_partners": has_partners,
        "venue": venue,
        "rematch": rematch,
        "pairs": pairs,
        "rematch_is": _rematch_for(me, rematch) if me and rematch else "",
    }


def _rematch_for(me: Player, rematch: Rematch) -> str:
    has_seat = me.user_id in rematch.user_ids
    if rematch.status == Status.WAITING:
        is_welcome = rematch.has_room and me.user_id not in rematch.removed_ids
        return "open" if has_seat or is_welcome else "shut"
    if rematch.status == Status.PLAYING:
        return "mine" if has_seat else "theirs"
    return "cancelled" if rematch.status == Status.CANCELLED else "over"
