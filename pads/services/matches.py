"""Changes all that a pad holds but its deals, and deletes one."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.exceptions import Conflict, NotAllowed, Refusal
from games.models.terms import Terms
from pads.models import Pad, Sheet
from pads.services.changes import changing_pad


def stop(*, code: str, user_id: int | None, now: datetime) -> None:
    """Ends the match on the totals as they stand."""
    with changing_pad(code, user_id, now) as sheet:
        _require_may_stop(sheet)
        if not sheet.pad.is_over:
            sheet.pad.stopped = True


def carry_on(*, code: str, user_id: int | None, now: datetime) -> None:
    with changing_pad(code, user_id, now) as sheet:
        _require_may_stop(sheet)
        if not sheet.can_reopen:
            raise Conflict(_("The club has moved on from this round, so its match stays over."))
        sheet.pad.stopped = False


def _require_may_stop(sheet: Sheet) -> None:
    if not sheet.may_stop:
        raise NotAllowed(_("Only an organiser can do that."))


def set_dealer(*, code: str, user_id: int | None, seat: int, now: datetime) -> None:
    """Makes this seat the dealer of the deal in play. The deal passes on from there."""
    with changing_pad(code, user_id, now) as sheet:
        pad = sheet.pad
        if seat >= pad.size:
            raise Refusal(_("Choose one of the players as the dealer."))
        pad.first_dealer = (seat - len(pad.deals)) % pad.size


def require_keeper(pad: Pad, user_id: int | None) -> None:
    if pad.keeper_id is None:
        raise NotAllowed(_("This pad belongs to a club night, which sets its players and terms."))
    if pad.keeper_id != user_id:
        raise NotAllowed(_("Only whoever started this pad can change it."))


def edit(
    *, code: str, user_id: int | None, terms: Terms, names: Sequence[str], now: datetime
) -> None:
    with changing_pad(code, user_id, now) as sheet:
        pad = sheet.pad
        require_keeper(pad, user_id)
        if pad.deals and terms.size != pad.size:
            refusal = ngettext(
                "This pad has points for %(count)s player. For another number, start a new one.",
                "This pad has points for %(count)s players. For another number, start a new one.",
                pad.size,
            )
            raise Conflict(refusal % {"count": pad.size})
        pad.set_terms(terms)
        pad.names = list(names)


def delete(*, code: str, user_id: int | None) -> None:
    if pad := Pad.objects.filter(code=code).first():
        require_keeper(pad, user_id)
        pad.delete()
