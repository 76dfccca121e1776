"""The pages on which an organiser voids, corrects and undoes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.exceptions import ResultChanged
from clubs.forms.amendments import CorrectionForm, ReasonForm
from clubs.models import Night
from clubs.presenters.amendments import after_undoing
from clubs.presenters.results import People, name_at, result_row, side_lines, sides_at
from clubs.selectors.members import people_of
from clubs.selectors.nights import night_of
from clubs.selectors.results import (
    SeatedTable,
    require_round,
    table_of,
)
from clubs.services import amendments, void_tables
from games.access import read_number
from games.exceptions import Conflict


def _results_address(visit: ClubRequest, number: int, round_number: int = 0) -> str:
    if round_number:
        return reverse("round_results", args=[visit.club.code, number, round_number])
    return reverse("night_results", args=[visit.club.code, number])


def _form_page(
    visit: ClubRequest,
    template: str,
    context: dict[str, Any],
    change: Callable[[], bool],
) -> HttpResponse:
    """Makes the change if its form is valid. A refusal is shown on the form, as it was typed."""
    form, status = context["form"], 200
    back = _results_address(visit, context["night"].number, context.get("round", 0))
    if form.is_valid():
        try:
            changed = change()
        except Conflict as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
        else:
            done = _("That is done, and the standings have followed.")
            messages.success(visit.request, done if changed else _("That was so already."))
            return redirect(back)
    context |= {"club": visit.club, "back": back}
    return render(visit.request, f"clubs/results/{template}.html", context, status=status)


def _ask_why(
    visit: ClubRequest, template: str, service: Callable[..., bool], night: Night, **context: Any
) -> HttpResponse:
    form = ReasonForm(visit.request.POST if visit.request.method == "POST" else None)

    def change() -> bool:
        reason = form.cleaned_data["reason"]
        return service(by=visit.me, number=night.number, reason=reason, now=visit.now)

    return _form_page(visit, template, context | {"form": form, "night": night}, change)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def void_match(
    visit: ClubRequest, number: int, round_number: int, table_number: int
) -> HttpResponse:
    night = night_of(visit.club, number)
    table = table_of(night, round_number, table_number)
    row = result_row(night, table, people_of(visit.club, visit.now))
    service = partial(amendments.void_match, round_number=round_number, table_number=table_number)
    return _ask_why(visit, "void_match", service, night, round=round_number, row=row)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def void_round(visit: ClubRequest, number: int, round_number: int) -> HttpResponse:
    night = night_of(visit.club, number)
    require_round(night, round_number)
    in_play = night.tables.filter(round=round_number, ended_at=None).exists()
    service = partial(amendments.void_round, round_number=round_number)
    return _ask_why(visit, "void_round", service, night, round=round_number, in_play=in_play)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def take_out(visit: ClubRequest, number: int) -> HttpResponse:
    night = night_of(visit.club, number)
    amendments.require_begun(night)
    return _ask_why(visit, "take_out", amendments.take_out_of_season, night)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def correct(visit: ClubRequest, number: int, round_number: int, table_number: int) -> HttpResponse:
    night, people = night_of(visit.club, number), people_of(visit.club, visit.now)
    table = table_of(night, round_number, table_number)
    posted = visit.request.POST if visit.request.method == "POST" else None
    if posted is None:
        amendments.require_ended(table.row)
    form = _correction_form(posted, night, table, people)
    context = {"form": form, "night": night, "round": round_number}
    context |= {"row": result_row(night, table, people)}
    if table.row.correction and table.played:
        context["played"] = side_lines(night, table, table.played, people)

    def change() -> bool:
        try:
            return amendments.correct(
                by=visit.me,
                number=number,
                round_number=round_number,
                table_number=table_number,
                result=form.result(),
                seen=form.cleaned_data["seen"],
                reason=form.cleaned_data["reason"],
                now=visit.now,
            )
        except ResultChanged:
            # The page now shows the other result, so saving again is a choice between the two.
            form.data = {**dict(form.data.items()), "seen": table.digest}
            raise

    return _form_page(visit, "correct", context, change)


def _correction_form(
    posted: Any, night: Night, table: SeatedTable, people: People
) -> CorrectionForm:
    return CorrectionForm(
        posted,
        sides=sides_at(night, table),
        side_names=[side.names for side in side_lines(night, table, None, people)],
        members={seat: name_at(table, seat, people) for seat in table.members},
        result=table.result,
        seen=table.digest,
    )


@require_POST
@for_organisers
def undo(visit: ClubRequest, number: int, amendment_id: int) -> HttpResponse:
    change = amendments.undo(by=visit.me, number=number, amendment_id=amendment_id, now=visit.now)
    told = after_undoing(change) if change else _("That had been undone already.")
    messages.success(visit.request, told)
    return redirect(_results_address(visit, number, change.round if change else 0))


@require_POST
@for_organisers
def add_round(visit: ClubRequest, number: int) -> HttpResponse:
    rounds = read_number(visit.request.POST.get("rounds"), "rounds")
    void_tables.add_round(by=visit.me, number=number, rounds=rounds)
    return redirect("night", visit.club.code, number)
