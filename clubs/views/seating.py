"""Views that show the next round's seating, change it, and start the round."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from clubs.access import ClubRequest, for_organisers
from clubs.presenters.seating import seating_context
from clubs.presenters.start import start_question
from clubs.selectors.nights import night_of
from clubs.selectors.seating import next_round
from clubs.services import rounds, seating
from clubs.views import live
from clubs.views.running import is_ticked, page_or_news, posted_number, to_the_night
from games.exceptions import Refusal


@require_safe
@ensure_csrf_cookie
@for_organisers
def seating_page(visit: ClubRequest, number: int) -> HttpResponse:
    """A poll names its round. Once that has started, the page gives way to the night's."""
    night = night_of(visit.club, number)
    has_started = visit.request.GET.get("round") not in (None, str(night.round + 1))
    if has_started:
        messages.info(visit.request, _("Round %(round)s has started.") % {"round": night.round})
    if has_started or night.closed:
        return to_the_night(visit, night)
    return page_or_news(visit, night, "seating", seating_context(next_round(night), visit.now))


def _done(visit: ClubRequest, number: int) -> HttpResponse:
    return live.done(visit.request, reverse("seating", args=[visit.club.code, number]))


@require_POST
@for_organisers
def swap(visit: ClubRequest, number: int) -> HttpResponse:
    one, other = (
        seating.SeenAt(posted_number(visit, each), posted_number(visit, f"{each}_seat"))
        for each in ("one", "other")
    )
    round_number = posted_number(visit, "round")
    seating.swap(by=visit.me, number=number, round_number=round_number, one=one, other=other)
    return _done(visit, number)


@require_POST
@for_organisers
def cards(visit: ClubRequest, number: int) -> HttpResponse:
    if visit.request.POST.get("table") == "all":
        choose = seating.choose_all_cards
    else:
        choose = partial(seating.choose_cards, table=posted_number(visit, "table"))
    round_number, is_real = posted_number(visit, "round"), is_ticked(visit, "real")
    choose(by=visit.me, number=number, round_number=round_number, is_real=is_real)
    return _done(visit, number)


@require_POST
@for_organisers
def undo_swaps(visit: ClubRequest, number: int) -> HttpResponse:
    seating.undo_swaps(by=visit.me, number=number, round_number=posted_number(visit, "round"))
    return _done(visit, number)


@require_POST
@for_organisers
def sit_out(visit: ClubRequest, number: int) -> HttpResponse:
    seating.sit_out(
        by=visit.me,
        number=number,
        round_number=posted_number(visit, "round"),
        member_id=posted_number(visit, "member"),
        is_out=is_ticked(visit, "out"),
    )
    return _done(visit, number)


@require_POST
@for_organisers
def partners(visit: ClubRequest, number: int) -> HttpResponse:
    if not (visit.request.POST.get("one") and visit.request.POST.get("other")):
        raise Refusal(_("Choose two different people."))
    change = seating.part if is_ticked(visit, "part") else seating.fix_partners
    one_id, other_id = posted_number(visit, "one"), posted_number(visit, "other")
    change(by=visit.me, number=number, one_id=one_id, other_id=other_id)
    return _done(visit, number)


@require_POST
@for_organisers
def start(visit: ClubRequest, number: int) -> HttpResponse:
    """A page's button adds `?ask`, and may be answered with a question instead."""
    request, night = visit.request, night_of(visit.club, number)
    round_number = posted_number(visit, "round") if request.POST.get("round") else None
    seen = request.POST.get("seating", "")
    is_next = not night.closed and round_number == night.round + 1
    if "ask" in request.GET and is_next:
        shown = next_round(night)
        rounds.check_can_seat(shown, seen)
        if question := start_question(shown, visit.now):
            return render(request, "clubs/night/start_question.html", question)
    rounds.start(by=visit.me, number=number, round_number=round_number, seen=seen, now=visit.now)
    return live.done(request, night.get_absolute_url())
