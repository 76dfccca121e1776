"""Starts each deal: seals it, collects the players' shares of the cut, and deals the cards."""

from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from games.engine.shuffle import Shuffle, cut_from, is_share, new_secret, seal_of
from games.exceptions import Conflict, Refusal
from games.models import Deal, Seat
from games.models.table import DEAL_NOW_AFTER, Table
from games.selectors.deals import stored_deal
from games.selectors.table_rows import read_table
from games.selectors.tables import get_table
from games.services.changes import (
    changing_table,
    require_no_break,
    require_seat,
    save_change,
    update_match,
    update_seat,
)
from games.signals import Change


def seal_deal(table: Table, number: int, now: datetime) -> str:
    """Stores the next deal with a new secret, and returns its seal."""
    deal = Deal.objects.create(match_id=table.id, number=number, secret=new_secret())
    update_match(table, moved_at=now, deadline=None)
    return seal_of(deal.secret)


def give_share(*, code: str, user_id: int | None, share: str, number: int) -> None:
    """Keeps a seat's first share of the next cut. No page shows it, so the revision stays."""
    with transaction.atomic():
        table = get_table(code, lock=True)
        player = require_seat(table, user_id)
        check_share(share)
        if table.is_between_deals and number == table.deal_number:
            Seat.objects.filter(pk=player.seat_id, share="").update(share=share)


def check_share(share: str) -> None:
    if not is_share(share):
        raise Refusal(_("A share of the cut is up to 32 letters and digits."))


def ready(
    *, code: str, user_id: int | None, share: str = "", number: int | None = None, now: datetime
) -> bool:
    """Marks the player ready. Returns False if they already were, or that deal has been dealt."""
    with transaction.atomic():
        table = get_table(code, lock=True)
        player = require_seat(table, user_id)
        check_share(share)
        if not table.is_between_deals or player.ready or number not in (None, table.deal_number):
            return False
        require_no_break(table)
        timeouts = 0 if player.covered else player.timeouts
        kept = share or F("share")
        update_seat(player, ready=True, share=kept, covered=False, timeouts=timeouts)
        readied = player._replace(ready=True, covered=False, timeouts=timeouts)
        players = tuple(readied if each == player else each for each in table.players)
        after = table._replace(players=players)
        if after.awaits_anyone:
            save_change(table, after, now, Change.ANY if player.covered else Change.READY)
        else:
            save_change(table, _once_dealt(after, _deal(table, now), now), now)
        return True


def deal_now(*, code: str, user_id: int | None, now: datetime) -> None:
    with changing_table(code, now) as table:
        require_seat(table, user_id)
        if not table.is_between_deals:
            return
        require_no_break(table)
        if now < table.moved_at + DEAL_NOW_AFTER:
            raise Conflict(_("Give the others a minute to get ready."))
        _deal(table, now)


def deal_when_due(*, code: str, version: int, now: datetime) -> None:
    """Deals without those who are not ready, if their time is up or nobody is awaited."""
    with changing_table(code, now) as table:
        is_due = table.time_is_up(now) or not table.awaits_anyone
        if table.is_between_deals and table.version == version and is_due and not table.pause:
            _deal(table, now)


def deal_if_all_are_ready(table: Table, now: datetime) -> None:
    """Deals at the start of a match, if every person sent `ready/` from the waiting room."""
    if not table.awaits_anyone:
        _deal(table, now)


def _deal(table: Table, now: datetime) -> Deal:
    seats = Seat.objects.filter(match_id=table.id)
    deal = Deal.objects.get(match_id=table.id, number=table.deal_number)
    deal.cut = cut_from(seats.values_list("share", flat=True))
    pack = table.game.rulebook.pack(table.terms.rules, len(table.players))
    deal.deck = " ".join(Shuffle(deal.secret, deal.cut).deck(pack))
    deal.save(update_fields=["cut", "deck"])
    if table.venue:
        seats.filter(user__isnull=False, left=False, seen_at=None).update(covered=True)
    if table.terms.is_slow and table.outcomes:
        seats.filter(bot="", left=False).update(missed_result=~F("ready"))
    seats.update(ready=False, share="", ungranted_requests=0)
    update_match(table, version=table.version + 1, moved_at=now, deadline=None)
    return deal


def _once_dealt(table: Table, deal: Deal, now: datetime) -> Table:
    """Returns the table with its new deal. It is read again only if dealing changed its seats."""
    if table.venue or table.terms.is_slow:
        return read_table(table.code)
    live = stored_deal(deal, table.terms, len(table.players), table.first_dealer, table.outcomes)
    players = tuple(player._replace(ready=False, ungranted_requests=0) for player in table.players)
    dealt = table._replace(players=players, live=live, last=None)
    return dealt._replace(version=table.version + 1, moved_at=now, deadline=None)
