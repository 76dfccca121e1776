"""Changes the next round's seating before it starts.

Each change is made to the seating as it then stands, so two organisers' changes both hold.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from clubs.models import Arrangement, Member, Night
from clubs.presenters.seating import names_of
from clubs.seating_layout import BOT, Layout, Round
from clubs.selectors.members import joined_member
from clubs.selectors.nights import night_of
from clubs.selectors.seating import NextRound, next_round, plays_in_pairs
from clubs.services.changes import require_organiser
from clubs.services.door import running_night
from clubs.services.nights import require_open
from games.exceptions import Conflict, Refusal


class SeenAt(NamedTuple):
    """A player, and the seat in which the organiser saw them."""

    member_id: int
    seat: int


@contextmanager
def _before_round(by: Member, number: int, round_number: int) -> Iterator[Night]:
    with running_night(by, number) as night:
        if round_number != night.round + 1:
            refusal = _("Round %(round)s is not the next one, so nothing was changed.")
            raise Conflict(refusal % {"round": round_number})
        yield night


@contextmanager
def _arranging(by: Member, number: int, round_number: int) -> Iterator[NextRound]:
    require_organiser(by)
    require_open(night := night_of(by.club, number))
    next_round(night)  # Draws it before the lock, which on SQLite would hold up every move.
    with _before_round(by, number, round_number) as night:
        yield next_round(night)


def _store(night: Night, layout: Layout, tables: Round, **choices: object) -> None:
    real = [table in layout.real for table in range(len(tables))]
    Arrangement.objects.update_or_create(
        night=night, defaults={"tables": tables, "real": real, **choices}
    )


def swap(*, by: Member, number: int, round_number: int, one: SeenAt, other: SeenAt) -> None:
    with _arranging(by, number, round_number) as shown:
        night, layout, order = shown.night, shown.layout, list(chain(*shown.tables))
        seat_of = {player: seat for seat, player in enumerate(order) if player != BOT}
        seats = seat_of.get(one.member_id), seat_of.get(other.member_id)
        if seats == (other.seat, one.seat):
            return  # A second tap, or another organiser with the same idea.
        if seats != (one.seat, other.seat):
            raise Conflict(_("One of those two has just been moved. Look again, and then swap."))
        exchanges = layout.exchanges(order, one.seat, other.seat)
        if not exchanges:
            paired = one.member_id if one.member_id in layout.partner_of else other.member_id
            refusal = _(
                "%(names)s are fixed partners, so they can change places only with two other "
                "partners."
            )
            raise Refusal(refusal % names_of(night, [paired, layout.partner_of[paired]]))
        if stranded := layout.stranded(order, exchanges):
            refusal = _(
                "Without a device, %(names)s can play only with real cards. Give the other table "
                "real cards first."
            )
            raise Refusal(refusal % names_of(night, stranded))
        for here, there in exchanges:
            order[here], order[there] = order[there], order[here]
        _store(night, layout, layout.tables(order))


def choose_cards(*, by: Member, number: int, round_number: int, table: int, is_real: bool) -> None:
    """Gives a table real cards, or takes them away."""
    with _arranging(by, number, round_number) as shown:
        night, real = shown.night, shown.layout.real
        if not 1 <= table <= len(shown.tables):
            raise Conflict(_("This round has no table %(number)s now.") % {"number": table})
        layout = replace(shown.layout, real=real | {table - 1} if is_real else real - {table - 1})
        if layout.real == real:
            return
        if not layout.seats_everyone():
            refusal = _(
                "Without a device, %(names)s can play only with real cards. Give another table "
                "real cards first."
            )
            there = layout.no_device.intersection(shown.tables[table - 1])
            raise Refusal(refusal % names_of(night, there or layout.no_device))
        tables = layout.refit(shown.tables)
        _store(night, layout, tables, real_count=len(layout.real), all_real=False)


def choose_all_cards(*, by: Member, number: int, round_number: int, is_real: bool) -> None:
    """Gives every table real cards, or only those that must have them."""
    with _arranging(by, number, round_number) as shown:
        night, choices = shown.night, {"real_count": 0, "all_real": is_real}
        if shown.chosen.tables:
            layout = shown.layout if is_real else _with_fewest_real(shown.layout)
            _store(night, layout, layout.refit(shown.tables), **choices)
            return
        # Often chosen before most have come, so the round is still left to the draw.
        Arrangement.objects.update_or_create(night=night, defaults=choices)
        if shown.layout.no_device:
            _draw_again(night)


def _with_fewest_real(layout: Layout) -> Layout:
    """Takes real cards from each table, last first, unless someone with no device needs them."""
    for table in sorted(layout.real, reverse=True):
        fewer = replace(layout, real=layout.real - {table})
        layout = fewer if fewer.seats_everyone() else layout
    return layout


def undo_swaps(*, by: Member, number: int, round_number: int) -> None:
    with _before_round(by, number, round_number) as night:
        forget_swaps(night)


def forget_swaps(night: Night) -> None:
    Arrangement.objects.filter(night=night).update(tables=[], real=[])


def sit_out(*, by: Member, number: int, round_number: int, member_id: int, is_out: bool) -> None:
    """Leaves someone out of that round alone, or seats them in it again."""
    with _before_round(by, number, round_number) as night:
        theirs = night.attendances.filter(member=member_id)
        if is_out:
            theirs.update(sits_out=round_number)
        else:
            theirs.filter(sits_out=round_number).update(sits_out=None)


def fix_partners(*, by: Member, number: int, one_id: int, other_id: int) -> None:
    with running_night(by, number) as night:
        if not plays_in_pairs(night):
            raise Conflict(_("This night is not played with partners."))
        if one_id == other_id:
            raise Refusal(_("Choose two different people."))
        both = {joined_member(night.club, each).pk for each in (one_id, other_id)}
        for pair in night.pairs.filter(Q(one__in=both) | Q(other__in=both)):
            if {pair.one_id, pair.other_id} == both:
                return
            refusal = _("%(names)s are already fixed partners. Part them first.")
            raise Conflict(refusal % names_of(night, [pair.one_id, pair.other_id]))
        night.pairs.create(one_id=one_id, other_id=other_id)
        _draw_again(night)


def part(*, by: Member, number: int, one_id: int, other_id: int) -> None:
    with running_night(by, number) as night:
        both = (one_id, other_id)
        night.pairs.filter(one__in=both, other__in=both).delete()
        _draw_again(night)


def _draw_again(night: Night) -> None:
    Night.objects.filter(pk=night.pk).update(drawn=[])
