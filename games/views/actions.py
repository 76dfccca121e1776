"""Views for a player's actions at a table. Most answer 204, and the change is then pushed."""

from collections.abc import Callable
from functools import partial

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import guests, throttle
from games.exceptions import Malformed, NameTaken, NotAllowed
from games.selectors.tables import get_table
from games.services import absence, arranging, bot_speed, chat, dealing, moderation, play, seating
from games.services import rematch as rematches
from games.services.changes import require_host, require_seat
from games.views.decorators import TableRequest, go_to, table_view
from games.views.table import regions_response


def _done() -> HttpResponse:
    return HttpResponse(status=204)


@require_POST
@table_view
def move(visit: TableRequest) -> HttpResponse:
    require_seat(visit.table, visit.user_id)
    text = visit.request.POST.get("move", "")
    table = play.move_as_person(text=text, version=visit.number("version"), **visit.service_args)
    return regions_response(table, visit.user_id)


@require_POST
@table_view
def ready(visit: TableRequest) -> HttpResponse:
    """Answers 200 if it counted, and 204 if it was repeated or late.

    A page whose socket is not open yet asks for the table too, which saves it a round trip.
    """
    posted = visit.request.POST
    number = visit.number("deal") if "deal" in posted else None
    take = arranging.ready_to_start if visit.table.is_waiting else dealing.ready
    counted = take(share=posted.get("cut", ""), number=number, **visit.service_args)
    if counted and "with_table" in posted:
        return regions_response(get_table(visit.table.code), visit.user_id)
    return HttpResponse("ready", content_type="text/plain") if counted else _done()


@require_POST
@table_view
def cut(visit: TableRequest) -> HttpResponse:
    require_seat(visit.table, visit.user_id)
    share, number = visit.request.POST.get("cut", ""), visit.number("deal")
    dealing.give_share(code=visit.table.code, user_id=visit.user_id, share=share, number=number)
    return _done()


@require_POST
@table_view
def deal_now(visit: TableRequest) -> HttpResponse:
    dealing.deal_now(**visit.service_args)
    return _done()


@require_POST
@table_view
def say(visit: TableRequest) -> HttpResponse:
    require_seat(visit.table, visit.user_id)
    throttle.spend("chat lines", visit.user_id)
    posted = visit.request.POST
    chat.say(text=posted.get("text", ""), is_quick="quick" in posted, **visit.service_args)
    return _done()


@require_POST
@table_view
def add_bot(visit: TableRequest) -> HttpResponse:
    level = visit.request.POST.get("level", "easy")
    seating.add_bot(level=level, seat=visit.chosen_seat, **visit.service_args)
    return _done()


@require_POST
@table_view
def choose_bot_speed(visit: TableRequest) -> HttpResponse:
    bot_speed.choose(speed=visit.request.POST.get("speed", ""), **visit.service_args)
    return _done()


@require_POST
@table_view
def change_seat(visit: TableRequest) -> HttpResponse:
    require_seat(visit.table, visit.user_id)
    arranging.change_seat(seat=visit.number("seat"), **visit.service_args)
    return _done()


@require_POST
@table_view
def swap_seats(visit: TableRequest) -> HttpResponse:
    require_host(visit.table, visit.user_id)
    seats = visit.number("seat"), visit.number("with")
    arranging.swap_seats(seats=seats, seen=visit.seating_seen, **visit.service_args)
    return _done()


@require_POST
@table_view
def agree(visit: TableRequest) -> HttpResponse:
    arranging.agree(seen=visit.seating_seen, **visit.service_args)
    return _done()


@require_POST
@table_view
def remove_seat(visit: TableRequest, seat_id: int) -> HttpResponse:
    moderation.remove_seat(
        seat_id=seat_id, in_play="in_play" in visit.request.POST, **visit.service_args
    )
    return _done()


@require_POST
@table_view
def let_back(visit: TableRequest, number: int) -> HttpResponse:
    moderation.let_back(removed_id=number, **visit.service_args)
    return _done()


@require_POST
@table_view
def silence(visit: TableRequest, seat_id: int) -> HttpResponse:
    moderation.silence(seat_id=seat_id, on=_is_switched_on(visit), **visit.service_args)
    return _done()


@require_POST
@table_view
def start(visit: TableRequest) -> HttpResponse:
    fill = "fill" in visit.request.POST
    seating.start(fill=fill, seen=visit.seating_seen, **visit.service_args)
    return _done()


@require_POST
@table_view
def cancel(visit: TableRequest) -> HttpResponse:
    seating.cancel(**visit.service_args)
    return go_to(visit.request, reverse("lobby"))


@require_POST
@table_view
def change_option(visit: TableRequest, option: str) -> HttpResponse:
    seating.change_options(options={option: _is_switched_on(visit)}, **visit.service_args)
    return _done()


def _is_switched_on(visit: TableRequest) -> bool:
    setting = visit.request.POST.get("on", "false")
    if setting not in ("true", "false"):
        raise Malformed(_("An option is true or false."))
    return setting == "true"


@require_POST
@table_view
def hand_over(visit: TableRequest) -> HttpResponse:
    absence.hand_over(**visit.service_args)
    return _done()


@require_POST
@table_view
def come_back(visit: TableRequest) -> HttpResponse:
    absence.come_back(**visit.service_args)
    return _done()


@require_POST
@table_view
def leave(visit: TableRequest) -> HttpResponse:
    if visit.me and visit.me.blind:
        raise NotAllowed(_("A link gave you this seat, so you cannot leave before the next deal."))
    absence.leave(**visit.service_args)
    return go_to(visit.request, reverse("lobby"))


@require_POST
@table_view
def rematch(visit: TableRequest) -> HttpResponse:
    require_seat(visit.table, visit.user_id)
    only_join, swap = (choice in visit.request.POST for choice in ("only_join", "swap"))
    return _to_next_table(visit, partial(rematches.rematch, only_join=only_join, swap=swap))


@require_POST
@table_view
def play_again(visit: TableRequest) -> HttpResponse:
    require_seat(visit.table, visit.user_id, even_if_left=True)
    return _to_next_table(visit, rematches.play_again)


def _to_next_table(visit: TableRequest, find: Callable[..., str]) -> HttpResponse:
    throttle.spend("new tables", visit.user_id)
    user = guests.get_or_create_user(visit.request)
    try:
        code = find(code=visit.table.code, user=user, now=visit.now)
    except NameTaken as refusal:
        return go_to(visit.request, refusal.page)
    return go_to(visit.request, reverse("table", args=[code]))
