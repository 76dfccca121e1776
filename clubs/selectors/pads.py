"""Reads a night's tables on real cards, and what each reader may do with their pads."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from functools import cache
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.models import Club, ClubTable, Member, MemberState, Night, Sitting
from clubs.selectors.members import can_organise, find_member
from clubs.selectors.nights import NEWS_FOR, past_nights
from games.models.default_names import round_title
from games.models.table import Venue
from pads.models import Pad, Sheet

CORRECTED = gettext_lazy(
    "An organiser has corrected this table’s result. Undo that correction first."
)


def pads_played_by(user_id: int) -> QuerySet[Sitting, Any]:
    at_a_pad = Sitting.objects.filter(member__user=user_id, table__pad__isnull=False)
    return at_a_pad.values("table__pad")


def members_at(table_ids: Collection[int]) -> dict[int, list[Member]]:
    """Returns the members at each of these tables on real cards, by seat."""
    seated = defaultdict(list)
    sittings = Sitting.objects.filter(table__in=table_ids).select_related("member__user")
    for sitting in sittings.order_by("position"):
        seated[sitting.table_id].append(sitting.member)
    return seated


def night_going_on(club: Club, now: datetime) -> Night | None:
    """Returns the night of the club's latest round, if that began in the last few hours."""
    return past_nights(club).filter(seated_at__gt=now - NEWS_FOR).defer("drawn").first()


def can_reopen(table: ClubTable, going_on: Night | None) -> bool:
    """An earlier round's table must not come back into play, and hold up the next."""
    return going_on is not None and (going_on.pk, going_on.round) == (table.night_id, table.round)


def sheets_at_nights(pads: Sequence[Pad], user_id: int | None, now: datetime) -> list[Sheet]:
    by_id = {pad.pk: pad for pad in pads}
    listed = ClubTable.objects.filter(pad__in=by_id).select_related("club", "night")
    tables = list(listed.defer("night__drawn"))
    seated = members_at([table.pk for table in tables])

    @cache
    def in_club(club: Club) -> tuple[Member | None, bool, Night | None]:
        known = find_member(club, user_id)
        if known is None or known.state != MemberState.JOINED:
            return None, False, None
        return known, can_organise(known), night_going_on(club, now)

    return [
        _sheet(by_id[table.pad_id], table, seated[table.pk], user_id, *in_club(table.club))
        for table in tables
        if table.pad_id
    ]


def _sheet(
    pad: Pad,
    table: ClubTable,
    seated: list[Member],
    user_id: int | None,
    me: Member | None,
    organises: bool,
    going_on: Night | None,
) -> Sheet:
    night = table.night
    assert night is not None
    sat_here = user_id is not None and any(member.user_id == user_id for member in seated)
    next_table = reverse("next_table", args=[night.pk], query={"after": table.round})
    if not organises and me not in seated:
        refusal = _("Only its players, or an organiser, can change this pad.")
    elif table.correction:
        refusal = str(CORRECTED)
    elif not organises and pad.is_over and going_on != night:
        refusal = _("The night is over, so only an organiser can change this pad.")
    else:
        refusal = ""
    return Sheet(
        pad=pad,
        names=[member.name for member in seated],
        refusal=refusal,
        may_follow=night.watchable or me is not None or sat_here,
        may_share=night.watchable,
        may_stop=organises or pad.last_deal_called,
        can_reopen=can_reopen(table, going_on),
        title=round_title(table.round, table.number),
        # Anyone may follow a pad, so this address must not hold the club's invitation.
        venue=Venue(reverse("night_by_id", args=[night.pk]), night.name or table.club.name),
        note=_note(table),
        next_table=next_table if me in seated and going_on == night else "",
    )


def _note(table: ClubTable) -> str:
    if table.void:
        return _("An organiser has voided this match, so it does not count.")
    if table.correction:
        return _("An organiser has corrected this result, so the standings go by other totals.")
    return ""
